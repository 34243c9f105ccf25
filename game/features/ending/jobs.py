"""The worker proves a loss, finds the card that blocked it, and plays the deal itself."""

from game.engine.history import Game
from game.solver.coach.fair import turns
from game.solver.lost import finding_stranded, proving_lost
from game.solver.sight import played
from game.worker.jobs import Reports, relay
from game.worker.reports import Report


def is_lost(game: Game) -> Reports[bool]:
    found = yield from relay(proving_lost(game.position), lambda _: Report())
    yield Report(found, done=True)


def stranded(game: Game) -> Reports[int]:
    face = yield from relay(finding_stranded(game.position), lambda _: Report())
    yield Report(face, done=True)


def computers_result(game: Game) -> Reports[int]:
    """Report how many cards the fair player brings home."""
    position = game.position
    for _seen, _plan, moves in turns(position):
        position = played(position, moves)
        yield Report()
    yield Report(position.cards_home, done=True)
