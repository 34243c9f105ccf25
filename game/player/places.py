"""Where each card lies, under the names that the page gives to piles."""

from collections.abc import Iterable, Iterator
from math import ceil
from string import ascii_letters
from typing import NamedTuple

from game.engine.cards import CARDS, Card, Pile
from game.engine.moves import HOME, STOCK, WASTE, Move
from game.engine.position import Position

FOUNDATIONS = tuple(f"f{number}" for number in range(1, 9))
SIX = 6  # a row of the waste holds whole sixes, so only every sixth card can change its row
Placing = dict[str, str | None]  # None for an attribute that is absent


class Spot(NamedTuple):
    """A card by its pile's name and its depth from the bottom; -1 is the bare slot."""

    pile: str
    depth: int


def selector_of(spot: Spot) -> str:
    if spot.depth < 0:
        return f'[data-slot="{spot.pile}"]'
    return f'.card[data-pile="{spot.pile}"][data-index="{spot.depth}"]'


def named_piles(position: Position) -> Iterator[tuple[str, Pile, int]]:
    """Each pile's name, its cards and how many of them lie face down."""
    for name, foundation in zip(FOUNDATIONS, position.foundations, strict=True):
        yield name, foundation, 0
    for index, column in enumerate(position.columns):
        yield str(index + 1), column, position.face_down[index]
    yield "waste", position.waste, 0
    yield "stock", position.stock, len(position.stock)


def cards_in(position: Position, pile: str) -> Pile:
    if pile in FOUNDATIONS:
        return position.foundations[FOUNDATIONS.index(pile)]
    return position.stock if pile == "stock" else position.pile(pile_number(pile))


def top_spot(position: Position, pile: str) -> Spot:
    return Spot(pile, len(cards_in(position, pile)) - 1)


def pile_number(pile: str) -> int:
    """The engine's number for a pile."""
    if pile.isdigit():
        return int(pile) - 1
    return {"stock": STOCK, "waste": WASTE}.get(pile, HOME)


def source_spot(position: Position, move: Move) -> Spot:
    if move.taken is not None:
        return top_spot(position, FOUNDATIONS[position.foundation_under(move.taken) or 0])
    pile = {STOCK: "stock", WASTE: "waste"}.get(move.source, str(move.source + 1))
    return Spot(pile, len(cards_in(position, pile)) - move.size)


def target_spot(position: Position, move: Move) -> Spot:
    if move.target != HOME:
        return top_spot(position, "waste" if move.target == WASTE else str(move.target + 1))
    foundation = position.foundation_for(position.pile(move.source)[-1])
    return top_spot(position, FOUNDATIONS[foundation or 0])


def moved_cards(positions: Iterable[Position], moves: Iterable[Move]) -> list[Card]:
    """The cards that the moves carry, each in the position before it."""
    pairs = zip(positions, moves, strict=False)
    return [card for before, move in pairs for card in before.moved_cards(move)]


def picture(position: Position) -> str:
    """The visible cards in short, for painting before Python starts; see docs/formats.md."""
    *piles, _stock = named_piles(position)
    return "1".join(
        "0" * hidden + "".join([ascii_letters[card.face] for card in cards[hidden:]])
        for _, cards, hidden in piles
    )


def slot_style(pile: str) -> str:
    """A pile's place among those of its kind, for styles/layout/."""
    number = pile.removeprefix("f")
    return f"--place:{int(number) - 1 if number.isdigit() else 0}"


def table_style(position: Position) -> str:
    """The counts that styles/layout/ lays the whole table out by."""
    longest = max(map(len, position.columns))
    sixes = ceil(len(position.waste[:-1]) / SIX)
    return f"--columns:{len(position.columns)};--longest:{longest};--sixes:{sixes}"


def has_turned(position: Position) -> bool:
    """Tell whether any card has left the stock."""
    rules = position.rules
    dealt = rules.columns * rules.depth + (len(FOUNDATIONS) if rules.aces_start_home else 0)
    return bool(position.waste) or len(position.stock) < len(CARDS) - dealt


def waste_depth(index: int, length: int) -> int:
    """Count the covered cards that lie over one in the waste.

    The count is rounded down to sixes, so that a turn changes it for few cards. Only that of the
    oldest is exact, since it tells where the path ends.
    """
    depth = length - 2 - index
    return depth - depth % SIX if index else depth


def placings(pile: str, cards: Pile, hidden: int, indices: Iterable[int] = ()) -> Iterator[Placing]:
    """The attributes that lay out a pile's cards: those at `indices`, or else all."""
    style = slot_style(pile)
    if pile.isdigit():
        style += f";--n:{len(cards)};--down:{hidden}"
    is_squared = pile == "stock" or pile in FOUNDATIONS
    for index in indices or range(len(cards)):
        above = len(cards) - 1 - index
        depth = f";--depth:{waste_depth(index, len(cards))}" if pile == "waste" and above else ""
        yield {
            "data-pile": pile,
            "data-index": str(index),
            "data-card": str(cards[index]) if index >= hidden else None,
            "data-buried": "" if not is_squared and above and index >= hidden else None,
            "data-covered": "" if is_squared and above > 1 else None,
            "style": f"{style}{depth};--i:{index}",
        }


def first_face_up(position: Position, pile: str) -> int:
    """The index at which a pile's face-up cards begin."""
    if pile.isdigit():
        return position.face_down[pile_number(pile)]
    return len(position.stock) if pile == "stock" else 0


def is_face_up(position: Position, spot: Spot) -> bool:
    return spot.depth >= first_face_up(position, spot.pile)
