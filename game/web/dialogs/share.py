"""Links to share, and frames to embed."""

from contextlib import suppress
from urllib.parse import urlsplit

from pyodide.ffi import JsException

from game.player.links import embed_code, link_to
from game.player.text.language import _
from game.web.browser.dom import Element, boot, button, by_id, document, listen, make, spawn, window
from game.web.input.buttons import Buttons
from game.web.play import Play


class Sharing:
    def __init__(self, play: Play, actions: Buttons) -> None:
        self._play = play
        actions.opens("share share-win", "share", self._offer_link)
        actions.opens("embed", "embed", self._offer_frame)
        actions.on_value("copy", lambda field: spawn(_copy(by_id(field))))
        actions.on("send", lambda: spawn(self._send()))
        actions.on("tab", lambda: boot.openTab(self._own_tab()))
        listen(by_id("share"), "change", lambda _: self._write_link())
        listen(by_id("embed"), "change", lambda _: self._write_frame())
        listen(by_id("embed"), "close", lambda _: by_id("embed-preview").replaceChildren())

    def _link(self, scope: str, more: str = "", query: str = "") -> str:
        session = self._play.session
        fields = link_to(session.game, scope, dealt=session.stops[0]) + more
        return urlsplit(str(window.location.href))._replace(query=query, fragment=fields).geturl()

    def _own_tab(self) -> str:
        scope = "position" if self._play.session.can_undo else "deal"
        return self._link(scope, f"&lang={document.documentElement.lang}")

    def _offer_link(self) -> None:
        session = self._play.session
        over = session.game.status != "playing"
        _radio("share-scope", "game").parentElement.hidden = len(session.stops) < 2
        scope = "game" if over else "position" if session.can_undo else "deal"
        _radio("share-scope", scope).checked = True
        button("send").hidden = not hasattr(window.navigator, "share")
        self._write_link()

    def _write_link(self) -> None:
        by_id("share-link").value = self._link(_chosen("share-scope"))
        by_id("share-result").textContent = ""

    async def _send(self) -> None:
        with suppress(JsException):  # the player closed the system's sheet
            await window.navigator.share(title=document.title, url=by_id("share-link").value)

    def _offer_frame(self) -> None:
        _radio("embed-scope", "position" if self._play.session.can_undo else "deal").checked = True
        _radio("embed-language", document.documentElement.lang).checked = True
        self._write_frame()

    def _write_frame(self) -> None:
        scope, language = _chosen("embed-scope"), _chosen("embed-language")
        more = (f"&lang={language}" if language else "") + "&embed=1"
        title = _(self._play.session.game.rules.name)
        by_id("embed-code").value = embed_code(self._link(scope, more), title)
        by_id("embed-result").textContent = ""
        # A browser may refuse to nest a page in itself, unless the addresses differ.
        preview = make("iframe", src=self._link(scope, more, query="preview"), title=_("Preview"))
        by_id("embed-preview").replaceChildren(preview)


def _radio(name: str, value: str) -> Element:
    return document.querySelector(f'[name={name}][value="{value}"]')


def _chosen(name: str) -> str:
    return str(document.querySelector(f"[name={name}]:checked").value)


async def _copy(field: Element) -> None:
    result = field.closest("dialog").querySelector("[role=status]")
    try:
        await window.navigator.clipboard.writeText(field.value)
    except (JsException, AttributeError):  # denied, or absent on plain HTTP
        field.select()
        result.textContent = _("The browser would not copy it. It is selected: copy it by hand.")
    else:
        result.textContent = _("Copied")
