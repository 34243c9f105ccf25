"""The browser as the loop sees it: it draws a scene, keeps time and owns the worker."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.page.contents import Contents
from game.page.loop import Loop
from game.page.scene import Scene
from game.page.state import Sheet, State
from game.player.sharing.links import GAME_KEYS
from game.player.storage.store import Storage
from game.player.text.language import use_language
from game.player.text.wording import use_indices
from game.web.browser.dom import Timer, boot, document, download, fill, window
from game.web.browser.local_storage import BrowserStorage
from game.web.view.dialogs import Dialogs
from game.web.view.speech import Speech
from game.web.view.table import Table
from game.web.view.table_scene import TableScene
from game.worker.reports import Question

if TYPE_CHECKING:
    from game.web.browser.solver_client import SolverWorker


class Page:
    loop: Loop

    def __init__(self) -> None:
        self.tab_storage: Storage = BrowserStorage("sessionStorage")
        self.table, self.speech = Table(), Speech()
        self.after_drawing: list[Callable[[Scene], None]] = []
        self.after_moving: list[Callable[[Scene], None]] = []  # only if the cards have changed
        self._cards, self.dialogs = TableScene(self.table), Dialogs()
        self._timer = Timer(lambda: self.loop.tick())
        self._worker: SolverWorker | None = None
        self._remembered: object = None

    def ask(self, question: Question[Any] | None) -> None:
        from game.web.browser.solver_client import SolverWorker  # most visits never need it

        self._worker = self._worker or SolverWorker(self.loop.hear)
        self._worker.ask(question)

    def wake(self, milliseconds: float) -> None:
        self._timer.start(milliseconds)

    def fill(self, contents: Contents) -> None:
        fill(contents)

    def read_fields(self, sheet: Sheet) -> dict[str, str]:
        return self.dialogs.read_fields(sheet)

    def restyle(self, state: State) -> None:
        if state.has_chosen_language:
            boot.dropFromLink("lang")
        self.apply_settings(state)

    def apply_settings(self, state: State) -> None:
        boot.applySettings(state.player.settings.__getitem__)
        use_page_language()
        self._cards.forget()

    def draw(self, scene: Scene, state: State) -> None:
        focused = document.querySelector(":focus-visible")
        is_moved = self._cards.draw(scene)
        fill(scene.contents)
        self.dialogs.draw(state.sheet, focused)
        self.speech.follow(scene, state.said)
        self._keep_address(state)
        if state.download:
            name, kind, text = state.download
            download(window.File.new(window.Array.of(text), name, type=kind))
        for listener in self.after_drawing + self.after_moving * is_moved:
            listener(scene)

    def _keep_address(self, state: State) -> None:
        """The address names only the game on the table, and the boot script knows its save."""
        id = state.session.id
        if (id, state.game_in_address, state.links_followed) != self._remembered:
            self._remembered = id, state.game_in_address, state.links_followed
            if id != state.game_in_address and not state.player.is_guest:
                boot.dropFromLink(*GAME_KEYS)
            boot.remember(id, state.player.shelf.key(id))


def use_page_language() -> None:
    use_language(document.documentElement.lang)
    use_indices(document.documentElement.dataset.indices)


page = Page()
