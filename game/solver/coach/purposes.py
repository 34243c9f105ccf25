"""What a line is for, and what speaks against one. Each is a fact that the table shows."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import ACE, FACES, Card
from game.engine.moves import HOME, WASTE, Move
from game.engine.position import Position
from game.solver.coach.steps import Step, steps_of, table_moves
from game.solver.masks import UNSEEN
from game.solver.sight import played

_WITHIN_REACH = 2  # a card under no more than so many others is worth digging for
_MANY = 6
_SOON = 3  # a foundation will soon need a card that is no more than so many ranks above it


class Aim(Enum):
    EMPTIES_COLUMN = auto()
    TURNS_UP = auto()
    FREES_FOR_HOME = auto()  # the card is dug out and goes home
    MAKES_PLACE = auto()  # for a card of the waste
    SENDS_MANY = auto()  # home
    OPENS_WAY = auto()  # to a card that a foundation waits for
    UNCOVERS_PLACE = auto()  # the card can take the other, which is in sight or still to come
    SAVES_FROM_WASTE = auto()  # the next card would cover it
    READIES_FOUNDATION = auto()  # for the card
    NEARS_EMPTY = auto()  # the card is all that is left of its column, with any run on it
    DIGS_TOWARDS = auto()  # the card that its column should give up first
    UNCOVERS = auto()
    GETS_HOME = auto()


class Harm(Enum):
    FILLS_COLUMN = auto()
    LEAVES_COLUMN_FULL = auto()  # that the better line empties
    LEAVES_IN_WASTE = auto()
    TAKES_TWINS_PLACE = auto()  # the card is the twin
    BURIES = auto()
    LOSES_PLACE = auto()  # the card goes home, and can no longer take the other
    LEAVES_BURIED = auto()
    COVERS_PLACE = auto()  # the card can no longer take the other
    CAN_WAIT = auto()
    GAINS_LITTLE = auto()


class Purpose(NamedTuple):
    aim: Aim
    card: Card | None = None
    other: Card | None = None
    number: int = 0  # a column, or how many cards go home


class Drawback(NamedTuple):
    harm: Harm
    card: Card | None = None
    other: Card | None = None


def purposes(seen: Position, line: Sequence[Move]) -> Iterator[Purpose]:
    """The weightiest first. There is at least one if the line changes the table."""
    moves = table_moves(line)
    end, steps = played(seen, moves), steps_of(seen, moves)
    dug = [i for i, column in enumerate(seen.columns) if end.columns[i][: len(column)] != column]
    if len(end.empty_columns) > len(seen.empty_columns):
        yield Purpose(Aim.EMPTIES_COLUMN, number=next(i for i in dug if not end.columns[i]))
    for index in dug:
        if end.face_down[index] < seen.face_down[index]:
            yield Purpose(Aim.TURNS_UP, number=index)
    if (gained := end.cards_home - seen.cards_home) >= _MANY:
        yield Purpose(Aim.SENDS_MANY, number=gained)
    yield from _unblocked(seen, steps)
    buried = [(card, i) for i in dug for card in _bared_further(seen, end, i)]
    for card, index in sorted(buried, key=lambda found: _cover(end, found[0])):
        if end.foundation_for(card) is not None and _cover(end, card) <= _WITHIN_REACH:
            yield Purpose(Aim.OPENS_WAY, card, number=index)
    if len(end.waste) < len(seen.waste):
        yield from _beneath_in_waste(end)
        if end.stock:
            yield Purpose(Aim.SAVES_FROM_WASTE, seen.waste[-1])
    for index in dug:
        column = end.columns[index]
        if column and end.run_length(index) == len(column) and column[0] in seen.columns[index]:
            yield Purpose(Aim.NEARS_EMPTY, column[0], number=index)
    for card, index in buried:
        if not _cover(end, card) and (child := _wanting(end, card)):
            yield Purpose(Aim.UNCOVERS_PLACE, card, child, index)
    for card, index in sorted(buried, key=lambda found: _distance(end, found[0])):
        if _distance(end, card) <= _SOON and _cover(end, card):
            yield Purpose(Aim.DIGS_TOWARDS, card, number=index)
    for step in reversed(steps):
        following = _following(step.cards[-1]) if step.target == HOME else None
        if following and end.foundation_for(following) is not None:
            yield Purpose(Aim.READIES_FOUNDATION, following)
    for card, index in buried:
        if not _cover(end, card):
            yield Purpose(Aim.UNCOVERS, card, number=index)
    if end.waste and len(end.waste) < len(seen.waste):
        yield Purpose(Aim.UNCOVERS, end.waste[-1], number=WASTE)
    if end.cards_home > seen.cards_home:
        yield Purpose(Aim.GETS_HOME)


def _unblocked(seen: Position, steps: list[Step]) -> Iterator[Purpose]:
    """Cards that can move only thanks to the steps before theirs."""
    for step in steps[1:]:
        card, source = step.cards[0], step.sources[0]
        if step.target == HOME and source != HOME and seen.pile(source)[-1] is not card:
            if any(source in earlier.sources for earlier in steps[: steps.index(step)]):
                yield Purpose(Aim.FREES_FOR_HOME, card, number=source)
        elif source == WASTE and step.onto and step.onto not in _free_cards(seen):
            yield Purpose(Aim.MAKES_PLACE, card)


def _beneath_in_waste(end: Position) -> Iterator[Purpose]:
    for card in end.waste[: -_WITHIN_REACH - 1 : -1]:
        if end.foundation_for(card) is not None:
            yield Purpose(Aim.OPENS_WAY, card, number=WASTE)


def _bared_further(seen: Position, end: Position, index: int) -> list[Card]:
    """The cards of a column that stay in it, under fewer others than before."""
    stay = [card for card in end.columns[index] if card in seen.columns[index]]
    return [c for c in stay if c is not UNSEEN and _cover(end, c) < _cover(seen, c)]


def _cover(position: Position, card: Card) -> int:
    """How many cards lie on one in a column or the waste. None do on a foundation."""
    pile = next((p for p in (*position.columns, position.waste) if card in p), (card,))
    return len(pile) - 1 - pile.index(card)


def _distance(position: Position, card: Card) -> int:
    """How many ranks a card is above the nearest foundation that will need it."""
    return card.rank - max((h for h in position.heights(card.suit) if h < card.rank), default=0)


def _free_cards(position: Position) -> list[Card]:
    return [column[-1] for column in position.columns if column]


def _following(card: Card) -> Card | None:
    return next((c for c in FACES if (c.suit, c.rank) == (card.suit, card.rank + 1)), None)


def _wanting(position: Position, parent: Card) -> Card | None:
    """A card that could use this one as its place: one in the waste or unseen, or else any."""
    settled = [card.face for pile in position.foundations for card in pile]
    for column in position.columns:
        pairs = zip(column[1:], column, strict=False)
        settled += [card.face for card, under in pairs if position.rules.fits(card, under)]
    on_table = [card.face for column in position.columns for card in column]
    children = [
        card
        for card in FACES
        if position.rules.fits(card, parent) and card.rank > ACE and settled.count(card.face) < 2
    ]
    return min(children, key=lambda card: on_table.count(card.face), default=None)


def drawbacks(seen: Position, line: Sequence[Move], better: Sequence[Move]) -> Iterator[Drawback]:
    """What a line gives up beside a better one, the weightiest first."""
    end, best = played(seen, table_moves(line)), played(seen, table_moves(better))
    steps, best_steps = steps_of(seen, line), steps_of(seen, better)
    moved = [card for step in steps for card in step.cards]
    best_moved = [card for step in best_steps for card in step.cards]
    if len(end.empty_columns) < len(best.empty_columns):
        fills = any(step.target != HOME and not step.onto for step in steps)
        yield Drawback(Harm.FILLS_COLUMN if fills else Harm.LEAVES_COLUMN_FULL)
    for card in best_moved:
        if card not in moved and any(c.face == card.face and c not in best_moved for c in moved):
            yield Drawback(Harm.TAKES_TWINS_PLACE, card)
    if len(end.waste) > len(best.waste):
        yield Drawback(Harm.LEAVES_IN_WASTE, end.waste[-1])
    own = [step for step in steps if step not in best_steps]
    for step in own:
        needed = _most_needed_under(end, step) if step.onto else None
        if needed and _cover(end, needed) > _cover(best, needed):
            yield Drawback(Harm.BURIES, needed)
    for step in own:
        for card in step.cards if step.target == HOME else ():
            if any(card in column for column in best.columns) and (child := _wanting(end, card)):
                yield Drawback(Harm.LOSES_PLACE, card, child)
            elif card not in best_moved and (twin := _waiting_twin(end, card)):
                yield Drawback(Harm.TAKES_TWINS_PLACE, twin)
    for card in best_moved:
        if card not in moved and _cover(end, card) and card not in end.waste:
            yield Drawback(Harm.LEAVES_BURIED, card)
    for step in own:
        if step.onto in _free_cards(best) and step.onto and (child := _wanting(end, step.onto)):
            yield Drawback(Harm.COVERS_PLACE, step.onto, child)


def _most_needed_under(end: Position, step: Step) -> Card | None:
    """The card beneath a step's run that the foundations need soonest, if before the run."""
    column = end.columns[step.target]
    beneath = [c for c in column[: -end.run_length(step.target)] if c is not UNSEEN]
    lower = [card for card in beneath if _distance(end, card) < _distance(end, step.cards[-1])]
    return min(lower, key=lambda card: _distance(end, card), default=None)


def _waiting_twin(end: Position, card: Card) -> Card | None:
    """The twin of a card that went home, if it is in sight and now has no foundation."""
    twin = next((c for p in (*end.columns, end.waste) for c in p if c.face == card.face), None)
    return twin if twin and end.foundation_for(twin) is None else None


def tempting(seen: Position) -> tuple[Move, Drawback] | None:
    """The move that a player would most want to play instead of turning a card, and why not."""

    def appeal(move: Move) -> tuple[bool, ...]:
        is_home = move.target == HOME
        is_whole_run = move.size == seen.run_length(move.source)
        onto_card = is_home or bool(seen.columns[move.target])
        return is_home, is_whole_run, onto_card, move.source == WASTE

    moves = [move for move in seen.legal_moves() if _looks_useful(seen, move)]
    if not moves:
        return None
    move = max(moves, key=appeal)
    otherwise = Drawback(Harm.GAINS_LITTLE if move.source == WASTE else Harm.CAN_WAIT)
    return move, next(drawbacks(seen, [move], []), otherwise)


def _looks_useful(seen: Position, move: Move) -> bool:
    if move.is_turn or move.source == HOME:
        return False
    if move.target == HOME or move.source == WASTE:
        return True
    return bool(seen.columns[move.target]) or move.size < len(seen.columns[move.source])
