"""A line as a person would tell it: which cards end up where, whatever the shuffling on the way."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.engine.cards import Card, Pile
from game.engine.moves import HOME, Move
from game.engine.position import Position

_SHORT_PLAN = 3  # steps
_LONGEST_OPENING = 8  # moves


class Step(NamedTuple):
    cards: Pile  # a run from its highest card, or cards in the order that they go home
    sources: tuple[int, ...]  # where each lay at the start of the line
    target: int  # a column, or HOME
    onto: Card | None  # None for an empty column or a foundation
    sidings: int = 0  # how many empty columns they pass through


def table_moves(line: Sequence[Move]) -> list[Move]:
    """Those before the stock is touched."""
    return [move.showing(None) for move in takewhile(lambda move: not move.is_turn, line)]


def steps_of(start: Position, line: Sequence[Move]) -> list[Step]:
    """Each card's last move, joined with those next to it that go the same way."""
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
    """A run that waits in empty columns while a card beneath it leaves is told before that card."""
    for index in range(1, len(steps)):
        before, step = steps[index - 1 : index + 1]
        has_place = step.onto and start.columns[step.target][-1:] == (step.onto,)
        if has_place and max(map(begun.index, step.cards)) < min(map(begun.index, before.cards)):
            steps[index - 1 : index + 1] = step, before
    return steps


def told_steps(steps: list[Step]) -> list[Step]:
    """Those that are put in words and drawn: all of a short plan, the start of a long one."""
    return steps if len(steps) <= _SHORT_PLAN else steps[: _SHORT_PLAN - 1]


def opening(start: Position, line: Sequence[Move]) -> Sequence[Move]:
    """As much of a long line as makes a short plan, and is not left half done."""
    counts = range(1, min(len(table_moves(line)), _LONGEST_OPENING) + 1)
    short = [count for count in counts if len(steps_of(start, line[:count])) < _SHORT_PLAN]
    return line[: max(short, default=1)]


def _last(cards: Pile) -> Card | None:
    return cards[-1] if cards else None


def placements(start: Position, line: Sequence[Move]) -> frozenset[tuple[Card, object]]:
    """Each card that a line moves, with what it ends on: a card, HOME or, for a column, None."""
    return frozenset(pair for step in steps_of(start, line) for pair in _placements_in(step))


def own_steps(start: Position, line: Sequence[Move], beside: Sequence[Move]) -> list[Step]:
    """What a line does and another does not."""
    shared, steps = placements(start, beside), []
    for step in steps_of(start, line):
        skip = len(list(takewhile(shared.__contains__, _placements_in(step))))
        if skip < len(step.cards):
            onto = step.cards[skip - 1] if skip and step.target != HOME else step.onto
            steps.append(
                step._replace(cards=step.cards[skip:], sources=step.sources[skip:], onto=onto)
            )
    return steps


def _placements_in(step: Step) -> list[tuple[Card, object]]:
    if step.target == HOME:
        return [(card, HOME) for card in step.cards]
    return list(zip(step.cards, (step.onto, *step.cards), strict=False))
