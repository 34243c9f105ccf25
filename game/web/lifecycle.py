"""Keeping the game safe from hidden tabs, other tabs and our own errors."""

import traceback
from collections.abc import Callable

from game.engine.text import translatable
from game.player.storage.settings import KEY as SETTING
from game.player.storage.store import PREFIX
from game.web.browser.dom import Event, document, listen, on_error, window
from game.web.play import Play

_ERROR = translatable("Something went wrong. Your game is saved; reload if the table looks wrong.")


class Lifecycle:
    def __init__(self, play: Play, apply_settings: Callable[[], None]) -> None:
        self._play, self._player, self._apply_settings = play, play.player, apply_settings
        self._asked_to_persist = self._player.embedded is not None
        listen(document, "visibilitychange", self._visibility)
        listen(window, "storage", self._stored_elsewhere)
        play.after_draw.append(self._ask_to_persist)
        on_error.append(self._failed)
        play.session.watch(not document.hidden)

    def _visibility(self, event: Event) -> None:
        self._catch_up()
        session = self._play.session
        if document.hidden and session.clock.is_running:
            self._play.save()
        session.watch(not document.hidden)

    def _stored_elsewhere(self, event: Event) -> None:
        key = event.key or ""
        if key.startswith(PREFIX + SETTING):
            self._player.settings.reload()
            self._apply_settings()
        elif key == PREFIX + self._player.shelf.key(self._play.session.id):
            self._catch_up()

    def _catch_up(self) -> None:
        if self._player.catch_up():
            self._play.session.watch(not document.hidden)
            self._play.redraw()

    def _ask_to_persist(self) -> None:
        if not self._asked_to_persist and self._play.session.save.counted:
            self._asked_to_persist = True
            if self._player.store.is_saving and window.isSecureContext:
                window.navigator.storage.persist()

    def _failed(self, error: Exception) -> None:
        window.console.error("".join(traceback.format_exception(error)))
        try:
            self._play.save()
            self._play.redraw()
        finally:
            self._play.notices.warn("error", _ERROR)
