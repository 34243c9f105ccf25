"""These commands need the browser: its clipboard, its share sheet, a QR code or a PNG.

Web views on iOS copy and share only within the tap's own handler, so each command makes that call
at once and awaits it afterwards.
"""

import re
from asyncio import Future, gather
from base64 import b64encode
from contextlib import suppress
from typing import Any
from urllib.parse import quote
from xml.etree.ElementTree import fromstring

from pyodide.ffi import JsException, create_once_callable

from game.engine.cards import SUITS
from game.features.sharing.commands import Carry, Share, open_share
from game.page.contents import Contents, shown_if, tag
from game.page.state import Sheet, State, action
from game.parts.link_writer import Scope, address
from game.parts.snapshot import EMBLEM, snapshot, snapshot_text
from game.player.summaries import game_title
from game.player.text.language import _
from game.web.browser.dom import boot, by_id, document, download, fill, listen, spawn, window
from game.web.page import page

_COURTS = [rank + suit for rank in "JQK" for suit in SUITS]


def _text_of(state: State, field: str) -> str:
    """Give what to hand over. The link on the screen may lack a name that was just typed."""
    return state.sheet.whole_text(state) if isinstance(state.sheet, Share) else by_id(field).value


def _remark(sheet: Sheet, text: str) -> None:
    page.loop.run(lambda state: setattr(sheet, "remark", text))


@action("copy", "copy-link")
def _copy(state: State, field: str) -> None:
    async def wait() -> None:
        with suppress(JsException):
            if writing:
                await writing
                _remark(sheet, _("Copied"))
                return
        if isinstance(sheet, Share):
            sheet.is_copied_by_hand = sheet.scope is Scope.RESULT
        _remark(sheet, _("The browser would not copy it. It is selected: copy it by hand."))
        if isinstance(sheet, Share) and sheet.is_copied_by_hand:
            window.getSelection().selectAllChildren(by_id("share-summary"))
        else:
            by_id(field).select()

    sheet, clipboard = state.sheet_of(Sheet), getattr(window.navigator, "clipboard", None)
    writing = clipboard and clipboard.writeText(_text_of(state, field))  # plain HTTP has none
    spawn(wait())


@action("send")
def _send(state: State, field: str) -> None:
    async def wait() -> None:
        try:
            await sending
        except JsException as error:
            if error.name != "AbortError":  # which means that the player closed the sheet
                _remark(sheet, _("The browser would not send it. Copy it instead."))

    sheet = state.sheet_of(Sheet)
    if isinstance(sheet, Snapshot):  # WhatsApp drops a file that comes with text
        sending = window.navigator.share(files=window.Array.of(sheet.file))
    else:  # given a text and a link apart, some apps keep only one of them
        sending = window.navigator.share(text=_text_of(state, field))
    spawn(wait())


@action("send-result")
def _send_at_once(state: State, value: str) -> None:
    """Send or else copy the result, and leave the dialog open to show what has gone."""
    open_share(state, value)
    state.run("send" if hasattr(window.navigator, "share") else "copy", "share-link")


@action("carry")
def _open_carry(state: State, value: str) -> None:
    async def draw(url: str) -> None:
        svg = await boot.qrCode(url)
        page.loop.run(lambda state: setattr(sheet, "code", svg and _as_address(svg)))

    state.sheet = sheet = Carry(state.session)
    spawn(draw(address(state, Scope.CARRY)))


class Snapshot(Sheet):
    def __init__(self, file: Any, picture: str, title: str, text: str) -> None:
        super().__init__("snapshot")
        self.file, self._picture, self._text = file, tag("img", src=picture, alt=title), text

    def contents(self, state: State) -> Contents:
        navigator, files = window.navigator, window.Array.of(self.file)
        can_send = hasattr(navigator, "canShare") and navigator.canShare(files=files)
        return {
            "#snapshot-preview": [self._picture],
            "#snapshot-text": {"value": self._text},
            "#snapshot-result": self.remark,
            "#snapshot [data-action=send]": shown_if(can_send),
        }


@action("snapshot")
def _make_snapshot(state: State, value: str) -> None:
    spawn(_paint(state, state.sheet_of(Share)))


@action("save-snapshot")
def _save_snapshot(state: State, value: str) -> None:
    download(state.sheet_of(Snapshot).file)


async def _paint(state: State, share: Share) -> None:
    save, position = state.shown_session.save, state.node.position
    title, site = game_title(save), state.page_address().partition("//")[2].rstrip("/")
    paths = {EMBLEM: "icon.svg"} | {court: boot.figurePath(court) for court in _COURTS}
    try:
        drawings, fonts = await gather(*map(_fetch, paths.values())), await _fonts()
    except JsException:
        _remark(share, _("The picture needs a connection the first time."))
        return
    art = dict(zip(paths, map(fromstring, drawings), strict=True))
    picture = _as_address(snapshot(position, title, site, art, fonts))
    name = f"{save.rules.plain.id}-{save.deal or 'board'}.png"
    file = window.File.new(window.Array.of(await _png(picture)), name, type="image/png")
    if state.sheet is share:
        sheet = Snapshot(file, picture, title, snapshot_text(position, title))
        page.loop.run(lambda state: setattr(state, "sheet", sheet))


def _as_address(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg)


async def _fetch(path: str) -> bytes:
    return bytes((await (await window.fetch(path)).arrayBuffer()).to_bytes())


async def _fonts() -> str:
    """Give the headings' typeface with its files written in, since a picture can load none."""
    rules = (rule.cssText for rule in document.styleSheets[0].cssRules)
    css = "".join(rule for rule in rules if re.match(r"@font-face.*?Headings", rule))
    for path in re.findall(r"fonts/.*?\.woff2", css):
        css = css.replace(path, "data:font/woff2;base64," + b64encode(await _fetch(path)).decode())
    return css


async def _png(picture: str) -> Any:
    image, canvas = window.Image.new(), document.createElement("canvas")
    image.src = picture
    await image.decode()
    canvas.width, canvas.height = image.width, image.height
    canvas.getContext("2d").drawImage(image, 0, 0)
    blob: Future[Any] = Future()
    canvas.toBlob(create_once_callable(blob.set_result))
    return await blob


fill({":is(#share, #carry) [data-action=send]": shown_if(hasattr(window.navigator, "share"))})
listen(by_id("embed"), "close", lambda event: by_id("embed-preview").replaceChildren())
