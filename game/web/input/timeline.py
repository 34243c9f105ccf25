"""Moves the game along as the timeline is dragged."""

from game.web.browser.dom import Event, by_id, listen
from game.web.page import page

_DECIDING_PIXELS = 8


class Timeline:
    """A slider jumps under a finger that only means to scroll, so the game waits to see which."""

    def __init__(self) -> None:
        self._slider = by_id("timeline")
        self._is_scrubbing: bool | None = True  # None while a finger may yet do either
        self._start, self._step_before = (0.0, 0.0), ""
        listen(self._slider, "input", lambda _: self._follow())
        listen(self._slider, "touchstart", self._touched)
        listen(self._slider, "touchmove", self._moved)
        listen(self._slider, "touchend", self._released)
        listen(self._slider, "touchcancel", self._released)

    def _touched(self, event: Event) -> None:
        touch = event.changedTouches.item(0)
        self._start, self._step_before = (touch.screenX, touch.screenY), self._slider.value
        self._is_scrubbing = None

    def _moved(self, event: Event) -> None:
        touch = event.changedTouches.item(0)
        across, down = abs(touch.screenX - self._start[0]), abs(touch.screenY - self._start[1])
        if self._is_scrubbing is None and max(across, down) > _DECIDING_PIXELS:
            self._is_scrubbing = across > down
            self._follow()

    def _released(self, event: Event) -> None:
        if self._is_scrubbing is None and self._slider.value != self._step_before:
            self._is_scrubbing = event.type == "touchend"
            self._follow()
        self._is_scrubbing = True

    def _follow(self) -> None:
        if self._is_scrubbing is False:
            self._slider.value = self._step_before
        elif self._is_scrubbing:
            page.loop.press("seek", self._slider.value)
