"""Decides what the player aimed at: the pile for a dropped card, or a card during a playback."""

from collections.abc import Container, Mapping
from math import hypot
from typing import NamedTuple

from game.engine.position import Position
from game.player.places import Spot, cards_in

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def shifted(self, right: float, down: float) -> "Box":
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def distance(self, point: Point) -> float:
        x, y = point
        return hypot(max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom))


def aimed_at(
    zones: Mapping[int, Box], legal: Container[int], finger: Point, card: Box
) -> int | None:
    """Prefer a legal place under the finger, then one near the card, then any near the finger."""
    reach = (card.right - card.left) * 0.45
    pointed = min(zones, key=lambda pile: zones[pile].distance(finger))
    if pointed in legal and not zones[pointed].distance(finger):
        return pointed
    near = [(zones[pile].distance(card.middle), pile) for pile in zones if pile in legal]
    if near and min(near)[0] <= reach:
        return min(near)[1]
    return pointed if zones[pointed].distance(finger) <= reach else None


def meant(shown: Position, seen: Spot, final: Position, landed: Spot | None) -> Spot | None:
    """Choose between the card `seen` under the finger and the one there once all have `landed`.

    A card in a pile that the playback leaves alone is meant, though the end may shift it. One
    that goes home anyway needs no tap, and the card beneath it was not asked for.
    """
    cards = cards_in(shown, seen.pile)
    if cards == cards_in(final, seen.pile):
        return seen
    goes_home = cards and any(cards[seen.depth] in pile for pile in final.foundations)
    return None if goes_home else landed
