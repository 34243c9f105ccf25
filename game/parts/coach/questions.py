"""These are the questions that the jobs beside this file answer."""

from game.engine.lines import Node
from game.engine.starts import Start
from game.solver.coach.advice import Demo, Line, Review, Ruling
from game.worker.reports import Question, about

_JOBS = "game.parts.coach.jobs"


def review_of(start: Start, end: Node, not_own: tuple[int, ...] = ()) -> Question[Review]:
    """Ask for the review of the line that leads to `end`."""
    return about(f"{_JOBS}.review", start, end, not_own)


def ruling_of(
    start: Start, node: Node, attempt: Line, missed: Line = (), answer: Line = ()
) -> Question[Ruling]:
    """Ask the judge about a try's moves from `node`. See `judging` for the last two arguments."""
    return about(f"{_JOBS}.ruling", start, node, attempt, missed, answer)


def demo_of(start: Start) -> Question[Demo]:
    """Ask for the fair player's own game of a deal."""
    return Question(f"{_JOBS}.demo", start)
