"""Plays, fits and writes the fair player's weights, the chances, their shifts and the win rates."""

import argparse
import gc
from collections.abc import Iterator, Sequence
from math import sqrt
from pathlib import Path

import numpy as np

from game.engine.rules import CLASSIC, GAMES
from game.solver.catalogue import WIN_RATES_FILE
from game.solver.coach.chance import CHANCES_FILE, SHIFTS_FILE, fitted_rows
from game.solver.data_files import DATA
from game.solver.search.weights import FAIR_FILE, Weights, read_weights, weights_text
from tools.fit.chances import CURVES_HEADING, fit_chances, rows_text
from tools.fit.features import Floats
from tools.fit.games import FairGame, fair_games
from tools.fit.shifts import SHIFTS_HEADING, fit_shifts, shifted_games
from tools.fit.weights import refit

# Each seed has its own deals, far from those of the benchmarks.
_DEALS_PER_SEED = 10**9
_GAMES, _SPOILT_GAMES, _PAIRS = 0, 10**8, 2 * 10**8
_CLASSIC_SHARE = 5  # it is played so many times as often as each other game
_SURE = 1.0  # new weights must win more games by this many standard errors


def _deals(options: argparse.Namespace, first: int, count: int) -> range:
    first += options.seed * _DEALS_PER_SEED
    return range(first, first + count)


def _better_weights(weights: Weights, round_: int, options: argparse.Namespace) -> Weights:
    """One round: refit, then let the old and the new weights play the same deals."""
    numbers = _deals(options, _PAIRS + round_ * options.deals, options.deals)
    rival, lessons = refit(weights, numbers, options.folder)
    duel = _deals(options, _GAMES, _CLASSIC_SHARE * options.games)
    old, new = (
        [game.is_won for game in fair_games(CLASSIC, duel, player, options.folder)]
        for player in (weights, rival)
    )
    differing = sum(one != other for one, other in zip(old, new, strict=True))
    is_better = sum(new) - sum(old) > _SURE * sqrt(differing)
    print(
        f"round {round_ + 1}: {lessons} pairs with one winner; of {len(duel)} deals the old "
        f"weights won {sum(old)} and the new {sum(new)}: {'taken' if is_better else 'dropped'}"
    )
    return rival if is_better else weights


def _curves(weights: Weights, options: argparse.Namespace) -> tuple[dict[str, Floats], str]:
    """Each game's curve, and the text of the win rates."""
    rates = []

    def games() -> Iterator[FairGame]:
        for rules in GAMES.values():
            count = options.games * (_CLASSIC_SHARE if rules is CLASSIC else 1)
            won = 0
            for game in fair_games(rules, _deals(options, _GAMES, count), weights, options.folder):
                won += game.is_won
                yield game
            rates.append(f"{rules.id} {won} {count}\n")
            print(f"{rules.id}: won {won} of {count}", flush=True)
            spoilt = _deals(options, _SPOILT_GAMES, count // 2)
            yield from fair_games(rules, spoilt, weights, options.folder, spoilt=True)

    return fit_chances(games(), weights), "".join(rates)


def _shifts_text(weights: Weights, curves: dict[str, Floats], options: argparse.Namespace) -> str:
    first = _deals(options, _GAMES, 1).start
    games = shifted_games(first, options.shifted, weights, options.folder)
    return rows_text(SHIFTS_HEADING, fit_shifts(games, weights, curves))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit", description=__doc__)
    parser.add_argument("--rounds", type=int, default=1, help="of new weights; 0 keeps them")
    parser.add_argument("--deals", type=int, default=500, help="to draw a round's pairs from")
    parser.add_argument("--games", type=int, default=200, help="of each kind, for the chances")
    parser.add_argument("--shifted", type=int, default=100, help="games under each house rule")
    parser.add_argument("--only-shifts", action="store_true", help="keep the weights and curves")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path("build/fit"), help="to resume from")
    parser.add_argument("--out", type=Path, default=DATA, help="default: the game's data")
    options = parser.parse_args(arguments)
    if min(options.deals, options.games, options.shifted, options.seed, options.rounds + 1) < 1:
        parser.error("--rounds must be at least 0, and the other numbers at least 1")

    weights = read_weights(FAIR_FILE)
    texts = {}
    if options.only_shifts:
        curves = {name: np.array(row) for name, row in fitted_rows().items()}
    else:
        for round_ in range(options.rounds):
            weights = _better_weights(weights, round_, options)
        curves, texts[WIN_RATES_FILE] = _curves(weights, options)
        texts[CHANCES_FILE] = rows_text(CURVES_HEADING, curves)
        texts[FAIR_FILE] = weights_text(weights)
    texts[SHIFTS_FILE] = _shifts_text(weights, curves, options)
    # Written together, so that a stopped run never leaves chances that belong to other weights.
    for path, text in texts.items():
        (options.out / path.name).write_text(text, encoding="ascii")


if __name__ == "__main__":
    gc.set_threshold(100_000)  # a search makes many objects and little garbage
    main()
