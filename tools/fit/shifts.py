"""Fits how a known deal and each house rule shift a plain game's curve."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.engine.rules import CLASSIC, GAMES, HouseRule, Rules
from game.solver.catalogue import BUDGET, DAILY_BUDGET, Grade, Known, winnable_deals
from game.solver.coach.chance import SHIFT_KNOTS, curve_name, shift_names, shift_terms, terms
from game.solver.search.weights import Weights
from tools.catalogue import graded, wins
from tools.fit.chances import SAMPLE_WEIGHT, sampled_ends
from tools.fit.features import Floats
from tools.fit.games import FairGame, fair_games
from tools.fit.journal import folder_of, journalled
from tools.fit.regression import regress

# The classic with groups is Josephine, which has a curve of its own.
HOUSE_GAMES = (
    GAMES["maria"].with_house([HouseRule.GROUPS]),
    CLASSIC.with_house([HouseRule.REDEAL]),
    CLASSIC.with_house([HouseRule.TAKEBACK]),
)
# All the other games share one shift for each grade. These are lost often enough to show it.
GRADED_GAMES = tuple(
    GAMES[name]
    for name in ("josephine", "streets", "maria", "forty-and-eight", "rank-and-file", "emperor")
)
HELD_OUT = 30  # the first deals of each grade in their catalogues are left for the benchmark
# For each game under a house rule: classic deals to grade, and games for each deal of another.
_CLASSIC_DEALS, _GAMES_PER_OTHER_DEAL = 6, 4
# How far a shift's bases and slopes may be expected to lie from its prior, and from each other.
_BASE_SPREAD, _SLOPE_SPREAD, _BASE_STEP, _SLOPE_STEP = 2.5, 0.25, 0.8, 0.15
_FIXED = 1e9  # the stiffness of a number that is not to move
SHIFTS_HEADING = f"# shift; bases, then slopes on the log odds, at {SHIFT_KNOTS} of the stock\n"


class Sample(NamedTuple):
    terms: list[float]
    log_odds: float  # by the plain curve
    is_won: bool


def shifted_games(
    first: int, count: int, weights: Weights, folder: Path
) -> Iterator[tuple[FairGame, list[Known | None]]]:
    """`count` games under each house rule, then winnable deals with what might be known of them."""
    for rules in HOUSE_GAMES:
        for game in fair_games(rules, range(first, first + count), weights, folder):
            yield game, [None]
    yield from _known_games(CLASSIC, range(first, first + _CLASSIC_DEALS * count), weights, folder)
    for rules in GRADED_GAMES:
        numbers = range(first, first + count // _GAMES_PER_OTHER_DEAL)
        yield from _known_games(rules, numbers, weights, folder)
    # So few deals set the medium grade's shift too high, so the catalogue adds to them.
    for rules in GRADED_GAMES:
        listed = catalogue_deals(rules, Grade.MEDIUM)[HELD_OUT:][:count]
        for game in fair_games(rules, listed, weights, folder):
            yield game, [Known.MEDIUM]


def catalogue_deals(rules: Rules, grade: Grade) -> list[int]:
    """List the deals of one grade that the page deals."""
    return [number for number, each in winnable_deals(rules.id).items() if each is grade]


def _known_games(
    rules: Rules, numbers: range, weights: Weights, folder: Path
) -> Iterator[tuple[FairGame, list[Known | None]]]:
    """The deals are chosen and graded as the catalogue's are."""

    def effort(number: int) -> list[str]:
        return [str(positions) for _, positions in wins(rules, [number], BUDGET)]

    found = journalled(folder_of(weights, folder) / f"{rules.id}-efforts.txt", numbers, effort)
    efforts = {number: int(words[0]) for number, words in zip(numbers, found, strict=True) if words}
    for grade, deals in graded(efforts).items():
        for number, game in zip(deals, fair_games(rules, deals, weights, folder), strict=True):
            is_daily = rules is CLASSIC and efforts[number] <= DAILY_BUDGET
            yield game, [Known(grade), *[Known.DAILY] * is_daily]


def fit_shifts(
    games: Iterable[tuple[FairGame, list[Known | None]]],
    weights: Weights,
    curves: dict[str, Floats],
) -> dict[str, Floats]:
    samples: dict[str, list[Sample]] = defaultdict(list)
    for index, (game, knowns) in enumerate(games):
        is_won = game.is_won
        for turn_end, cost in sampled_ends(game, index, weights):
            log_odds = float(curves[curve_name(turn_end)] @ terms(turn_end, cost))
            for name in (name for known in knowns for name in shift_names(turn_end, known)):
                samples[name].append(Sample(shift_terms(turn_end, log_odds), log_odds, is_won))
    none = np.zeros(2 * len(SHIFT_KNOTS))
    house = [*HouseRule, f"{HouseRule.REDEAL}/2"]
    shifts = {name: _regress(samples[name], none, is_known=False) for name in house}
    for known in Known:
        shifts[known] = _regress(samples[known], none, is_known=True)
        if known is not Known.DAILY:
            other = f"other/{known}"
            shifts[other] = _regress(samples[other], shifts[known], is_known=True)
    return shifts


def _regress(samples: list[Sample], prior: Floats, is_known: bool) -> Floats:
    """What is known of a deal adds nothing once the stock is spent, so that knot stays at 0."""
    knots = len(SHIFT_KNOTS)
    spreads = np.array([*[_BASE_SPREAD] * knots, *[_SLOPE_SPREAD] * knots])
    steps = np.diff(np.eye(len(spreads)), axis=0)
    bases, slopes = steps[: knots - 1] / _BASE_STEP, steps[knots:] / _SLOPE_STEP
    stiffness = np.diag(spreads**-2) + bases.T @ bases + slopes.T @ slopes
    if is_known:
        stiffness[[0, knots], [0, knots]] = _FIXED
    values = np.array([sample.terms for sample in samples]).reshape(-1, len(spreads))
    won = np.array([sample.is_won for sample in samples], dtype=float)
    offsets = np.array([sample.log_odds for sample in samples])
    return regress(values, won, prior, stiffness / SAMPLE_WEIGHT, offsets)
