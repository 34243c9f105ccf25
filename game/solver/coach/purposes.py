"""A purpose is a fact of the table that says what a line is for."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import FACES, Card
from game.engine.moves import HOME, WASTE, Move
from game.engine.position import Position
from game.solver.coach.measures import cards_over, free_cards, ranks_to_go, wanting_a_place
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


class Purpose(NamedTuple):
    aim: Aim
    card: Card | None = None
    other: Card | None = None
    number: int = 0  # a column, or how many cards go home


def purposes(seen: Position, line: Sequence[Move]) -> Iterator[Purpose]:
    """Yield what a line achieves, the weightiest first."""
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
    for card, index in sorted(buried, key=lambda found: cards_over(end, found[0])):
        if end.foundation_for(card) is not None and cards_over(end, card) <= _WITHIN_REACH:
            yield Purpose(Aim.OPENS_WAY, card, number=index)
    if len(end.waste) < len(seen.waste):
        yield from _beneath_in_waste(end)
        if end.stock:
            yield Purpose(Aim.SAVES_FROM_WASTE, seen.waste[-1])
    for index in dug:
        column = end.columns[index]
        is_one_run = column and end.run_length(index) == len(column)
        was_one_run = seen.run_length(index) == len(seen.columns[index])
        if (
            is_one_run
            and column[0] in seen.columns[index]
            and (len(column) == 1 or not was_one_run)
        ):
            yield Purpose(Aim.NEARS_EMPTY, column[0], number=index)
    for card, index in buried:
        if not cards_over(end, card) and (child := wanting_a_place(end, card)):
            yield Purpose(Aim.UNCOVERS_PLACE, card, child, index)
    for card, index in sorted(buried, key=lambda found: ranks_to_go(end, found[0])):
        if ranks_to_go(end, card) <= _SOON and cards_over(end, card):
            yield Purpose(Aim.DIGS_TOWARDS, card, number=index)
    for step in reversed(steps):
        following = _following(step.cards[-1]) if step.target == HOME else None
        if following and end.foundation_for(following) is not None:
            yield Purpose(Aim.READIES_FOUNDATION, following)
    for card, index in buried:
        if not cards_over(end, card):
            yield Purpose(Aim.UNCOVERS, card, number=index)
    if end.waste and len(end.waste) < len(seen.waste):
        yield Purpose(Aim.UNCOVERS, end.waste[-1], number=WASTE)
    if end.cards_home > seen.cards_home:
        yield Purpose(Aim.GETS_HOME)


def _unblocked(seen: Position, steps: list[Step]) -> Iterator[Purpose]:
    """Yield the cards that can move only thanks to the steps before theirs."""
    for step in steps[1:]:
        card, source = step.cards[0], step.sources[0]
        if step.target == HOME and source != HOME and seen.pile(source)[-1] is not card:
            if any(source in earlier.sources for earlier in steps[: steps.index(step)]):
                yield Purpose(Aim.FREES_FOR_HOME, card, number=source)
        elif source == WASTE and step.onto and step.onto not in free_cards(seen):
            yield Purpose(Aim.MAKES_PLACE, card)


def _beneath_in_waste(end: Position) -> Iterator[Purpose]:
    """Yield the cards near the top of the waste that a foundation is waiting for."""
    for card in end.waste[: -_WITHIN_REACH - 1 : -1]:
        if end.foundation_for(card) is not None:
            yield Purpose(Aim.OPENS_WAY, card, number=WASTE)


def _bared_further(seen: Position, end: Position, index: int) -> list[Card]:
    """List a column's cards that end under fewer others. A column that is built on has none."""
    column = end.columns[index]
    if seen.columns[index][: len(column)] != column:
        return []
    return [c for c in column if c is not UNSEEN and cards_over(end, c) < cards_over(seen, c)]


def _following(card: Card) -> Card | None:
    return next((c for c in FACES if (c.suit, c.rank) == (card.suit, card.rank + 1)), None)
