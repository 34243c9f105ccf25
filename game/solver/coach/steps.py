"""This module sums up a line of moves as steps, which say only where each card ends up."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from game.engine.cards import Card, Pile
from game.engine.moves import HOME, Move
from game.engine.position import Position

# How much of a line can be told in a sentence and drawn at once.
_MOST_STEPS, _MOST_NAMES, _MOST_MOVES = 4, 7, 20


class Step(NamedTuple):
    """A step takes one or more cards to the place where a line leaves them."""

    cards: Pile  # a run from its highest card, or cards in the order that they go home
    sources: tuple[int, ...]  # where each lay at the start of the line
    target: int  # a column, or HOME
    onto: Card | None  # None for an empty column or a foundation
    sidings: int = 0  # how many empty columns they pass through

    @property
    def is_one_run(self) -> bool:
        """Tell whether its first and last card are enough to name all of them."""
        if self.target != HOME:
            return len(set(self.sources)) == 1
        pairs = pairwise(self.cards)
        return all((high.suit, high.rank) == (low.suit, low.rank + 1) for low, high in pairs)


def table_moves(line: Sequence[Move]) -> list[Move]:
    """Give a line's moves up to the first turn of the stock."""
    return [move.showing(None) for move in takewhile(lambda move: not move.is_turn, line)]


def steps_of(start: Position, line: Sequence[Move]) -> list[Step]:
    """Reduce a line to each card's last move, and join neighbours that go to the same pile."""
    last: dict[Card, Step] = {}
    origins: dict[Card, tuple[int, Card | None]] = {}  # in the order of their first moves
    sidings: dict[Card, set[int]] = {}
    position = start._replace(unknown=frozenset())  # what the last move shows plays no part
    for move in table_moves(line):
        cards = position.moved_cards(move)
        left = position.columns[move.source][: -move.size] if move.source >= 0 else ()
        column = position.columns[move.target] if move.target != HOME else ()
        for index, card in enumerate(cards):
            source, _ = origins.setdefault(card, (move.source, _last(left + cards[:index])))
            if (earlier := last.pop(card, None)) and earlier.target != HOME and not earlier.onto:
                sidings.setdefault(card, set()).add(earlier.target)
            last[card] = Step((card,), (source,), move.target, _last(column + cards[:index]))
        position = position.after(move)

    steps: list[Step] = []
    for card, step in last.items():
        if origins[card] == (step.target, step.onto):  # it is back where it was
            continue
        if steps and steps[-1].target == step.target:
            before = steps.pop()
            step = before._replace(
                cards=(*before.cards, card), sources=before.sources + step.sources
            )
        used = set[int]().union(*(sidings.get(moved, ()) for moved in step.cards))
        steps.append(step._replace(sidings=len(used - {step.target})))
    return _in_order_begun(start, steps, list(origins))


def _in_order_begun(start: Position, steps: list[Step], begun: list[Card]) -> list[Step]:
    """Reorder steps, so that a run that waits while a card beneath it leaves is told first."""
    for index in range(1, len(steps)):
        before, step = steps[index - 1 : index + 1]
        has_place = step.onto and start.columns[step.target][-1:] == (step.onto,)
        if has_place and max(map(begun.index, step.cards)) < min(map(begun.index, before.cards)):
            steps[index - 1 : index + 1] = step, before
    return steps


def told_steps(steps: list[Step]) -> list[Step]:
    """Keep as many steps as can be drawn at once. An `opening` has no more."""
    return steps[:_MOST_STEPS]


def is_short(start: Position, line: Sequence[Move]) -> bool:
    """Tell whether one sentence can tell a line: a few steps, each free after those before it."""
    steps = steps_of(start, line)
    names = sum(min(2, len(step.cards)) if step.is_one_run else len(step.cards) for step in steps)
    fits = 0 < len(steps) <= _MOST_STEPS and names <= _MOST_NAMES and len(line) <= _MOST_MOVES
    return fits and _is_told_from_the_top(start, steps)


def _is_told_from_the_top(start: Position, steps: list[Step]) -> bool:
    """Tell whether each step names only cards that are free once the earlier steps are made."""
    told: set[Card] = set()
    for step in steps:
        told.update(step.cards)
        for card, source in zip(step.cards, step.sources, strict=True):
            pile = start.pile(source) if source != HOME else (card,)
            if not told.issuperset(pile[pile.index(card) :]):
                return False
    return True


def opening(start: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """Give the first moves of a line: as many as one sentence can tell.

    They end before the stock is touched, unless the line begins with that. If they can, they leave
    no card halfway to its place.
    """
    moves = table_moves(line)[:_MOST_MOVES]
    final = placements(start, moves)
    short = [count for count in range(1, len(moves) + 1) if is_short(start, moves[:count])]
    settled = [count for count in short if placements(start, moves[:count]) <= final]
    worthwhile = [count for count in settled if 2 * count >= max(short)]
    return tuple(line[: max(worthwhile or short, default=1)])


def _last(cards: Pile) -> Card | None:
    return cards[-1] if cards else None


def placements(start: Position, line: Sequence[Move]) -> frozenset[tuple[Card, object]]:
    """Pair each card that a line moves with what it ends on: a card, HOME, or None for no card."""
    return frozenset(pair for step in steps_of(start, line) for pair in _placements_in(step))


def _placements_in(step: Step) -> list[tuple[Card, object]]:
    if step.target == HOME:
        return [(card, HOME) for card in step.cards]
    return list(zip(step.cards, (step.onto, *step.cards), strict=False))
