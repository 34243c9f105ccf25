"""Hints: the fair player's next move, kept consistent with its earlier ones."""

from collections.abc import Sequence
from functools import lru_cache

from game.engine.position import Position
from game.solver.advice import Hint
from game.solver.fair import as_seen, plan
from game.solver.purposes import explain


def hint(history: Sequence[Position]) -> Hint | None:
    """A move for the last position of a game, or None if nothing is worth playing."""
    present = as_seen(history[-1])
    start = len(history) - 1
    while start and _hidden(history[start - 1]) == _hidden(present):
        start -= 1
    if found := _hints_from(as_seen(history[start])).get(present):
        return found
    found = _hints_from(present).get(present)
    if found and present.after(found.move) in map(as_seen, history[start:]):
        return None
    return found


def _hidden(position: Position) -> object:
    return len(position.stock), position.face_down, position.redeals


@lru_cache(maxsize=8)
def _hints_from(position: Position) -> dict[Position, Hint]:
    moves, hints = plan(position), {}
    for index, move in enumerate(moves):
        hints[position] = explain(position, moves[index:])
        position = position.after(move)
    return hints
