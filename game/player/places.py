"""Where each card lies, under the names that the page gives to piles."""

from collections.abc import Iterator
from string import ascii_letters
from typing import NamedTuple

from game.engine.cards import Pile
from game.engine.moves import HOME, STOCK, WASTE, Move
from game.engine.position import Position

FOUNDATIONS = tuple(f"f{number}" for number in range(1, 9))


class Spot(NamedTuple):
    """A card by its pile's name and its depth from the bottom; -1 is the bare slot."""

    pile: str
    depth: int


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
    pile = {STOCK: "stock", WASTE: "waste"}.get(move.source, str(move.source + 1))
    return Spot(pile, len(cards_in(position, pile)) - move.size)


def target_spot(position: Position, move: Move) -> Spot:
    if move.target != HOME:
        return top_spot(position, "waste" if move.target == WASTE else str(move.target + 1))
    foundation = position.foundation_for(position.pile(move.source)[-1])
    return top_spot(position, FOUNDATIONS[foundation or 0])


def picture(position: Position) -> str:
    """The visible cards in short, for painting before Python starts; see docs/formats.md."""
    *piles, (_, stock, _) = named_piles(position)
    fields = [
        "_" * hidden + "".join([ascii_letters[card.face] for card in cards[hidden:]])
        for _, cards, hidden in piles
    ]
    return ".".join([*fields, str(len(stock))])


def waste_room(waste: int) -> int:
    """How many buried cards the strip is laid out for. It grows in steps, so cards stay put."""
    return max(16, -(-(waste - 1) // 8) * 8)
