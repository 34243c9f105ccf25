"""These are the values that the coach answers with. The page imports them without the search.

A *turn* is the moves up to and with the one that shows a new card. Chances and their differences
are shares of 1.
"""

from enum import StrEnum
from typing import NamedTuple

from game.engine.moves import Move
from game.solver.catalogue import Known
from game.solver.coach.habits import Habit
from game.solver.verdict import Verdict

Line = tuple[Move, ...]


class Hint(NamedTuple):
    """A hint is the fair player's next turn, and the chance if it is followed."""

    moves: Line  # empty if the fair player sees no way on
    chance: float
    verdict: Verdict | None = None  # the search's, once every card is known
    hopes: tuple[int, ...] = ()  # the faces that would help most, if the hint is to turn a card


class Mistake(NamedTuple):
    """A mistake is a missed plan: the first move of `played` shut `better` out."""

    at: int  # all three lines start after this many moves
    played: Line  # to the end of the turn
    better: Line  # to the end of the turn, or of the game
    shown: Line  # the first moves of `better`, which the words and the arrows give
    loss: float
    habit: Habit | None = None
    was_let_off: bool = False  # the card that came next gave the lost chance back
    again: tuple[int, ...] = ()  # the other places at which the same plan was missed


class Mark(StrEnum):
    """A mark is what the judge says of a try. The page shows it as `data-verdict`."""

    RIGHT = "right"
    GOING = "going"  # nothing is lost so far, but the point has not been made
    WRONG = "wrong"


class Ruling(NamedTuple):
    """A ruling is the judge's answer to the moves of a try so far."""

    mark: Mark
    answer: Line  # the few moves, from the try's start, that the coach would show
    is_the_answer: bool = False  # the try has done just what `answer` does
    mistake: Mistake | None = None  # of a wrong try; its `at` counts from the try's start
    is_hopeless: bool = False  # every card is known, and no try can win as far as the search sees


class Find(NamedTuple):
    """A find holds good moves of the player's, and the chance saved over the obvious play."""

    at: int  # the moves start after this many
    line: Line
    gain: float  # what playing on in the obvious way would have lost


class Swing(NamedTuple):
    """A swing is a card's luck: how much better it was than the mean of those that might show."""

    at: int  # the move that showed it is played after this many
    change: float


class Review(NamedTuple):
    """A review tells how the chance changed: by each move's loss, and by each new card's luck."""

    chances: tuple[float, ...]  # one for each position from the start
    losses: tuple[float, ...]  # one for each move
    mistakes: tuple[Mistake, ...]  # the player's own, the largest first
    swings: tuple[Swing, ...]  # the large ones, the worst first
    accuracy: int | None  # from 0 to 100; None if too little was played, or ever at stake
    best_move: Find | None = None
    is_hopeless: bool = False  # the chance was never worth much, however the game was played
    known: Known | None = None  # what the chances take the deal to be
    was_led: bool = False  # a hint or the solver made some move that was a choice


class Demo(NamedTuple):
    """A demo holds the moves of the fair player's game, and the chance at each position."""

    moves: Line
    chances: tuple[float, ...]  # one more than the moves; the last is 1 for a win
