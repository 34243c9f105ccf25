"""The code of a frame for a blog post, with a preview."""

from game.player.sharing.link_writer import Scope, embed_code, is_annotated, link_to
from game.player.text.language import _
from game.web.browser.dom import address_with, by_id, checked, language, listen, make, radio, spawn
from game.web.browser.files import copy
from game.web.page import Page
from game.web.view.bars import rules_title


def install(page: Page) -> None:
    def fill() -> None:
        session = page.player.session
        has_game = len(session.stops) > 1 or is_annotated(session)
        radio("embed-scope", Scope.GAME).parentElement.hidden = not has_game
        scope = Scope.POSITION if session.can_undo else Scope.DEAL
        radio("embed-scope", Scope.GAME if is_annotated(session) else scope).checked = True
        radio("embed-language", language()).checked = True
        write_frame()

    def write_frame() -> None:
        session, caption = page.player.session, by_id("embed-caption").value.strip()
        fields = {"caption": caption, "lang": checked("embed-language"), "embed": "1"}
        more = {key: value for key, value in fields.items() if value}
        link = link_to(session, Scope(checked("embed-scope")), 0, **more)
        by_id("embed-code").value = embed_code(address_with(link), rules_title(session.save))
        by_id("embed-result").textContent = ""
        # A browser may refuse to nest a page in itself, unless the addresses differ.
        preview = make("iframe", src=address_with(link, query="preview"), title=_("Preview"))
        by_id("embed-preview").replaceChildren(preview)

    async def copy_code() -> None:
        field = by_id("embed-code")
        by_id("embed-result").textContent = await copy(field.value, field)

    page.buttons.opens("embed", "embed", fill)
    page.buttons.on("copy-code", lambda: spawn(copy_code()))
    listen(by_id("embed"), "change", lambda _: write_frame())
    listen(by_id("embed"), "close", lambda _: by_id("embed-preview").replaceChildren())
