"""What has just happened to the table, and the way back from it."""

import json
from enum import Enum
from typing import NamedTuple

from game.engine.text import translatable


class Happening(Enum):
    GIVEN_UP = translatable("Last game given up.")
    SET_ASIDE = translatable("Last game set aside.")
    RESTARTED = translatable("Back at the start.")
    BACK_AT_SHARED = translatable("Back at the shared position.")
    ANOTHER_LINE = translatable("Another line is on the table.")
    RESUMED = translatable("You have opened this link before, so your own game goes on.")
    CARRIED = translatable("Your game has arrived from the other device.")
    CARRIED_APART = translatable("Your game has arrived, but it went another way over there.")
    AWAY_FROM_POST = translatable("This is no longer the deal from the article.")
    CHALLENGED = translatable("A friend has played this deal. Finish it, and compare your games.")
    ANSWERED = translatable("A friend has played this deal too.")
    DELETED = translatable("Game deleted.")
    GONE = translatable("That game is no longer kept.")


class WayBack(NamedTuple):
    """Exactly what to undo. A counter is undone only while it still has this value."""

    game: str
    line: tuple[str, ...] | None = None  # None leaves that game's table as it is
    cursor: int = 0
    gave_up: int = 0
    deleted: int = 0
    was_on_table: bool = True

    def to_json(self) -> str:
        """For the value of a button."""
        return json.dumps(self._asdict())

    @staticmethod
    def from_json(text: str) -> "WayBack":
        return WayBack(**json.loads(text))


class News(NamedTuple):
    happening: Happening
    way_back: WayBack | None = None
