"""What the coach answers. The page imports this without the search.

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
    moves: Line  # one turn; empty if the fair player sees no way on
    chance: float
    verdict: Verdict | None = None  # the search's, once every card is known
    hopes: tuple[int, ...] = ()  # the faces that would help most, if the hint is to turn a card


class Mistake(NamedTuple):
    """The first move of `played` shut the better plan out."""

    at: int  # all three lines start after this many moves
    played: Line  # to the end of the turn
    better: Line  # to the end of the turn, or of the game
    loss: float
    is_proved: bool = False  # every card was known, and the move lost a won game
    habit: Habit | None = None
    point: Line = ()  # the few moves of `better` to show; none if the card should just have stayed


class Judgement(NamedTuple):
    """Of one turn, by what could be seen before it."""

    attempt: Line
    chance: float  # the attempt's
    best: Hint
    passes: bool
    mistake: Mistake | None = None  # if it does not pass; `at` counts from the attempt's start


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


class Find(NamedTuple):
    """Good play where the obvious move was worse."""

    at: int  # both lines start after this many moves
    line: Line  # the first few moves that were played
    obvious: Move
    gain: float  # what playing on in the obvious way would have lost


class Swing(NamedTuple):
    """How much better or worse a new card was than the mean of those that might have shown."""

    at: int  # the move that showed it is played after this many
    change: float


class Review(NamedTuple):
    """Each move changes the chance by the luck of the card that it shows, less its loss.

    So the last chance is the first, plus `luck`, less `cost`.
    """

    chances: tuple[float, ...]  # one for each position from the start
    luck: float  # what the cards gave
    cost: float  # the sum of `losses`
    mistakes: tuple[Mistake, ...]  # the player's own, the largest first
    best_cards: tuple[Swing, ...]  # the best first
    worst_cards: tuple[Swing, ...]  # the worst first
    is_hopeless: bool
    losses: tuple[float, ...] = ()  # one for each move
    accuracy: int | None = None  # from 0 to 100; None if too little was ever at stake
    best_move: Find | None = None
    mishaps: tuple[Mistake, ...] = ()  # like `mistakes`, of moves that were made for the player
    slips: tuple[Mistake, ...] = ()  # the largest lesser loss, in a game without mistakes
    known: Known | None = None  # what the chances take the deal to be
    was_led: bool = False  # a hint or the solver made some move that was a choice


class Demo(NamedTuple):
    moves: Line  # the fair player's, to the end of the game
    chances: tuple[float, ...]  # one more than the moves; the last is 1 for a win


class Refutation(NamedTuple):
    """Why a move loses a won game in which every card is known."""

    played: Line  # the move, and any that auto-play added
    win: Line  # from before the move; it gives the answer away
    line: Line = ()  # from after `played`: how the best try begins
    stranded: int | None = None  # a face of which one card can never go home, if that is proved
