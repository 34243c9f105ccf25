"""Keeping the second half of a double tap from landing on whatever the first has uncovered."""

from math import dist

from game.web.browser.dom import Event, Timer, guarded, window

DOUBLE_TAP_MS = 400
_PIXELS = 20
_EVENTS = ("pointerdown", "click")


class SecondTap:
    def __init__(self) -> None:
        self._point = 0.0, 0.0
        self._listener, self._timer = guarded(self._swallow), Timer(self._stand_down)

    def expect(self, first: Event) -> None:
        self._point = first.clientX, first.clientY
        for kind in _EVENTS:
            window.addEventListener(kind, self._listener, capture=True)
        self._timer.start(DOUBLE_TAP_MS)

    def _swallow(self, event: Event) -> None:
        # A mouse counts its own double clicks.
        is_single = getattr(event, "pointerType", "") == "mouse" and event.detail == 1
        if not is_single and dist(self._point, (event.clientX, event.clientY)) < _PIXELS:
            event.stopPropagation()
            event.preventDefault()

    def _stand_down(self) -> None:
        for kind in _EVENTS:
            window.removeEventListener(kind, self._listener, capture=True)
