"""A gain is what one line achieves and another does not, such as a column emptied.

It is found by laying the two ends side by side, so it is always true of the table.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from game.engine.cards import CARDS, Card
from game.engine.moves import TURN, Move
from game.engine.position import Position
from game.solver.coach.measures import cards_over, ranks_to_go, wanting_a_place
from game.solver.coach.steps import table_moves
from game.solver.masks import UNSEEN
from game.solver.sight import is_ending, played

_MANY_HOME, _MANY_FROM_WASTE = 6, 3
_SOON = 4  # a foundation will soon need a card that is no more than so many ranks above it


class Prize(Enum):
    WINS = auto()  # every card was known
    SENDS_HOME = auto()  # `number` more cards
    EMPTIES_COLUMN = auto()
    KEEPS_COLUMN = auto()  # empty; the mistake put the card into it
    TURNS_UP = auto()
    CLEARS_WASTE = auto()  # of `number` more cards
    SAVES_FROM_WASTE = auto()
    GETS_HOME = auto()
    UNCOVERS = auto()
    KEEPS_PLACE = auto()  # the card stays free to take the other
    KEEPS_FREE = auto()
    KEEPS_IN_REACH = auto()  # fewer cards lie on the card
    WAITS = auto()  # for the next card; this is told only where nothing else differs


class Gain(NamedTuple):
    prize: Prize
    card: Card | None = None
    other: Card | None = None
    number: int = 0  # a column, or a count of cards


def gain_of(seen: Position, turn: Sequence[Move], better: Sequence[Move]) -> Gain:
    """Give the weightiest thing that the better line achieves and the played turn does not."""
    if is_ending(seen):
        return Gain(Prize.WINS)
    return next(_gains(seen, turn, better), Gain(Prize.WAITS))


def aims(seen: Position, line: Sequence[Move]) -> Iterator[Gain]:
    """Yield what a line gains over turning a card at once, the most important first."""
    ends = zip(seen.columns, played(seen, table_moves(line)).columns, strict=True)
    # A card that ends in a column that was built on has not been dug for.
    built_on = {card for before, after in ends if before[: len(after)] != after for card in after}
    for gain in _gains(seen, [TURN], line):
        if gain.prize is Prize.SAVES_FROM_WASTE or gain.card not in built_on:
            yield gain


def _gains(seen: Position, turn: Sequence[Move], better: Sequence[Move]) -> Iterator[Gain]:
    best, worse = (played(seen, table_moves(line)) for line in (better, turn))
    more_home = best.cards_home - worse.cards_home
    if more_home >= _MANY_HOME:
        yield Gain(Prize.SENDS_HOME, number=more_home)
    if len(best.empty_columns) > len(worse.empty_columns):
        sources = [move.source for move in reversed(table_moves(better))]
        emptied = [i for i in best.empty_columns if seen.columns[i] and worse.columns[i]]
        emptied.sort(key=sources.index, reverse=True)  # in the order in which they empty
        is_more_than_before = len(best.empty_columns) > len(seen.empty_columns)
        if not (emptied and is_more_than_before) and (kept := _kept(seen, turn[0], best, worse)):
            yield kept
        yield from (Gain(Prize.EMPTIES_COLUMN, number=index) for index in emptied)
    for index, hidden in enumerate(best.face_down):
        if hidden < worse.face_down[index]:
            yield Gain(Prize.TURNS_UP, number=index)
    if (saved := len(worse.waste) - len(best.waste)) >= _MANY_FROM_WASTE:
        yield Gain(Prize.CLEARS_WASTE, number=saved)
    elif saved > 0:
        yield Gain(Prize.SAVES_FROM_WASTE, worse.waste[-1])
    if more_home > 1:
        yield Gain(Prize.SENDS_HOME, number=more_home)
    elif more_home == 1:
        only_there = set(chain(*best.foundations)) - set(chain(*worse.foundations))
        yield Gain(Prize.GETS_HOME, min(only_there, key=CARDS.index))
    yield from _cards_in_reach(seen, best, worse)


def _kept(seen: Position, move: Move, best: Position, worse: Position) -> Gain | None:
    """Give the empty column that a move fills, if the better line ends with it empty."""
    if move.is_turn or move.target not in set(seen.empty_columns) & set(best.empty_columns):
        return None
    card = seen.moved_cards(move)[0]
    return (
        Gain(Prize.KEEPS_COLUMN, card, number=move.target)
        if card in worse.columns[move.target]
        else None
    )


def _cards_in_reach(seen: Position, best: Position, worse: Position) -> Iterator[Gain]:
    """Yield the cards of the columns that are more use after the better line."""
    gone_home = set(chain(*worse.foundations))
    cards = [card for column in best.columns for card in column if card is not UNSEEN]
    nearer = [card for card in cards if cards_over(best, card) < cards_over(worse, card)]
    nearer.sort(key=lambda card: (ranks_to_go(best, card), cards_over(best, card)))
    needed = [card for card in nearer if ranks_to_go(best, card) <= _SOON]
    for card in (*needed, *sorted(nearer, key=lambda card: cards_over(best, card))):
        if cards_over(best, card):
            yield Gain(Prize.KEEPS_IN_REACH, card)
        elif cards_over(seen, card):
            yield Gain(Prize.UNCOVERS, card)
        elif card not in needed and (child := wanting_a_place(best, card)):
            yield Gain(Prize.KEEPS_PLACE, card, child)
        else:
            yield Gain(Prize.KEEPS_FREE, card)
    for card in cards:
        if card in gone_home and (child := wanting_a_place(worse, card)):
            yield Gain(Prize.KEEPS_PLACE, card, child)
