"""The worker tries a quick proof of loss."""

from game.engine.history import Game
from game.solver.lost import proving_lost
from game.worker.jobs import Reports, relay
from game.worker.reports import Report


def is_lost(game: Game) -> Reports[bool]:
    found = yield from relay(proving_lost(game.position), lambda _: Report())
    yield Report(found, done=True)
