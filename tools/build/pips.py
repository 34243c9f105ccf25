"""The styles that differ by suit and rank: each suit's ink and sign, each rank's index and pips.

A sign is an image in its ink. A mask could take the ink from the text, but a mask for every sign
makes each frame dearer.
"""

from urllib.parse import quote
from xml.etree.ElementTree import tostring

from game.engine.cards import RANKS, SUITS
from game.parts.deck import ACE_SIZE, CARD_H, INKS, PIP_PLACES, PIP_SIZE, SUIT_SHAPES
from game.parts.snapshot import svg

# The second selector finds the sample in the settings.
_FOUR_BY_COLOUR = "[data-colours=four] [data-by-colour],[data-by-colour] [data-colours=four]"
# The suits' inks, in the order of SUITS, under each setting.
_SCHEMES = {
    ":root,[data-colours=two]": ("black", "black", "red", "red"),
    "[data-colours=four]:is(:root,*)": ("green", "black", "red", "blue"),
    # Where a card goes on the other colour, they are two cold inks and two warm ones.
    _FOUR_BY_COLOUR: ("blue", "black", "red", "orange"),
}
_RUSSIAN = {"A": "Т", "J": "В", "Q": "Д", "K": "К"}
_PLAIN = '<>/=": ()'  # these need no escape in a quoted address
_LARGE_CARD = "@container card (min-width:64px)"  # as in styles/cards/faces.css


def pip_styles() -> str:
    schemes = [f"{where}{{{_inks(inks)}}}" for where, inks in _SCHEMES.items()]
    suits = [_suit(number, suit) for number, suit in enumerate(SUITS)]
    ranks = [_index(rank, rank.replace("T", "10")) for rank in RANKS]
    russian = ["[data-indices=russian] " + _index(rank, sign) for rank, sign in _RUSSIAN.items()]
    pips = [_pips(rank) for rank in PIP_PLACES]
    return "".join([*schemes, *suits, *ranks, *russian, _LARGE_CARD, "{", *pips, "}"])


def _inks(names: tuple[str, ...]) -> str:
    return "".join(
        f"--ink-{suit}:{INKS[name]};--pip-{suit}:{_sign(suit, name, 0)};"
        f"--turned-{suit}:{_sign(suit, name, 180)};"
        for suit, name in zip(SUITS, names, strict=True)
    )


def _sign(suit: str, ink: str, degrees: int) -> str:
    shape = svg("path", d=SUIT_SHAPES[suit], fill=INKS[ink], transform=f"rotate({degrees} 50 50)")
    image = tostring(svg("svg", shape, viewBox="0 0 100 100"), encoding="unicode")
    return f"url('data:image/svg+xml,{quote(image, safe=_PLAIN)}')"


def _suit(number: int, suit: str) -> str:
    slots = f"[data-slot=f{2 * number + 1}],[data-slot=f{2 * number + 2}]"
    return (
        f"[data-card$={suit}],[data-suit={suit}],{slots}"
        f"{{--ink:var(--ink-{suit});--pip:var(--pip-{suit});--turned:var(--turned-{suit})}}"
    )


def _index(rank: str, sign: str) -> str:
    return f'[data-card^="{rank}"]{{--rank:"{sign}"}}'


def _pips(rank: int) -> str:
    """On a card, 1em is its width."""
    size, places = PIP_SIZE if rank > 1 else ACE_SIZE, PIP_PLACES[rank]
    images = ",".join("var(--turned)" if y > CARD_H / 2 else "var(--pip)" for _, y in places)
    corners = ",".join(f"{(x - size / 2) / 100}em {(y - size / 2) / 100}em" for x, y in places)
    return (
        f'.card[data-card^="{RANKS[rank - 1]}"]{{background-image:{images};'
        f"background-position:{corners};background-size:{size / 100}em}}"
    )
