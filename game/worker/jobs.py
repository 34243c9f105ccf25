"""The worker's side of the solver: a question in JSON, and a stream of reports in JSON."""

import json
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from typing import TypeVar

from game.engine.history import Game
from game.engine.moves import Move
from game.solver.catalogue import BUDGET
from game.solver.coach.hint import Hints
from game.solver.postmortem import reviewing
from game.solver.solve import solving
from game.solver.verdict import Review, Verdict
from game.worker.known_wins import KnownWin
from game.worker.reports import Report

# In positions: a few seconds on a laptop, and some tens of seconds for a review.
QUESTION_BUDGET = 200_000
REVIEW_BUDGET = 500_000

_Step = TypeVar("_Step")
_Result = TypeVar("_Result")
_Reports = Generator[Report, None, None]
_hints = Hints()
_wins: list[KnownWin] = []  # the latest win, once there is one


def run(question: str) -> Generator[str, None, None]:
    """Each report follows a slice of work; closing the generator stops the search."""
    asked = json.loads(question)
    task = {"hint": _hint, "solve": _solve, "review": _review}[asked["task"]]
    with closing(task(Game.from_record(asked["record"]), asked["winnable"])) as reports:
        for report in reports:
            yield json.dumps(report._asdict())


def _hint(game: Game, winnable: bool) -> _Reports:
    if found := _hints.at(game.position):
        face = found.card.face if found.card else -1
        yield Report(done=True, line=str(found.move), purpose=found.purpose.name, face=face)
    else:
        yield Report(done=True)


def _solve(game: Game, winnable: bool) -> _Reports:
    line = _remembered(game)
    if line is None and winnable:
        deal = game.positions[0]
        answer = yield from _relay(solving(deal, BUDGET), lambda _: Report())
        line = KnownWin(deal, answer.line).rest_from(game.position)
    verdict = Verdict.WINNABLE
    if line is None:
        answer = yield from _relay(
            solving(game.position, QUESTION_BUDGET),
            lambda searched: Report(progress=searched / QUESTION_BUDGET),
        )
        verdict, line = answer.verdict, list(answer.line)
    if line:
        _wins[:] = [KnownWin(game.position, line)]
    yield Report(done=True, verdict=verdict, line=_words(line))


def _remembered(game: Game) -> list[Move] | None:
    """Asking again along a line gives the same line, so following the answers cannot circle."""
    return _wins[0].rest_from(game.position) if _wins else None


def _review(game: Game, winnable: bool) -> _Reports:
    def report(review: Review) -> Report:
        return Report(
            progress=review.positions / REVIEW_BUDGET,
            line=_words(review.line),
            last_winnable=review.last_winnable,
            first_lost=review.first_lost,
        )

    review = yield from _relay(reviewing(game.positions, REVIEW_BUDGET, winnable), report)
    if review.line:
        _wins[:] = [KnownWin(game.positions[review.last_winnable], review.line)]
    yield report(review)._replace(done=True)


def _relay(
    work: Generator[_Step, None, _Result], report: Callable[[_Step], Report]
) -> Generator[Report, None, _Result]:
    with closing(work):
        while True:
            try:
                step = next(work)
            except StopIteration as stop:
                result: _Result = stop.value
                return result
            yield report(step)


def _words(line: Iterable[Move]) -> str:
    return " ".join(map(str, line))
