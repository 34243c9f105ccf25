"""Handing things to the player: downloads, the clipboard and the system's share sheet."""

from typing import Any

from pyodide.ffi import JsException

from game.player.text.language import _
from game.web.browser.dom import Element, make, window

_offered: list[str] = []  # the last download's address, which lives until the next


def text_blob(text: str, kind: str) -> Any:
    return window.Blob.new(window.Array.of(text), type=kind)


def download(blob: Any, name: str) -> None:
    while _offered:
        window.URL.revokeObjectURL(_offered.pop())
    _offered.append(window.URL.createObjectURL(blob))
    make("a", href=_offered[0], download=name).click()


def can_send() -> bool:
    return hasattr(window.navigator, "share")


def can_send_file(file: Any) -> bool:
    navigator = window.navigator
    return hasattr(navigator, "canShare") and navigator.canShare(files=window.Array.of(file))


async def send(**contents: object) -> str:
    """Gives what to tell the player."""
    try:
        await window.navigator.share(**contents)
    except JsException as error:
        if error.name != "AbortError":  # which is the player closing the sheet
            return _("The browser would not send it. Copy it instead.")
    return ""


async def copy(text: str, field: Element) -> str:
    """Gives what to tell the player. `field` shows the text."""
    try:
        await window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):  # denied, or absent on plain HTTP
        field.select()
        return _("The browser would not copy it. It is selected: copy it by hand.")
    return _("Copied")
