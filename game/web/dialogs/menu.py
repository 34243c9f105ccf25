"""The menu, and the dialogs that are only text."""

from game.web.browser.dom import button, by_id
from game.web.page import Page


def install(page: Page) -> None:
    def fill() -> None:
        way_back = page.player.way_back
        button("return").hidden = way_back is None
        button("return").value = way_back.to_json() if way_back else ""
        button("review").hidden = len(page.player.session.stops) < 2
        by_id("menu-lines").hidden = len(page.player.session.ends) < 2

    page.buttons.opens("menu", "menu", fill)
    page.buttons.opens("keys", "keys")
    page.buttons.opens("about", "about")
