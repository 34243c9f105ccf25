"""The accuracy says how well a game was played, from 0 to 100, whatever the deal was like."""

from collections.abc import Sequence
from math import exp, floor, sqrt
from typing import NamedTuple

_LEAST_CHANCE = 0.01  # below it, nothing is at stake
_LEAST_WEIGHT = 1.0  # of all the choices: one at a sure win, or ten at a chance of 1%
_STEEPNESS = 10.0  # a choice that gives away 7% of the chance scores a half
_LOWEST_SCORE = 0.1  # or one blunder would be all that the harmonic mean shows


class Choice(NamedTuple):
    """A choice is a turn in which the player had more than one thing to do."""

    chance: float
    loss: float


def accuracy_of(choices: Sequence[Choice]) -> int | None:
    """Score each choice and average the scores. Give None if too little was ever at stake.

    A choice is scored by the share of the chance that it gave away, so that careless play is seen
    in a poor deal too. It weighs more the more there was to lose. As on Lichess, the plain mean
    is averaged with the harmonic one, which shows a single blunder. Only a flawless game gets 100.
    """
    mattered = [choice for choice in choices if choice.chance >= _LEAST_CHANCE]
    weights = [sqrt(choice.chance) for choice in mattered]
    if (total := sum(weights)) < _LEAST_WEIGHT:
        return None
    scores = [exp(-_STEEPNESS * choice.loss / choice.chance) for choice in mattered]
    pairs = list(zip(weights, scores, strict=True))
    mean = sum(weight * score for weight, score in pairs) / total
    harmonic = total / sum(weight / max(_LOWEST_SCORE, score) for weight, score in pairs)
    return floor(round(50 * (mean + harmonic), 6))
