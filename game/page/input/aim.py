"""Which pile a dropped card was meant for."""

from collections.abc import Container, Mapping
from math import hypot
from typing import NamedTuple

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
    """A legal place that the finger is on or the card overlaps; else the pile under the finger."""
    reach = (card.right - card.left) * 0.45
    pointed = min(zones, key=lambda pile: zones[pile].distance(finger))
    if pointed in legal and not zones[pointed].distance(finger):
        return pointed
    near = [(zones[pile].distance(card.middle), pile) for pile in zones if pile in legal]
    if near and min(near)[0] <= reach:
        return min(near)[1]
    return pointed if zones[pointed].distance(finger) <= reach else None
