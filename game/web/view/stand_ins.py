"""Which card takes over which card's element, where unknown cards stand in for each other."""

from game.engine.cards import Card
from game.engine.position import Position
from game.player.places import Spot, named_piles


def successors(old: Position, new: Position) -> dict[Card, Card]:
    """For each card that is unknown in either position, the card of `old` that it replaces.

    Declaring a card swaps it with a stand-in elsewhere. Going by place keeps that out of sight.
    """
    loose = old.unknown | new.unknown
    before, after = _spots(old, loose), _spots(new, loose)
    in_place = {after.pop(spot): before.pop(spot) for spot in before.keys() & after.keys()}
    return in_place | dict(zip(after.values(), before.values(), strict=True))


def _spots(position: Position, cards: frozenset[Card]) -> dict[Spot, Card]:
    """The stock is listed from its top, the order in which it reaches the waste."""
    spots = {}
    for pile, held, _ in named_piles(position):
        depths = range(len(held))
        for depth in reversed(depths) if pile == "stock" else depths:
            if held[depth] in cards:
                spots[Spot(pile, depth)] = held[depth]
    return spots
