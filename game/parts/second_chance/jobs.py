"""The worker looks for a game's second chance."""

from game.engine.history import Game
from game.solver.second_chance import finding_second_chance
from game.solver.verdict import SecondChance
from game.worker.jobs import Reports, relay
from game.worker.reports import Report


def second_chance(game: Game) -> Reports[SecondChance]:
    found = yield from relay(finding_second_chance(game), lambda progress: Report(*progress))
    yield Report(found, done=True)
