"""Measures the fair player, its chance and its reviews, on one core."""

import argparse
import gc
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from time import process_time

from tqdm import tqdm

from game.engine.history import Game
from game.engine.rules import CLASSIC, GAMES, Rules
from game.solver.catalogue import Grade, Known, daily_deals
from game.solver.coach.appraisal import Appraisal
from game.solver.coach.hint import hint
from game.solver.search.weights import FAIR
from tools.bench.casual import accuracy, advice, blame, mistakes
from tools.bench.solver import share
from tools.fit.games import FairGame, fair_games
from tools.fit.shifts import GRADED_GAMES, HELD_OUT, HOUSE_GAMES, catalogue_deals
from tools.samples import MID_GAMES

_FAIR_DEALS = range(1, 1001)
_OTHER_DEALS = range(1, 101)
_BANDS = 0.0, 0.05, 0.15, 0.3, 0.5, 0.7, 0.9, 1.01
_DAILY_DEALS, _HOUSE_DEALS = 104, range(1, 81)
_EARLY_CARDS = 8


def fair(folder: Path) -> None:
    """The fair player's wins in the classic game, and how well the chance foretold them."""
    told = _foretold(CLASSIC, _FAIR_DEALS, folder)
    for low, high in pairwise(_BANDS):
        if band := [(chance, won) for chance, won in told if low <= chance < high]:
            said, wins = fmean(chance for chance, _ in band), sum(won for _, won in band)
            print(f"  said {said:.1%}: won {share(wins, len(band))}")


def other_games(folder: Path) -> None:
    for rules in GAMES.values():
        if rules is not CLASSIC:
            _foretold(rules, _OTHER_DEALS, folder)


def known_deals(folder: Path) -> None:
    """The chance of a deal of each grade and of the day, and under each house rule."""
    for grade in Grade:
        deals = [number for number in catalogue_deals(CLASSIC, grade) if number in _FAIR_DEALS]
        _calibration(grade, fair_games(CLASSIC, deals, FAIR, folder), Known(grade))
    daily = fair_games(CLASSIC, daily_deals()[:_DAILY_DEALS], FAIR, folder)
    _calibration("deals of the day", daily, Known.DAILY)
    for rules in HOUSE_GAMES:
        _calibration(rules.id, fair_games(rules, _HOUSE_DEALS, FAIR, folder), None)
    for grade in Grade:
        games: list[FairGame] = []
        for rules in GRADED_GAMES:
            games += fair_games(rules, catalogue_deals(rules, grade)[:HELD_OUT], FAIR, folder)
        _calibration(f"{grade}, in other games", games, Known(grade))


def _calibration(name: str, played: Iterable[FairGame], known: Known | None) -> None:
    games = list(played)
    early = fmean(_chance_at(g, len(g.start.stock) - _EARLY_CARDS, known) for g in games)
    half = fmean(_chance_at(g, len(g.start.stock) // 2, known) for g in games)
    print(
        f"{name}: said {early:.1%} after {_EARLY_CARDS} cards and {half:.1%} at half the stock; "
        f"won {share(sum(game.is_won for game in games), len(games))}",
        flush=True,
    )


def _foretold(rules: Rules, numbers: range, folder: Path) -> list[tuple[float, bool]]:
    """Each game's chance with half the stock turned, and its result. Prints their summary."""
    games = list(fair_games(rules, numbers, FAIR, folder))
    told = [
        (_chance_at(game, len(game.start.stock) // 2), game.is_won)
        for game in tqdm(games, leave=False)
    ]
    wins, said = sum(won for _, won in told), fmean(chance for chance, _ in told)
    brier, rate = fmean((chance - won) ** 2 for chance, won in told), wins / len(told)
    print(
        f"{rules.id}: the fair player won {share(wins, len(told))}; with half the stock turned, "
        f"said {said:.1%}, Brier score {brier:.3f}, {rate * (1 - rate):.3f} unaided",
        flush=True,
    )
    return told


def _chance_at(game: FairGame, left: int, known: Known | None = None) -> float:
    """When the stock first has so many cards left."""
    position = game.start
    for move in game.moves:
        position = position.after(move)
        if len(position.stock) == left:
            break
    return Appraisal(position, known).chance


def hints() -> None:
    times = []
    for record in MID_GAMES:
        position, started = Game.from_record(record).position, process_time()
        hint(position)
        times.append(1000 * (process_time() - started))
    print(f"a hint in {len(times)} mid-games: median {median(times):.0f} ms, most {max(times):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    whole_games = {row.__name__: row for row in (fair, known_deals, other_games)}
    others = {row.__name__: row for row in (blame, advice, mistakes, accuracy, hints)}
    names = [*whole_games, *others]
    parser.add_argument("--only", action="append", choices=names, help="default: all")
    parser.add_argument("--folder", type=Path, help="to keep the fair player's games in")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for name in options.only or names:
            if name in others:
                others[name]()
            else:
                whole_games[name](options.folder or Path(scratch))


if __name__ == "__main__":
    gc.set_threshold(100_000)  # a search makes many objects and little garbage
    main()
