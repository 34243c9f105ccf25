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
