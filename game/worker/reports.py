"""The page asks questions and the worker sends reports. Both cross as pickles."""

from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.lines import Node
from game.engine.starts import Start

Value = TypeVar("Value")


class Question(NamedTuple, Generic[Value]):
    """A question asks the worker to run a job on the game that these moves make."""

    job: str  # the full name of its function, which only the worker imports
    start: Start
    moves: str = ""
    arguments: tuple[object, ...] = ()  # the function is given these after the game


def about(job: str, start: Start, end: Node, *arguments: object) -> Question[Any]:
    """Make a question about the line that leads to `end`."""
    return Question(job, start, " ".join(end.words()), arguments)


class Report(NamedTuple, Generic[Value]):
    """A report holds all that the earlier ones did, so any but the last may be dropped."""

    value: Value | None = None  # the answer, or as much of it as there is so far
    progress: float = 0
    done: bool = False
    has_failed: bool = False


NO_REPORT: Report[Any] = Report()
FAILURE: Report[Any] = Report(done=True, has_failed=True)
