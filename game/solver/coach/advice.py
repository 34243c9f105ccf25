"""What the coach answers. The page imports this without the search.

A *turn* is the moves up to and with the one that shows a new card. Every line here is one turn, or
runs to the end of the game. Chances and their differences are shares of 1.
"""

from typing import NamedTuple

from game.engine.moves import Move
from game.solver.verdict import Verdict

Line = tuple[Move, ...]


class Hint(NamedTuple):
    moves: Line  # empty if the fair player sees no way on
    chance: float
    verdict: Verdict | None = None  # the search's, once every card is known
    hopes: tuple[int, ...] = ()  # the faces that would help most, if the hint is to turn a card


class Judgement(NamedTuple):
    """Of one turn, by what could be seen before it."""

    attempt: Line
    chance: float  # the attempt's
    best: Hint
    passes: bool


class Mistake(NamedTuple):
    at: int  # both lines start after this many moves
    played: Line
    better: Line
    loss: float
    turns: int = 1  # for how many the same chance was missed
    is_proved: bool = False  # every card was known, and the first move played lost a won game


class Swing(NamedTuple):
    """How much better or worse a new card was than the mean of those that might have shown."""

    at: int  # the move that showed it is played after this many
    change: float


class Review(NamedTuple):
    """The last chance is the first, plus `luck`, less `cost`."""

    chances: tuple[float, ...]  # one for each position from the start
    luck: float  # what the cards gave
    cost: float  # what the play cost
    mistakes: tuple[Mistake, ...]  # the largest first
    best_cards: tuple[Swing, ...]  # the best first
    worst_cards: tuple[Swing, ...]  # the worst first
    is_hopeless: bool


class Demo(NamedTuple):
    moves: Line  # the fair player's, to the end of the game
    chances: tuple[float, ...]  # one more than the moves; the last is 1 for a win
