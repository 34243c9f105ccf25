"""This module turns a position's cost into the chance that the fair player wins from it.

Each game has a *curve*, by which the log odds of a win are a base plus a slope times the cost. A
house rule, or knowing that the deal is winnable, adds a *shift*. `make fit` writes the numbers.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import exp

from game.engine.cards import CARDS
from game.engine.position import Position
from game.engine.rules import CLASSIC, HouseRule
from game.solver.catalogue import Known
from game.solver.data_files import DATA, read_rows
from game.solver.masks import UNSEEN

CHANCES_FILE, SHIFTS_FILE = DATA / "chances.txt", DATA / "chance-shifts.txt"
# A curve is fitted at these shares of the stock left, and runs straight between them.
KNOTS = (0.0, 0.08, 0.25, 0.5, 0.75, 1.0)
SHIFT_KNOTS = (0.0, 0.25, 0.6, 1.0)
LATE = "late"  # the row, shared by all games, that corrects a curve by trial searches
_COST_UNIT = 1_000_000
# Only a proof is ever certain.
_LEAST, _MOST = 0.001, 0.999


def curve_name(position: Position) -> str:
    """Name the position's curve: that of the game without house rules, and of its pass."""
    plain = position.rules.plain
    return plain.id + ("/2" if plain.redeals and position.is_second_pass else "")


def terms(turn_end: Position, cost: int) -> list[float]:
    """Give the inputs that a curve's fitted numbers multiply to make the log odds."""
    shares = _shares(turn_end, KNOTS)
    face_down = sum(column.count(UNSEEN) for column in turn_end.columns)
    return [*shares, *(share * cost / _COST_UNIT for share in shares), face_down]


def shift_names(position: Position, known: Known | None) -> list[str]:
    """Name the shifts that apply: each house rule's, and a known deal's in its first pass."""
    rules, is_second_pass = position.rules, position.is_second_pass
    names = [f"{r}/2" if r is HouseRule.REDEAL and is_second_pass else r for r in rules.house]
    if known and not is_second_pass:
        names.append(known if rules.plain is CLASSIC else f"other/{known}")
    return names


def shift_terms(turn_end: Position, log_odds: float) -> list[float]:
    """List the values that a shift's bases and slopes multiply, given the curve's log odds."""
    shares = _shares(turn_end, SHIFT_KNOTS)
    return [*shares, *(share * log_odds for share in shares)]


def late_terms(log_odds: float, share_won: float) -> list[float]:
    """List the values that the numbers of the `LATE` row multiply."""
    return [1, log_odds, share_won]


def chance_at(
    turn_end: Position, cost: int, known: Known | None = None, share_won: float | None = None
) -> float:
    """Give the chance at a position whose next card is about to show."""
    log_odds = _weighed(curve_name(turn_end), terms(turn_end, cost))
    shifted = shift_terms(turn_end, log_odds)
    log_odds += sum(_weighed(name, shifted) for name in shift_names(turn_end, known))
    if share_won is not None:
        log_odds = _weighed(LATE, late_terms(log_odds, share_won))
    return round(min(_MOST, max(_LEAST, 1 / (1 + exp(min(50, -log_odds))))), 3)


def _shares(position: Position, knots: Sequence[float]) -> list[float]:
    """Weigh the knots: the two on either side of the share of the stock left get 1 together."""
    rules = position.rules
    dealt = rules.columns * rules.depth + len(position.foundations) * rules.aces_start_home
    left = min(1, len(position.stock) / (len(CARDS) - dealt))
    shares = [0.0] * len(knots)
    for index, (low, high) in enumerate(pairwise(knots)):
        if low <= left <= high:
            along = (left - low) / (high - low)
            shares[index : index + 2] = 1 - along, along
    return shares


def _weighed(name: str, values: list[float]) -> float:
    return sum(number * value for number, value in zip(fitted_rows()[name], values, strict=True))


@cache
def fitted_rows() -> dict[str, list[float]]:
    rows = read_rows(CHANCES_FILE) + read_rows(SHIFTS_FILE)
    return {name: list(map(float, row)) for name, *row in rows}
