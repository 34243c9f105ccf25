"""The review is no dialog, so it handles its own keys, its slider and Android's Back."""

from typing import Any

from game.features.review.commands import Reviewing
from game.page.scene import Scene
from game.web.browser.dom import Event, by_id, document, fill, guarded, listen, window
from game.web.page import page

_KEYS = {
    "Escape": ("review-leave",),
    "ArrowLeft": ("review-step", "-1"),
    "ArrowRight": ("review-step", "1"),
}


class _Review:
    def __init__(self) -> None:
        self._is_open = False
        self._back_gesture: Any = None
        self._leave = guarded(lambda event: page.loop.press("review-leave"))
        listen(
            by_id("review-timeline"),
            "input",
            lambda e: page.loop.press("review-seek", e.target.value),
        )
        listen(document, "keydown", self._key)
        page.after_drawing.append(self._keep_up)

    def _key(self, event: Event) -> None:
        is_elsewhere = document.querySelector(":modal") or event.target.closest("#table")
        if self._is_open and event.key in _KEYS and not is_elsewhere:
            event.preventDefault()
            page.loop.press(*_KEYS[event.key])

    def _keep_up(self, scene: Scene) -> None:
        was_open, self._is_open = self._is_open, isinstance(page.loop.state.activity, Reviewing)
        if self._is_open and not was_open:
            by_id("review-timeline").focus(preventScroll=True)
            if hasattr(window, "CloseWatcher"):
                self._back_gesture = window.CloseWatcher.new()
                self._back_gesture.addEventListener("close", self._leave)
        elif was_open and not self._is_open:
            fill({"html": {"data-review": None}, "#review": {"hidden": True}})
            if self._back_gesture:
                self._back_gesture.destroy()
                self._back_gesture = None


_Review()
