"""What a link or a pasted record asks the page to open."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from game.engine.lines import Node
from game.engine.rules import Rules
from game.engine.starts import Start
from game.player.storage.format import Save

# Those that name what is on the table, and go from the address when another game is laid.
GAME_KEYS = (
    *("v", "game", "deal", "board", "moves", "notes", "at", "table", "end"),
    *("day", "puzzle", "rival", "by", "name", "carry", "caption"),
)


class Link(NamedTuple):
    """As much of a link as is valid, and what was wrong with the rest."""

    rules: Rules | None = None
    start: Start | None = None
    end: Node | None = None  # of its main line
    at: int = 0
    problem: str = ""
    remark: str = ""  # worth knowing, though nothing is wrong
    is_embed: bool = False
    fields: Mapping[str, str] = {}  # all of its keys, for features that read their own
    day: date | None = None
    rival: str = ""  # a friend's result, as a save keeps it
    carried: tuple[str, Save] | None = None
    key: str = ""  # the same for links to the same game, however they are spelt

    @property
    def has_moves(self) -> bool:
        return bool(self.end and self.end.depth)

    @property
    def words(self) -> list[str]:
        return self.end.words() if self.end else []
