"""The rating is an Elo rating against the puzzles, worked out anew from the player's results."""

from collections.abc import Iterable

from game.features.train.puzzles import puzzles
from game.features.train.results import Result

FIRST_RATING = 1000
_LEAST_STEP = 32


def chance_of_solving(rating: float, difficulty: float) -> float:
    return 1 / (1 + 10 ** ((difficulty - rating) / 400))


def ratings(results: Iterable[Result]) -> dict[Result, int]:
    """Give the rating after each result that counts: the first at each puzzle."""
    found: dict[Result, int] = {}
    rating, met = float(FIRST_RATING), set()
    for result in results:
        if result.order and result.task not in met and (puzzle := puzzles().get(result.task)):
            # The first steps are long, so that a player soon meets puzzles of their own level.
            step = max(_LEAST_STEP, 1200 / (len(found) + 6))
            rating += step * (result.is_right - chance_of_solving(rating, puzzle.difficulty))
            found[result] = round(rating)
        met.add(result.task)
    return found


def rating_of(results: Iterable[Result]) -> int:
    return next(reversed(ratings(results).values()), FIRST_RATING)
