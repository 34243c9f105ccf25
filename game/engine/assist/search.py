"""A search that can be run a slice at a time, so that it never holds up input."""

from collections.abc import Generator
from typing import Generic, TypeVar

_Answer = TypeVar("_Answer")
Steps = Generator[None, None, _Answer]

_STEPS_IN_A_SLICE = 24  # a few milliseconds in a browser


class Search(Generic[_Answer]):
    """The first slice runs at once. Until the search is over, `answer` is `meanwhile`."""

    def __init__(self, steps: Steps[_Answer], meanwhile: _Answer) -> None:
        self._steps, self.answer, self.is_over = steps, meanwhile, False
        self.run_a_slice()

    def run_a_slice(self) -> None:
        if self.is_over:
            return
        try:
            for _ in range(_STEPS_IN_A_SLICE):
                next(self._steps)
        except StopIteration as end:
            self.answer, self.is_over = end.value, True

    def run_to_the_end(self) -> _Answer:
        while not self.is_over:
            self.run_a_slice()
        return self.answer
