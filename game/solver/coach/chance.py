"""The chance that the fair player wins, from a position's cost. `make fit` writes the curves."""

from functools import cache
from itertools import pairwise
from math import exp
from typing import NamedTuple

from game.engine.cards import CARDS
from game.engine.position import Position
from game.solver.data_files import DATA, read_rows
from game.solver.masks import UNSEEN

CHANCES_FILE = DATA / "chances.txt"
# A curve is fitted at these shares of the stock left, and runs straight between them.
KNOTS = (0.0, 0.08, 0.25, 0.5, 0.75, 1.0)
_COST_UNIT = 1_000_000
# Only a search is ever certain.
_LEAST, _MOST = 0.001, 0.999


class Curve(NamedTuple):
    """The log-odds of a win are the sum of these numbers, each times its term."""

    bases: tuple[float, ...]  # at each knot
    slopes: tuple[float, ...]  # at each knot, for a unit of cost
    face_down: float  # for each such card


def curve_name(position: Position) -> str:
    """House rules share the plain game's curve. Its own second pass has another."""
    plain = position.rules.plain
    return plain.id + ("/2" if plain.redeals and position.is_second_pass else "")


def terms(seen: Position, cost: int) -> list[float]:
    """What multiplies each number of a curve, for a position whose next card is about to show."""
    rules = seen.rules
    dealt = rules.columns * rules.depth + len(seen.foundations) * rules.aces_start_home
    left = min(1, len(seen.stock) / (len(CARDS) - dealt))
    shares = [0.0] * len(KNOTS)
    for index, (low, high) in enumerate(pairwise(KNOTS)):
        if low <= left <= high:
            along = (left - low) / (high - low)
            shares[index : index + 2] = 1 - along, along
    face_down = sum(column.count(UNSEEN) for column in seen.columns)
    return [*shares, *(share * cost / _COST_UNIT for share in shares), face_down]


def chance_at(seen: Position, cost: int) -> float:
    bases, slopes, face_down = curves()[curve_name(seen)]
    numbers = *bases, *slopes, face_down
    log_odds = sum(a * b for a, b in zip(numbers, terms(seen, cost), strict=True))
    return round(min(_MOST, max(_LEAST, 1 / (1 + exp(min(50, -log_odds))))), 3)


def curve_of(numbers: list[float]) -> Curve:
    knots = len(KNOTS)
    return Curve(tuple(numbers[:knots]), tuple(numbers[knots:-1]), numbers[-1])


@cache
def curves() -> dict[str, Curve]:
    return {name: curve_of(list(map(float, row))) for name, *row in read_rows(CHANCES_FILE)}
