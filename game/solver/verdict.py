"""These are the solver's answers. The page imports them without the search."""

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


class SecondChance(NamedTuple):
    """A second chance is the latest position of a game from which a win has been found."""

    at: int  # the position comes after this many moves
    line: tuple[Move, ...]  # the win from there
    proved: bool = False  # the next position is proved lost
    was_in_sight: bool = False  # the cards in sight showed that the next move was a mistake
