"""The catalogue lists the deals known to be winnable. The page imports it without the search."""

from datetime import date
from enum import StrEnum
from functools import cache
from pathlib import Path

from game.engine.rules import CLASSIC
from game.engine.starts import Start
from game.solver.data_files import DATA, read_rows

# solve() wins every listed deal within this many positions.
BUDGET = 20_000
# The daily list outlives this solver, so it takes only deals that are won with room to spare.
DAILY_BUDGET = BUDGET // 8

DAILY_FILE = DATA / "daily.txt"
WIN_RATES_FILE = DATA / "fair-win-rates.txt"
_FIRST_DAY = date(2026, 1, 1)


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Known(StrEnum):
    """A player is told a winnable deal's grade, or else that it is a deal of the day."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    DAILY = "daily"


def known_of(start: Start) -> Known | None:
    """Tell what is known of a deal. It follows from the number, however the deal was opened."""
    plain = start.rules.plain
    if grade := winnable_deals(plain.id).get(start.deal):
        return Known(grade)
    return Known.DAILY if plain is CLASSIC and start.deal in daily_deals() else None


def deals_file(game_id: str) -> Path:
    return DATA / f"{game_id}.txt"


@cache
def winnable_deals(game_id: str) -> dict[int, Grade]:
    """Give a game's winnable deals in ascending order, with their grades."""
    rows = read_rows(deals_file(game_id))
    return dict(sorted((int(word), Grade(grade)) for grade, *words in rows for word in words))


@cache
def daily_deals() -> tuple[int, ...]:
    return tuple(int(word) for row in read_rows(DAILY_FILE) for word in row)


def daily_deal(day: date) -> int:
    """Give the classic game's deal for a date. The list is frozen, and starts again at its end."""
    deals = daily_deals()
    return deals[(day - _FIRST_DAY).days % len(deals)]


def fair_win_rate(game_id: str) -> tuple[int, int] | None:
    """Give how many games the fair player won, and how many it played."""
    for name, won, played in read_rows(WIN_RATES_FILE):
        if name == game_id:
            return int(won), int(played)
    return None
