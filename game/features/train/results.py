"""A result says how one task went. Results are words in saves, so they merge like all else.

A word is `<moves before>:<day>:<right or wrong>:<order>:<habit>:<turn or play>`, in the save of the
puzzle or of the player's game. Earlier releases wrote only its first three parts.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.player.storage.format import Save

_WORD = re.compile(r"(?a)(\d+):([\d-]{10}):(right|wrong)(?::(\d{1,15}):([a-z-]*):(turn|play))?")


class Result(NamedTuple):
    day: str
    order: int  # milliseconds since 1970, and 0 for a result of an earlier release
    task: str  # a puzzle's number, a lesson's habit, or a `mistake_name`
    is_right: bool
    habit: str = ""
    is_turn: bool = False  # the answer was to turn the stock

    def word(self, at: int) -> str:
        mark, answer = "right" if self.is_right else "wrong", "turn" if self.is_turn else "play"
        return f"{at}:{self.day}:{mark}:{self.order}:{self.habit}:{answer}"


def mistake_name(id: str, at: int | str) -> str:
    return f"{id}:{at}"


def results_in(saves: Mapping[str, Save]) -> list[Result]:
    """List all of a player's results, the oldest first."""
    found = []
    for id, save in saves.items():
        if save.puzzle and save.won:  # earlier releases played a puzzle as a game
            found.append(Result("", 0, save.puzzle, save.solved_clean or not save.assisted))
        for match in filter(None, map(_WORD.fullmatch, save.practised.split())):
            at, day, mark, order, habit, answer = match.groups("")
            task = save.puzzle or mistake_name(id, at)
            found.append(
                Result(day, int(order or 0), task, mark == "right", habit, answer == "turn")
            )
    return sorted(found)
