"""The worker checks the moves of a puzzle."""

from game.engine.history import Game
from game.solver.coach.advice import Line, Refutation
from game.solver.lost import refuting
from game.solver.solve import solving
from game.solver.verdict import Verdict
from game.worker.jobs import Reports, relay
from game.worker.reports import Report


def verdict(game: Game) -> Reports[Verdict]:
    answer = yield from relay(solving(game.position, 200_000), lambda _: Report())
    yield Report(answer.verdict, done=True)


def refutation(game: Game, moves: Line) -> Reports[Refutation]:
    found = yield from relay(refuting(game.position, moves), lambda _: Report())
    yield Report(found, done=True)
