"""Continue on another device: the game as a link and a QR code."""

import re

from game.engine.notation.errors import MAX_BYTES
from game.player.sharing.link_writer import Scope, link_to
from game.web.browser.dom import address_with, boot, button, by_id, spawn
from game.web.browser.files import can_send, copy, send
from game.web.page import Page

_QUIET_ZONE = 4  # modules of white that a reader needs around the code


def install(page: Page) -> None:
    field, result = by_id("carry-link"), by_id("carry-result")

    def fill() -> None:
        page.loop.change(page.player.catch_up)
        field.value = address_with(link_to(page.player.session, Scope.CARRY))
        fits = len(field.value) <= MAX_BYTES
        by_id("carry-too-long").hidden, by_id("carry-ways").hidden = fits, not fits
        by_id("carry-code").hidden = by_id("carry-too-big").hidden = True
        button("carry-send").hidden = not can_send()
        result.textContent = ""
        spawn(_draw_code(field.value))

    async def copy_link() -> None:
        result.textContent = await copy(field.value, field)

    async def send_link() -> None:
        result.textContent = await send(url=field.value)

    page.buttons.opens("carry", "carry", fill)
    page.buttons.on("carry-copy", lambda: spawn(copy_link()))
    page.buttons.on("carry-send", lambda: spawn(send_link()))


async def _draw_code(url: str) -> None:
    rows = list(await boot.qrCode(url) or ())
    by_id("carry-code").hidden, by_id("carry-too-big").hidden = not rows, bool(rows)
    stripes = (
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    side, picture = len(rows) + 2 * _QUIET_ZONE, by_id("carry-code").querySelector("svg")
    picture.setAttribute("viewBox", f"{-_QUIET_ZONE} {-_QUIET_ZONE} {side} {side}")
    picture.querySelector("path").setAttribute("d", "".join(stripes))
