"""What happens to the page unasked: it is hidden, another tab writes, our own code fails."""

import traceback
from collections.abc import Callable

from game.engine.text import translatable
from game.player.storage.settings import KEY as SETTING
from game.player.storage.store import PREFIX
from game.web.browser.dom import Event, document, listen, on_error, window
from game.web.page import Page
from game.web.view.notices import Kind

_ERROR = translatable("Something went wrong. Your game is saved; reload if the table looks wrong.")


class Lifecycle:
    def __init__(self, page: Page, apply_settings: Callable[[], None]) -> None:
        self._player, self._loop, self._notices = page.player, page.loop, page.notices
        self._apply_settings = apply_settings
        listen(document, "visibilitychange", lambda _: self._loop.change(self._player.catch_up))
        listen(window, "storage", self._stored_elsewhere)
        on_error.append(self._failed)

    def _stored_elsewhere(self, event: Event) -> None:
        key, shelf = (event.key or "").removeprefix(PREFIX), self._player.shelf
        if key.startswith(SETTING):
            self._player.settings.reload()
            self._apply_settings()
        elif key.startswith(shelf.key("")) and event.newValue:
            shelf.get(key.removeprefix(shelf.key("")))  # migrates what an older release wrote
            if self._player.is_behind:
                self._loop.change(self._player.catch_up)

    def _failed(self, error: Exception) -> None:
        window.console.error("".join(traceback.format_exception(error)))
        try:
            self._loop.change(self._loop.restyle)
        finally:
            self._notices.warn(Kind.ERROR, _ERROR)
