"""The worker reviews a game, judges a try, and lets the fair player play."""

from game.engine.history import Game
from game.solver.catalogue import known_of
from game.solver.coach.advice import Demo, Judgement, Line, Review, Ruling
from game.solver.coach.judge import demonstrating, judge, judging
from game.solver.coach.review import reviewing
from game.solver.sight import turn_so_far
from game.solver.work import uncollected
from game.worker.jobs import Reports, relay
from game.worker.reports import Report


def review(game: Game, not_own: tuple[int, ...] = ()) -> Reports[Review]:
    """`not_own` are the indices of the moves that the review must not blame."""
    found = yield from relay(
        uncollected(reviewing(game.positions, game.moves, known_of(game.start), not_own)),
        lambda chances: Report(progress=len(chances) / len(game.positions)),
    )
    yield Report(found, done=True)


def judgement(game: Game, attempt: Line) -> Reports[Judgement]:
    start, begun = turn_so_far(game.positions, game.moves)
    yield Report(judge(start, attempt, known_of(game.start), begun), done=True)


def ruling(game: Game, attempt: Line, missed: Line, answer: Line) -> Reports[Ruling]:
    start, begun = turn_so_far(game.positions, game.moves)
    work = judging(start, attempt, known_of(game.start), begun, missed, answer)
    yield Report((yield from relay(work, lambda _step: Report())), done=True)


def demo(game: Game) -> Reports[Demo]:
    playing = demonstrating(game.position, known_of(game.start))
    found = yield from relay(playing, lambda share: Report(progress=share))
    yield Report(found, done=True)
