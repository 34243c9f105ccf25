"""A small picture of a game: its layout, and how cards build and move."""

from game.engine.rules import Build, Rules
from game.player.places import FOUNDATIONS
from game.player.text.language import _
from game.web.browser.dom import Element, icon, make

_SUITS_OF_A_RUN = {Build.SAME_SUIT: "SSS", Build.OTHER_COLOUR: "SHC", Build.OTHER_SUIT: "SCD"}


def diagram(rules: Rules, labelled: bool = False) -> Element:
    def label(text: str) -> list[Element]:
        return [make("em", text)] if labelled else []

    foundations = _copies(_card(None if rules.aces_start_home else "empty"), len(FOUNDATIONS))
    rows = (_card("down" if row < rules.face_down else None) for row in range(rules.depth))
    return make(
        "span",
        *label(_("Foundations")),
        make("span", *foundations, *[icon("down")] * rules.takeback),
        make("span", *_copies(make("span", *rows), rules.columns)),
        *label(_("Columns")),
        make(
            "span",
            *label(_("Waste")) if labelled else [_run(rules)],
            _card("empty"),
            _card("down"),
            *[icon("undo")] * rules.redeals,
            *label(_("Stock")),
        ),
        class_="diagram",
        aria_hidden=None if labelled else "true",
    )


def _run(rules: Rules) -> Element:
    """Three cards in sequence. A frame holds those that move together."""
    suits = _SUITS_OF_A_RUN[rules.build]
    cards = [make("span", rank, data_suit=suit) for rank, suit in zip("987", suits, strict=True)]
    staying = 0 if rules.groups else len(cards) - 1
    return make("span", *cards[:staying], make("u", *cards[staying:]), class_="run")


def _card(kind: str | None) -> Element:
    return make("i", class_=kind)


def _copies(element: Element, count: int) -> list[Element]:
    return [element.cloneNode(True) for _copy in range(count)]
