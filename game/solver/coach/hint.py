"""Hints: the fair player's plan, a move at a time."""

from game.engine.position import Position
from game.solver.coach.advice import Hint
from game.solver.coach.fair import as_seen, plan
from game.solver.coach.purposes import explain


class Hints:
    """Keeps to one plan for as long as it is followed, so that hints cannot go in circles."""

    def __init__(self) -> None:
        self._planned: dict[Position, Hint] = {}

    def at(self, position: Position) -> Hint | None:
        """None if nothing is worth playing."""
        seen = ahead = as_seen(position)
        if seen not in self._planned:
            moves, self._planned = plan(seen), {}
            for index, move in enumerate(moves):
                self._planned[ahead] = explain(ahead, moves[index:])
                ahead = ahead.after(move)
        return self._planned.get(seen)
