"""The worker runs the job that a question names, and streams its reports.

A job is a generator in some folder's `jobs.py`. It is given the game and the question's arguments,
and yields a report after each slice of work. Its last report is `done`.
"""

import pickle
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from importlib import import_module
from typing import TypeVar

from game.engine.history import Game
from game.engine.work import Work
from game.worker.reports import Question, Report, Value

Reports = Generator[Report[Value], None, None]
_Step = TypeVar("_Step")
_Result = TypeVar("_Result")


def run(question: Iterable[int]) -> Generator[tuple[bool, bytes], None, None]:
    """Give static/worker.js each report's pickle, and whether it is the last."""
    asked: Question[object] = pickle.loads(bytes(question))
    with closing(answering(asked)) as reports:
        for report in reports:
            yield report.done, pickle.dumps(report)


def answering(question: Question[Value]) -> Reports[Value]:
    """Start the question's job. Closing the generator stops it."""
    game = Game.from_start(question.start)
    for word in question.moves.split():
        game.play(word)
    module, _dot, name = question.job.rpartition(".")
    reports: Reports[Value] = getattr(import_module(module), name)(game, *question.arguments)
    return reports


def relay(
    work: Generator[_Step, None, _Result], report: Callable[[_Step], Report[Value]]
) -> Generator[Report[Value], None, _Result]:
    """Turn each pause of some long work into a report, and give the work's result."""
    with closing(work):
        steps = Work(work)
        yield from map(report, steps)
    return steps.result
