"""Contents say, as plain data, what the page's elements hold. static/boot/fill.js writes them.

`Contents` maps a selector to a text, to a list of children, or to a dict of attributes, which may
have `children` too. An attribute that is None or False is absent. Text always stays text.
"""

from collections.abc import Mapping, Sequence

from game.engine.cards import SUITS
from game.player.text.wording import LABEL, SUIT_SIGNS

Tag = dict[str, object]
Contents = dict[str, str | Sequence[Tag | str] | Mapping[str, object]]


def tag(name: str, /, *children: Tag | str, **attributes: object) -> Tag:
    """Describe an element. `data_action` stands for `data-action`, and `class_` for `class`."""
    named = {key.strip("_").replace("_", "-"): value for key, value in attributes.items()}
    return {"tag": name, "children": children, **named}


def button(action: str, value: object, *children: Tag | str, **attributes: object) -> Tag:
    return tag("button", *children, data_action=action, value=str(value), **attributes)


def icon(name: str) -> Tag:
    """Describe an icon, drawn from the page's symbol `i-<name>`."""
    return tag("svg", tag("use", href=f"#i-{name}"))


def shown_if(condition: object) -> dict[str, object]:
    return {"hidden": not condition}


def with_suits(text: str) -> list[Tag | str]:
    """Split a text so that each card's label is drawn like the card's corner."""
    parts: list[Tag | str] = []
    pieces = iter(LABEL.split(text))
    for plain in pieces:
        parts.append(plain)
        if rank := next(pieces, ""):
            suit = SUITS[SUIT_SIGNS.index(next(pieces))]
            parts.append(tag("span", rank, class_="named", data_suit=suit))
    return parts
