"""The browser's side of keeping: its persistent storage, and installing the app."""

from collections.abc import Awaitable

from game.features.keeping.commands import Host, Keeping
from game.page.contents import Contents, button
from game.page.offers import Occasion
from game.page.state import Sheet, State, action
from game.web.browser.dom import boot, spawn, window
from game.web.page import page


class BrowserHost(Host):
    def __init__(self) -> None:
        self.is_app = window.matchMedia("(display-mode: standalone)").matches
        # Only WebKit has `standalone`, and so has every browser on an iPhone.
        self.is_safari_tab = getattr(window.navigator, "standalone", None) is False
        if not window.isSecureContext:
            self.is_kept = False
        elif page.loop.state.player.shelf.is_saving:  # where storage is denied, asking throws
            spawn(self._hear(window.navigator.storage.persisted()))

    def can_install(self) -> bool:
        return hasattr(boot, "installPrompt")

    def ask_to_keep(self) -> None:
        if window.isSecureContext:
            self.is_kept = None
            spawn(self._hear(window.navigator.storage.persist()))

    async def _hear(self, answer: Awaitable[bool]) -> None:
        self.is_kept = await answer
        page.loop.run(lambda state: None)


class InstallingOnApple(Sheet):
    def contents(self, state: State) -> Contents:
        offers = state.offered(Occasion.NO_ROOM)
        return {"#install-backup": [button(b.action, b.value, b.label) for b in offers]}


@action("install")
def _install(state: State, value: str) -> None:
    if Keeping.host.can_install():
        boot.installPrompt.prompt()
        del boot.installPrompt  # it works only once
    else:
        state.sheet = InstallingOnApple("install")


Keeping.host = BrowserHost()
