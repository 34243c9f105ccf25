"""What the solver answers. The page imports this without the search."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.moves import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Answer(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...]  # the moves that win, if winnable
    positions: int  # how many were searched


class Proof(NamedTuple):
    """What the search has proved about the positions of one game, by their indices."""

    last_winnable: int  # -1 if none
    first_lost: int  # the number of positions if none
    line: tuple[Move, ...]  # a win from the last winnable position
    positions: int  # how many have been searched


class SecondChance(NamedTuple):
    """A second chance is the latest position of a game from which a win has been found."""

    at: int  # the position comes after this many moves
    line: tuple[Move, ...]  # the win from there
    proved: bool = False  # the next position is proved lost
    was_in_sight: bool = False  # the cards in sight showed that the next move was a mistake
