"""The worker reviews a game, judges a try, and lets the fair player play."""

from game.engine.history import Game
from game.solver.catalogue import known_of
from game.solver.coach.advice import Demo, Line, Review, Ruling
from game.solver.coach.demo import demonstrating
from game.solver.coach.judge import judging
from game.solver.coach.review import reviewing
from game.solver.sight import turn_so_far
from game.solver.work import uncollected
from game.worker.jobs import Reports, relay
from game.worker.reports import Report


def review(game: Game, not_own: tuple[int, ...] = ()) -> Reports[Review]:
    """Review the game. `not_own` are the indices of the moves that it must not blame."""
    found = yield from relay(
        uncollected(reviewing(game.positions, game.moves, known_of(game.start), not_own)),
        lambda chances: Report(progress=len(chances) / len(game.positions)),
    )
    yield Report(found, done=True)


def ruling(game: Game, attempt: Line, missed: Line, answer: Line) -> Reports[Ruling]:
    """Judge a try from the game's last position."""
    start, begun = turn_so_far(game.positions, game.moves)
    work = judging(start, attempt, known_of(game.start), begun, missed, answer)
    yield Report((yield from relay(work, lambda _step: Report())), done=True)


def demo(game: Game) -> Reports[Demo]:
    """Let the fair player play on from the game's last position."""
    playing = demonstrating(game.position, known_of(game.start))
    found = yield from relay(playing, lambda share: Report(progress=share))
    yield Report(found, done=True)
