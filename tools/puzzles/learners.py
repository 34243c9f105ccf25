"""This simulation lets programs train as players would: python -m tools.puzzles.learners

Their strengths lie between those that the difficulties come from, and their dice are their own.
"""

from collections import Counter
from random import Random
from statistics import fmean

from game.features.train.choosing import puzzle_for
from game.features.train.puzzles import puzzles
from game.features.train.rating import rating_of
from game.features.train.results import Result
from tools.puzzles.programs import solves

STRENGTHS = (0.75, 2.25, 3.75)
_SEEDS = range(10, 20)  # the trainer's choice was tuned on the first ten
_SETTLED, _TASKS = 40, 50


def train(strength: float, tasks: int, seed: int) -> list[Result]:
    """Give the results of a learner who is set puzzles by the trainer's own choice."""
    results: list[Result] = []
    dice = Random(f"{strength} {seed}")
    for order in range(1, tasks + 1):
        puzzle = puzzles()[name := puzzle_for(results)]
        is_right = solves(puzzle, strength, dice)
        results.append(Result("", order, name, is_right, puzzle.habit, puzzle.is_turn))
    return results


def main() -> None:
    for strength in STRENGTHS:
        runs = [train(strength, _TASKS, seed) for seed in _SEEDS]
        ratings = [rating_of(run[:_SETTLED]) for run in runs]
        shares = [fmean(result.is_right for result in run[:_SETTLED]) for run in runs]
        habits = max(max(Counter(result.habit for result in run).values()) for run in runs)
        turns = max(sum(result.is_turn for result in run) for run in runs)
        print(
            f"strength {strength}: after {_SETTLED} tasks the rating is {fmean(ratings):.0f} "
            f"({min(ratings)}-{max(ratings)}), with {fmean(shares):.0%} solved ({min(shares):.0%}-"
            f"{max(shares):.0%}); of {_TASKS}, at most {habits} share a habit and {turns} are turns"
        )


if __name__ == "__main__":
    main()
