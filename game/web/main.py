"""Starts the game on the table that the boot script painted."""

import traceback

from game.features import Features
from game.page import commands
from game.page.loop import Loop
from game.page.state import State
from game.player.sharing.links import Link
from game.player.storage.store import PREFIX, Store
from game.web.browser.dates import use_browsers_calendar
from game.web.browser.dom import Event, boot, document, listen, on_error, window
from game.web.browser.local_storage import BrowserStorage
from game.web.input.buttons import Buttons
from game.web.input.finder import Finder
from game.web.input.keyboard import Keyboard
from game.web.input.pointer import Pointer
from game.web.input.timeline import Timeline
from game.web.page import page, use_page_language


def start() -> None:
    use_page_language()
    use_browsers_calendar()
    link = _link_in_address()
    features = Features(in_browser=True)
    player = features.player(Store(BrowserStorage("localStorage")), link)
    state = State(player, features, boot.pageAddress)
    state.is_hidden = document.hidden
    loop = page.loop = Loop(state, page, link, boot.tabGame())
    finder = Finder()
    Buttons(), Pointer(finder), Keyboard(finder), Timeline()
    listen(window, "hashchange", _address_changed)
    listen(window, "storage", _stored_elsewhere)
    listen(document, "visibilitychange", _shown_or_hidden)
    for kind in "pointerdown", "keydown":
        listen(document, kind, lambda event: state.session.clock.keep_awake())
    loop.start(link, *boot.handOver())
    on_error.append(_failed)
    boot.ready()


def _link_in_address() -> Link:
    """The reader is slow to import, and an address with nothing after its path needs none."""
    address = str(window.location.href)
    if not any(mark in address for mark in "#?=%"):
        return Link()
    from game.player.sharing.link_reader import read_link

    return read_link(address, is_own_address=True)


def _address_changed(event: Event) -> None:
    page.apply_settings(page.loop.state)  # first, for the link's own language
    link = _link_in_address()
    if page.loop.state.player.is_guest or link.is_embed:
        window.location.reload()
    else:
        page.loop.skip_playback()
        page.loop.act(lambda state: commands.follow_address(state, link))


def _stored_elsewhere(event: Event) -> None:
    if (key := event.key or "").startswith(PREFIX):
        page.loop.run(lambda state: commands.notice_write(state, key.removeprefix(PREFIX)))


def _shown_or_hidden(event: Event) -> None:
    page.loop.run(lambda state: commands.set_hidden(state, document.hidden))


def _failed(error: Exception) -> None:
    window.console.error("".join(traceback.format_exception(error)))
    page.apply_settings(page.loop.state)  # which has the whole table drawn afresh
    page.loop.run(commands.recover)
