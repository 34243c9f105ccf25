"""A position as a picture to post, in SVG and laid out like the table, and the same in words."""

from collections.abc import Iterator, Mapping
from math import ceil
from xml.etree.ElementTree import Element, register_namespace, tostring

from game.engine.cards import SUITS, Card, Pile, is_red
from game.engine.position import Position
from game.parts.deck import ACE_SIZE, CARD_H, CARD_W, INKS, PIP_PLACES, PIP_SIZE, SUIT_SHAPES
from game.player.text.language import _, ngettext
from game.player.text.wording import label, pile_name

EMBLEM = "emblem"

_SVG = "http://www.w3.org/2000/svg"
_PITCH, _MARGIN, _HEADER_H = 114, 36, 84
_STEP, _DOWN_STEP, _FAN_STEP, _WASTE_ROW = 38, 15, 34, 70
_FOUNDATIONS_TOP, _COLUMNS_TOP = 108, 292
_FEWEST_LANES = 10
# As in styles/theme.css.
_PAPER, _SHADED_PAPER, _GOLD, _TEXT = "#fffdf6", "#e9e6d6", "#f2c85b", "#f6f1e1"

register_namespace("", _SVG)


def svg(name: str, /, *children: Element, text: str = "", **attributes: object) -> Element:
    """An element. `font_size` stands for `font-size`."""
    named = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
    element = Element(f"{{{_SVG}}}{name}", named)
    element.extend(children)
    element.text = text
    return element


def snapshot(
    position: Position, title: str, address: str, art: Mapping[str, Element], fonts: str = ""
) -> str:
    """`art` holds the EMBLEM, and court figures under names such as QS. `fonts` is their CSS."""
    width = 2 * _MARGIN + _width_of(max(_FEWEST_LANES, len(position.columns)))
    columns = zip(position.columns, position.face_down, strict=True)
    longest = max(_offset(max(1, len(cards)) - 1, hidden) for cards, hidden in columns)
    stock_left = width - _MARGIN - CARD_W
    per_row = (stock_left - _PITCH - _MARGIN) // _FAN_STEP
    upper_rows = max(0, ceil((len(position.waste) - 1) / per_row) - 1)
    bottom = _COLUMNS_TOP + longest + CARD_H + 44 + upper_rows * _WASTE_ROW
    height = bottom + CARD_H + (52 if address else _MARGIN)
    picture = svg(
        "svg",
        svg("defs", svg("style", text=fonts), *_definitions(art)),
        svg("rect", width="100%", height="100%", fill="url(#felt)"),
        svg("rect", width="100%", height=_HEADER_H, fill="#0a2a1f"),
        svg("rect", y=_HEADER_H, width="100%", height=1.5, fill=_GOLD, opacity=0.4),
        _emblem(_MARGIN - 12, 3, 78),
        _words(title, _MARGIN + 72, 54, 34, "start"),
        _words(address, width - _MARGIN, height - 18, 20, "end"),
        *_foundations(position, (width - _width_of(len(position.foundations))) // 2),
        *_columns(position, (width - _width_of(len(position.columns))) // 2),
        *_waste(position.waste, stock_left - _PITCH, bottom, per_row),
        _at(stock_left, bottom, _back() if position.stock else _slot()),
        _words(str(len(position.stock)), stock_left + CARD_W // 2, bottom - 10, 24),
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        font_family="Headings,serif",
        font_weight=600,
        style="font-variant-numeric:lining-nums proportional-nums",
    )
    return tostring(picture, encoding="unicode")


def snapshot_text(position: Position, title: str) -> str:
    def row(name: str, cards: Pile, hidden: int = 0) -> str:
        down = [ngettext("{count} face down", "{count} face down", hidden)] if hidden else []
        return f"{name}: {', '.join([*down, *map(label, cards[hidden:])]) or '—'}."

    columns = enumerate(zip(position.columns, position.face_down, strict=True), 1)
    stock = ngettext("{count} card", "{count} cards", len(position.stock))
    rows = [
        f"{title}. " + _("The last card of each pile is free."),
        row(_("Foundations"), position.foundation_tops),
        *(row(pile_name(str(number)), *column) for number, column in columns),
        row(pile_name("waste"), position.waste),
        f"{pile_name('stock')}: {stock}.",
    ]
    return "\n".join(rows)


def _definitions(art: Mapping[str, Element]) -> Iterator[Element]:
    stops = svg("stop", stop_color="#1c7050"), svg("stop", offset=1, stop_color="#0f4c34")
    yield svg("radialGradient", *stops, id="felt", r=0.75, cy=0.4)
    circle = svg("circle", cx=0.5, cy=0.5, r=0.345)
    yield svg("clipPath", circle, id="round", clipPathUnits="objectBoundingBox")
    for suit, shape in SUIT_SHAPES.items():
        yield svg("symbol", svg("path", d=shape), id=f"suit-{suit}", viewBox="0 0 100 100")
    for name, drawing in art.items():
        yield svg("symbol", drawing, id=f"art-{name}")


def _width_of(lanes: int) -> int:
    return (lanes - 1) * _PITCH + CARD_W


def _foundations(position: Position, left: int) -> Iterator[Element]:
    for index, pile in enumerate(position.foundations):
        sign = svg("g", _pip(SUITS[index // 2], 50, 70, 48), fill=_GOLD, opacity=0.33)
        parts = [_face(pile[-1])] if pile else [_slot(), sign]
        yield _at(left + index * _PITCH, _FOUNDATIONS_TOP, *parts)


def _columns(position: Position, left: int) -> Iterator[Element]:
    for index, (cards, hidden) in enumerate(zip(position.columns, position.face_down, strict=True)):
        x = left + index * _PITCH
        yield _words(str(index + 1), x + CARD_W // 2, _COLUMNS_TOP - 10, 20)
        yield _at(x, _COLUMNS_TOP, _slot())
        for depth, card in enumerate(cards):
            face = _face(card) if depth == len(cards) - 1 else _buried(card, _paper(), 50, 19)
            yield _at(x, _COLUMNS_TOP + _offset(depth, hidden), _back() if depth < hidden else face)


def _offset(depth: int, hidden: int) -> int:
    return min(depth, hidden) * _DOWN_STEP + max(0, depth - hidden) * _STEP


def _waste(cards: Pile, left: int, top: int, per_row: int) -> Iterator[Element]:
    """Draw one path that turns at each edge and ends on its top card, at `left` and `top`."""
    yield _at(left, top, _slot())
    for index, card in enumerate(cards[:-1]):
        row, along = divmod(len(cards) - 2 - index, per_row)
        steps = per_row - along if row % 2 else along + 1
        # In an upper row, only the card at the turn reaches down to the row below.
        size = (_FAN_STEP, _WASTE_ROW + (-7 if along else 9)) if row else (CARD_W, CARD_H)
        face = _buried(card, _paper(_SHADED_PAPER, *size), 17, 46)
        yield _at(left - steps * _FAN_STEP, top - row * _WASTE_ROW, face)
    if cards:
        yield _at(left, top, _face(cards[-1]))
    else:
        yield _words(pile_name("waste"), left + CARD_W // 2, top + 76, 22)


def _face(card: Card) -> Element:
    suit = SUITS[card.suit]
    corner = svg("g", _rank(card, 14, 24, 25), _pip(suit, 14, 35, 13))
    if card.rank in PIP_PLACES:
        size = PIP_SIZE if card.rank > 1 else ACE_SIZE
        pips = ((_pip(suit, x, y, size), x, y) for x, y in PIP_PLACES[card.rank])
        middle = [_turned(pip, x, y) if y > CARD_H / 2 else pip for pip, x, y in pips]
    else:
        middle = [svg("use", href=f"#art-{card}", width=CARD_W, height=CARD_H)]
    other_corner = _turned(corner, CARD_W // 2, CARD_H // 2)
    return svg("g", _paper(), *middle, corner, other_corner, fill=_ink(card))


def _buried(card: Card, paper: Element, pip_x: int, pip_y: int) -> Element:
    index = _rank(card, 17, 29, 29), _pip(SUITS[card.suit], pip_x, pip_y, 22)
    return svg("g", paper, *index, fill=_ink(card))


def _ink(card: Card) -> str:
    return INKS["red" if is_red(card.suit) else "black"]


def _rank(card: Card, x: int, y: int, size: int) -> Element:
    rank = label(card)[:-1]
    return svg("text", text=rank, x=x, y=y, font_size=size, letter_spacing=-1, text_anchor="middle")


def _pip(suit: str, x: int, y: int, size: int) -> Element:
    return svg("use", href=f"#suit-{suit}", x=x - size / 2, y=y - size / 2, width=size, height=size)


def _back() -> Element:
    panel = svg("rect", x=5, y=5, width=90, height=130, rx=4, fill="#8a1f33")
    border = svg("rect", x=9, y=9, width=82, height=122, rx=2, fill="none", stroke=_GOLD)
    return svg("g", _paper(), panel, border, _emblem(-3, 17, 106))


def _emblem(x: int, y: int, size: int) -> Element:
    emblem = svg("use", href=f"#art-{EMBLEM}", x=x, y=y, width=size, height=size)
    return svg("g", emblem, clip_path="url(#round)")


def _paper(colour: str = _PAPER, width: int = CARD_W, height: int = CARD_H) -> Element:
    return svg("rect", width=width, height=height, rx=7, fill=colour, stroke="#1c2a2299")


def _slot() -> Element:
    return svg("rect", width=CARD_W, height=CARD_H, rx=7, fill="#00000022", stroke="#f2c85b55")


def _at(x: int, y: int, *parts: Element) -> Element:
    return svg("g", *parts, transform=f"translate({x} {y})")


def _turned(part: Element, x: int, y: int) -> Element:
    return svg("g", part, transform=f"rotate(180 {x} {y})")


def _words(text: str, x: int, y: int, size: int, anchor: str = "middle") -> Element:
    return svg("text", text=text, x=x, y=y, font_size=size, fill=_TEXT, text_anchor=anchor)
