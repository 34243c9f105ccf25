"""A demo is the fair player's own game of a deal, to set beside the player's."""

from collections.abc import Generator

from game.engine.moves import Move
from game.engine.position import Position
from game.solver.catalogue import Known
from game.solver.coach.advice import Demo
from game.solver.coach.appraisal import chance_of
from game.solver.coach.fair import turns
from game.solver.sight import played


def demonstrating(start: Position, known: Known | None = None) -> Generator[float, None, Demo]:
    """Let the fair player play a deal, yielding the progress. `known` is the deal's grade."""
    line: list[Move] = []
    chances: list[float] = []
    for seen, found, moves in turns(start):
        line += moves
        chances += [chance_of(seen, found, known)] * len(moves)
        yield max(0, 1 - len(seen.stock) / (len(start.stock) or 1))
    return Demo(tuple(line), (*chances, float(played(start, line).is_won)))
