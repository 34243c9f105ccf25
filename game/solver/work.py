"""Long work is a generator: it pauses often, and closing it cancels it."""

import gc
from collections.abc import Generator
from typing import TypeVar

_Progress = TypeVar("_Progress")
_Result = TypeVar("_Result")


def finish(work: Generator[_Progress, None, _Result]) -> _Result:
    """Run work to its end."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: _Result = stop.value
            return result


def reporting(
    work: Generator[object, None, _Result], progress: _Progress
) -> Generator[_Progress, None, _Result]:
    """The same work, yielding `progress` at each pause."""
    try:
        while True:
            next(work)
            yield progress
    except StopIteration as stop:
        result: _Result = stop.value
        return result
    finally:
        work.close()


def uncollected(work: Generator[_Progress, None, _Result]) -> Generator[_Progress, None, _Result]:
    """The same work with the garbage collector off, except during its pauses."""
    try:
        while True:
            collecting = gc.isenabled()
            gc.disable()
            try:
                progress = next(work)
            except StopIteration as stop:
                result: _Result = stop.value
                return result
            finally:
                if collecting:
                    gc.enable()
            yield progress
    finally:
        work.close()
