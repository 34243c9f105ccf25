"""A drawback is a fact of the table that speaks against a move. Most belong to a habit."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import HOME, WASTE, Move
from game.engine.position import Position
from game.solver.coach.habits import Habit
from game.solver.coach.measures import cards_over, free_cards, ranks_to_go, wanting_a_place
from game.solver.coach.point import CardMove, card_moves, shut_out
from game.solver.masks import UNSEEN
from game.solver.sight import played

_NEXT, _SOON = 2, 4  # how many ranks above a foundation a card is, that is needed next or soon
_LONGEST_COMPARED = 12  # moves; the end of a whole win says nothing of its first move


class Harm(Enum):
    COVERS_WASTE = auto()  # the card had a place
    HURRIES = auto()  # a place could have been made for the card
    TAKES_TWINS_PLACE = auto()  # the card is the twin
    TAKES_COLUMN = auto()  # that the card needed
    TAKES_ONE_OF_THE_COLUMNS = auto()  # another is still empty, but the better line needs more
    FILLS_COLUMN = auto()
    LEAVES_COLUMN_FULL = auto()  # that the better line empties
    LOSES_PLACE = auto()  # the card goes home, and can no longer take the other
    LEAVES_IN_WASTE = auto()
    BLOCKS_SUIT = auto()  # the card is a lower one of the same suit
    BURIES = auto()  # a card that a foundation soon needs
    COVERS = auto()  # a card that the better line moves
    TAKES_PLACE = auto()  # that the card needed
    COVERS_PLACE = auto()  # the card can no longer take the other
    CAN_WAIT = auto()
    GAINS_LITTLE = auto()


class Drawback(NamedTuple):
    harm: Harm
    card: Card | None = None
    other: Card | None = None


WASTE_HARMS = (Harm.COVERS_WASTE, Harm.HURRIES, Harm.LEAVES_IN_WASTE)  # to its top card
HABITS = {
    Harm.COVERS_WASTE: Habit.BURIED_WASTE,
    Harm.HURRIES: Habit.PATIENCE,
    Harm.TAKES_TWINS_PLACE: Habit.WRONG_TWIN,
    Harm.TAKES_COLUMN: Habit.EMPTY_COLUMN,
    Harm.TAKES_ONE_OF_THE_COLUMNS: Habit.EMPTY_COLUMN,
    Harm.FILLS_COLUMN: Habit.EMPTY_COLUMN,
    Harm.LEAVES_COLUMN_FULL: Habit.EMPTY_COLUMN,
    Harm.LOSES_PLACE: Habit.EARLY_HOME,
    Harm.LEAVES_IN_WASTE: Habit.BURIED_WASTE,
    Harm.BLOCKS_SUIT: Habit.BLOCKED_SUIT,
    Harm.BURIES: Habit.LOW_CARDS,
}


def reason_against(seen: Position, move: Move, better: Sequence[Move]) -> Drawback | None:
    """Choose the drawback to tell: the weightiest that belongs to a habit, or else of any."""
    found = list(drawbacks(seen, move, better))
    return min(found, key=lambda drawback: drawback.harm not in HABITS, default=None)


def habit_of(seen: Position, move: Move, better: Sequence[Move]) -> Habit | None:
    """Give the habit that a move shows beside a better line, if it shows one."""
    reason = reason_against(seen, move, better)
    return HABITS.get(reason.harm) if reason else None


def drawbacks(seen: Position, move: Move, better: Sequence[Move]) -> Iterator[Drawback]:
    """Yield what a move gives up beside a better line, the weightiest first."""
    line = list(card_moves(seen, better))
    if move.is_turn:
        yield from _of_turning(seen, line)
        return
    (own,) = card_moves(seen, [move])
    indices = [i for i in shut_out(seen, move, better) if line[i].cards != own.cards]
    if len(line) > _LONGEST_COMPARED:
        indices = indices[:1]
        line = line[: indices[0] + 1 if indices else _LONGEST_COMPARED]
    shut, best = [line[i] for i in indices], played(seen, [each.move for each in line])
    for each in shut[:1]:
        if each.cards[0].face == own.cards[0].face and each[1:3] == own[1:3]:
            yield Drawback(Harm.TAKES_TWINS_PLACE, each.cards[0])
    if own.is_home:
        yield from _of_going_home(seen, own, shut, best)
    elif own.onto:
        yield from _of_building(seen, own, shut, best)
    else:
        yield from _of_filling(seen, own, shut, best)
    for each in shut:
        if each.move.source == WASTE and each.cards[0] in seen.after(move).waste[-1:]:
            yield Drawback(Harm.LEAVES_IN_WASTE, each.cards[0])


def _of_turning(seen: Position, better: list[CardMove]) -> Iterator[Drawback]:
    """Yield the drawback of turning a card: it covers one that the better line plays."""
    first = next((each for each in better if each.move.source == WASTE), None)
    if first:
        (card,), is_home, onto, _ = first
        is_ready = seen.foundation_for(card) is not None if is_home else onto in free_cards(seen)
        had_place = is_ready or first is better[0]
        yield Drawback(Harm.COVERS_WASTE if had_place else Harm.HURRIES, card)


def _of_going_home(
    seen: Position, own: CardMove, shut: list[CardMove], best: Position
) -> Iterator[Drawback]:
    """Yield the drawbacks of sending a card home.

    Here and below, `own` is the move, `shut` has the better line's moves that it made impossible,
    and `best` is the end of that line.
    """
    (card,), after = own.cards, seen.after(own.move)
    for each in shut:
        if each.onto is card:
            yield Drawback(Harm.LOSES_PLACE, card, each.cards[0])
    if any(card in column for column in best.columns) and (child := wanting_a_place(after, card)):
        yield Drawback(Harm.LOSES_PLACE, card, child)
    for twin in (c for pile in (*after.columns, after.waste) for c in pile if c.face == card.face):
        if after.foundation_for(twin) is None:
            yield Drawback(Harm.TAKES_TWINS_PLACE, twin)


def _of_filling(
    seen: Position, own: CardMove, shut: list[CardMove], best: Position
) -> Iterator[Drawback]:
    """Yield the drawbacks of a move into an empty column."""
    left = seen.after(own.move).empty_columns
    for each in shut:
        if not (each.is_home or each.onto):
            harm = Harm.TAKES_ONE_OF_THE_COLUMNS if left else Harm.TAKES_COLUMN
            yield Drawback(harm, each.cards[0])
    if len(left) < len(best.empty_columns):
        yield Drawback(Harm.FILLS_COLUMN)


def _of_building(
    seen: Position, own: CardMove, shut: list[CardMove], best: Position
) -> Iterator[Drawback]:
    """Yield the drawbacks of a move onto a card."""
    card, target, after = own.cards[0], own.move.target, seen.after(own.move)
    if not best.columns[target]:
        yield Drawback(Harm.LEAVES_COLUMN_FULL)
    beneath = [
        under
        for under in after.columns[target][: -after.run_length(target)]
        if under is not UNSEEN and cards_over(after, under) > cards_over(best, under)
    ]
    for under in sorted(beneath, key=lambda under: ranks_to_go(after, under)):
        if under.suit == card.suit and under.rank < card.rank:
            yield Drawback(Harm.BLOCKS_SUIT, under)
        elif ranks_to_go(after, under) <= min(_SOON, max(_NEXT, ranks_to_go(after, card) - 1)):
            yield Drawback(Harm.BURIES, under)
    for each in shut:
        if own.onto in each.cards:
            yield Drawback(Harm.COVERS, own.onto)
        elif each.onto is own.onto:
            yield Drawback(Harm.TAKES_PLACE, each.cards[0])
    child = wanting_a_place(after, own.onto) if own.onto in free_cards(best) and own.onto else None
    if child and child.face != card.face:
        yield Drawback(Harm.COVERS_PLACE, own.onto, child)


def tempting(seen: Position) -> list[tuple[Move, Drawback]]:
    """List the moves that a player would want to make before turning a card, and why not to.

    There is one for each pile that has any, the most tempting first.
    """

    def appeal(move: Move) -> tuple[bool, ...]:
        is_home = move.target == HOME
        is_whole_run = move.size == seen.run_length(move.source)
        onto_card = is_home or bool(seen.columns[move.target])
        return move.source == WASTE, is_home, is_whole_run, onto_card

    by_source: dict[int, Move] = {}
    for move in sorted(seen.legal_moves(), key=appeal, reverse=True):
        if _looks_useful(seen, move):
            by_source.setdefault(move.source, move)
    return [(move, _against_playing(seen, move)) for move in by_source.values()]


def _against_playing(seen: Position, move: Move) -> Drawback:
    """Give a reason why a move is no better than leaving the table as it is."""
    otherwise = Harm.GAINS_LITTLE if move.source == WASTE and move.target != HOME else Harm.CAN_WAIT
    return reason_against(seen, move, []) or Drawback(otherwise)


def _looks_useful(seen: Position, move: Move) -> bool:
    if move.is_turn or move.source == HOME:
        return False
    if move.target == HOME or move.source == WASTE:
        return True
    return bool(seen.columns[move.target]) or move.size < len(seen.columns[move.source])
