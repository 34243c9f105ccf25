"""Warning that storage is full, and asking the browser, once, never to clear it."""

from game.engine.text import translatable
from game.player.statistics import counted
from game.web.browser.dom import spawn, window
from game.web.page import Page
from game.web.view.notices import DISMISS, Button, Kind
from game.web.view.scene import Scene

_ASKED = "asked-to-keep"
_RESULTS_WORTH_KEEPING = 3
_NOT_SAVING = translatable("This game is not being saved: the browser’s storage is full or denied.")
_OFFER = translatable("Your games live only in this browser. Shall we ask it never to clear them?")
_REFUSED = translatable(
    "The browser may clear your games after a long absence. Install the game, or save a backup."
)


class Safekeeping:
    def __init__(self, page: Page) -> None:
        self._player, self._notices = page.player, page.notices
        self._was_saving = True
        page.buttons.on("keep", lambda: spawn(self._ask()))
        page.loop.watch(self._show)

    def _show(self, scene: Scene) -> None:
        is_saving = self._player.shelf.is_saving
        if is_saving:
            self._notices.clear(Kind.STORAGE)
        elif self._was_saving or (scene.switched and not self._player.embedded):
            self._notices.warn(Kind.STORAGE, _NOT_SAVING)
        self._was_saving = is_saving
        if scene.moved:
            self._notices.clear(Kind.TIP)
        if scene.switched and is_saving and self._is_time_to_offer(scene):
            self._player.store.write(_ASKED, "yes")
            spawn(self._offer())

    def _is_time_to_offer(self, scene: Scene) -> bool:
        """Between two games, once there is something to lose. Firefox answers with a prompt."""
        player, save = self._player, scene.session.save
        if player.embedded or not player.way_back or save.touched or player.store.get(_ASKED):
            return False
        results = [s for s in counted(player.shelf.saves().values(), save.game) if s.result]
        is_worth_it = len(results) >= _RESULTS_WORTH_KEEPING or any(s.won for s in results)
        return is_worth_it and bool(window.isSecureContext)

    async def _offer(self) -> None:
        if not await window.navigator.storage.persisted():
            no = Button(translatable("No"), "dismiss")
            self._notices.show(Kind.TIP, _OFFER, Button(translatable("Ask"), "keep"), no)

    async def _ask(self) -> None:
        self._notices.clear(Kind.TIP)
        if await window.navigator.storage.persist():
            self._notices.show(Kind.PASSING, translatable("The browser will keep your games."))
        else:
            backup = Button(translatable("Backup"), "backup-now")
            self._notices.show(Kind.TIP, _REFUSED, backup, DISMISS)
