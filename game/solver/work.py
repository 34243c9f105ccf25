"""These functions run long work: to its end, with other progress, or without the collector."""

import gc
from collections.abc import Generator
from contextlib import closing
from typing import TypeVar

from game.engine.work import Work

_Progress = TypeVar("_Progress")
_Result = TypeVar("_Result")


def finish(steps: Generator[_Progress, None, _Result]) -> _Result:
    """Run work to its end."""
    for _ in (work := Work(steps)):
        pass
    return work.result


def reporting(
    steps: Generator[object, None, _Result], progress: _Progress
) -> Generator[_Progress, None, _Result]:
    """Do the same work, yielding `progress` at each pause."""
    with closing(steps):
        for _ in (work := Work(steps)):
            yield progress
    return work.result


def uncollected(steps: Generator[_Progress, None, _Result]) -> Generator[_Progress, None, _Result]:
    """Do the same work with the garbage collector off, except during its pauses."""
    restore = gc.enable if gc.isenabled() else gc.disable
    try:
        gc.disable()
        for progress in (work := Work(steps)):
            restore()
            yield progress
            gc.disable()
    finally:
        steps.close()
        restore()
    return work.result
