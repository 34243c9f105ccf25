"""A small picture of a game's layout."""

from game.engine.rules import Rules
from game.player.places import FOUNDATIONS
from game.player.text.language import _
from game.web.browser.dom import Element, make


def diagram(rules: Rules, labelled: bool = False) -> Element:
    def card(kind: str | None = None) -> Element:
        return make("i", class_=kind)

    def column() -> Element:
        rows = range(rules.depth)
        return make("span", *(card("down" if row < rules.face_down else None) for row in rows))

    def label(text: str) -> list[Element]:
        return [make("em", text)] if labelled else []

    foundations = (card(None if rules.aces_start_home else "empty") for _pile in FOUNDATIONS)
    return make(
        "span",
        *label(_("Foundations")),
        make("span", *foundations),
        make("span", *(column() for _column in range(rules.columns))),
        *label(_("Columns")),
        make("span", *label(_("Waste")), card("empty"), card("down"), *label(_("Stock"))),
        class_="diagram",
    )
