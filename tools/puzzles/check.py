"""This check holds a puzzle against the judge that the page uses, whose weights may change."""

from collections.abc import Iterator

from game.engine.moves import TURN
from game.features.train.puzzles import Puzzle
from game.solver.coach.advice import Mark
from game.solver.coach.judge import judging
from game.solver.sight import is_open
from game.solver.work import finish
from tools.puzzles.programs import ruling


def faults_of(puzzle: Puzzle) -> Iterator[str]:
    position = puzzle.start.position
    if ruling(puzzle, (puzzle.natural,)).mark is not Mark.WRONG:
        yield "its natural move is not judged wrong"
    if ruling(puzzle, puzzle.answer).mark is not Mark.RIGHT:
        yield "its answer is not judged right"
    # The judge takes a given answer on trust, so it is told that the natural move is the answer.
    if finish(judging(position, puzzle.answer, answer=(puzzle.natural,))).mistake:
        yield "its answer loses something"
    if not (is_open(position) or puzzle.is_turn or ruling(puzzle, (TURN,)).mistake):
        yield "turning the stock is as good as its answer"
