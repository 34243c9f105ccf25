"""What the page asks and the worker reports. The page imports this without the search."""

import json
from enum import Enum, StrEnum
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from game.solver.coach.advice import Demo, Hint, Judgement, Line, Review
from game.solver.verdict import Answer, Proof


class Task(StrEnum):
    """Each is about the end of the record, but for a review, which is about all of it."""

    HINT = "hint"  # reports `hint`
    SOLVE = "solve"  # `chance` and `answer`
    REVIEW = "review"  # `chances` as they come, then `review`, then `proof` as it grows
    JUDGE = "judge"  # `judgement`
    DEMO = "demo"  # `demo`


class Question(NamedTuple):
    task: Task
    record: str
    winnable: bool = False  # the deal is in the catalogue
    attempt: Line = ()  # the moves to judge

    def to_json(self) -> str:
        return json.dumps(self)

    @staticmethod
    def from_json(text: str) -> "Question":
        question: Question = _typed(Question, json.loads(text))
        return question


class Report(NamedTuple):
    """A report holds all that the earlier ones did, so any but the last may be dropped."""

    done: bool = False
    progress: float = 0
    hint: Hint | None = None
    chance: float | None = None
    answer: Answer | None = None
    chances: tuple[float, ...] = ()
    review: Review | None = None
    proof: Proof | None = None
    judgement: Judgement | None = None
    demo: Demo | None = None

    def to_json(self) -> str:
        return json.dumps(self._asdict())

    @staticmethod
    def from_json(text: str) -> "Report":
        report: Report = _typed(Report, list(json.loads(text).values()))
        return report


def _typed(kind: Any, value: Any) -> Any:  # noqa: ANN401
    """JSON turns every tuple into a list and every enum into a string. This turns them back."""
    if value is None:
        return None
    if isinstance(kind, UnionType):  # with None
        return _typed(get_args(kind)[0], value)
    if get_origin(kind) is tuple:
        return tuple(_typed(get_args(kind)[0], item) for item in value)
    if issubclass(kind, tuple):
        return kind(*map(_typed, _field_types(kind), value))
    return kind(value) if issubclass(kind, Enum) else value


@cache
def _field_types(kind: type) -> list[Any]:
    return list(get_type_hints(kind).values())
