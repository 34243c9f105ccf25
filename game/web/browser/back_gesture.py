"""Android's Back, for a screen that is no dialog. The browser closes dialogs by itself."""

from collections.abc import Callable
from typing import Any

from game.web.browser.dom import guarded, window


class BackGesture:
    def __init__(self, leave: Callable[[], object]) -> None:
        self._leave = guarded(lambda event: leave())
        self._watcher: Any = None

    def claim(self) -> None:
        self.release()
        if hasattr(window, "CloseWatcher"):
            self._watcher = window.CloseWatcher.new()
            self._watcher.addEventListener("close", self._leave)

    def release(self) -> None:
        if self._watcher:
            self._watcher.destroy()
            self._watcher = None
