"""A diagram is a small drawing of a game's layout, and of how its cards build and move."""

from game.engine.rules import Build, Rules
from game.page.contents import Tag, icon, tag
from game.player.places import FOUNDATIONS
from game.player.text.language import _

_SUITS_OF_A_RUN = {Build.SAME_SUIT: "SSS", Build.OTHER_COLOUR: "SHC", Build.OTHER_SUIT: "SCD"}


def diagram(rules: Rules, labelled: bool = False) -> Tag:
    def label(text: str) -> list[Tag]:
        return [tag("em", text)] if labelled else []

    foundations = [_card(None if rules.aces_start_home else "empty")] * len(FOUNDATIONS)
    rows = (_card("down" if row < rules.face_down else None) for row in range(rules.depth))
    return tag(
        "span",
        *label(_("Foundations")),
        tag("span", *foundations, *[icon("down")] * rules.takeback),
        tag("span", *[tag("span", *rows)] * rules.columns),
        *label(_("Columns")),
        tag(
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


def _run(rules: Rules) -> Tag:
    """Give the elements of a run of three cards, with a frame round those that move together."""
    suits = _SUITS_OF_A_RUN[rules.build]
    faces = zip("987", suits, strict=True)
    cards = [tag("span", rank, class_="named", data_suit=suit) for rank, suit in faces]
    staying = 0 if rules.groups else len(cards) - 1
    return tag("span", *cards[:staying], tag("u", *cards[staying:]), class_="run")


def _card(kind: str | None) -> Tag:
    return tag("i", class_=kind)
