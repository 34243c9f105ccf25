"""A save: the stored form of one game. docs/formats.md describes it."""

import json
import re
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from game.engine.cards import CARDS
from game.engine.notation.errors import RecordError
from game.engine.notation.names import read_game
from game.engine.rules import Rules
from game.engine.starts import Start

VERSION = 2
ID = re.compile(r"[0-9a-z-]{1,40}")
_LARGEST = 8_640_000_000_000_000  # the last millisecond of a JavaScript date
_DEAL = re.compile(r"[1-9][0-9]{0,19}")
_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_STANDING_OF_A_WIN = 1_000_000  # above any count of giving up


class Damaged(ValueError):
    """A stored value is not what any release wrote."""


class TooNew(ValueError):
    """A stored value comes from a later release."""


class Origin(StrEnum):
    DEALT = "dealt"
    CHOSEN = "chosen"
    DAILY = "daily"
    BOARD = "board"
    PUZZLE = "puzzle"
    MOVES = "moves"  # somebody else's game


class Result(StrEnum):
    UNFINISHED = ""
    WON = "won"
    LOST = "lost"


class Save(NamedTuple):
    # What the game is.
    game: str
    origin: Origin
    deal: str = ""  # text, as JSON readers round numbers this long
    board: str = ""
    winnable: bool = False
    day: str = ""
    puzzle: str = ""
    link: str = ""  # the digest of the link that began it
    rival: str = ""  # friends' results as their links carried them, with spaces between
    dealt: int = 0  # the moves that auto-play made at the deal
    # What was done in it. All of this only grows.
    lines: str = ""
    notes: str = ""
    pruned: bool = False  # its lines are no longer kept
    touched: bool = False  # the player has moved or written in it
    counted: bool = False
    seconds: int = 0
    undone: bool = False
    assisted: bool = False
    coached: bool = False  # help was given in looking back, so playing on is assisted
    home: int = 0
    won: bool = False
    gave_up: int = 0  # raised by giving up and by taking up again, so odd is given up
    deleted: int = 0  # likewise
    shuffled: int = 0  # likewise: odd when unknown cards turn up at random, unasked
    deleted_at: int = 0  # an `order`, so that the games deleted longest ago are pruned first
    reset: int = 0  # the `standing` at which statistics were last reset
    played: int = 0  # milliseconds since 1970, like `ended`
    ended: int = 0
    order: int = 0  # a later game has a higher one, whatever the clock says
    reviewed: int = 0  # the `order` at which `cost` was worked out
    cost: int = 0  # of the play, in thousandths of a win
    migrated: str = ""  # tells a copy that a tab of version 1 made under another id
    aliases: str = ""  # the ids of such copies
    # What is on the table, which no merge changes.
    line: int = 0
    cursor: int = 0
    table: str = ""

    @property
    def rules(self) -> Rules:
        return _rules(self.game)

    @property
    def start(self) -> Start:
        return Start(self.rules, int(self.deal or 0), self.board)

    @property
    def result(self) -> Result:
        return Result.WON if self.won else Result.LOST if self.gave_up % 2 else Result.UNFINISHED

    @property
    def standing(self) -> int:
        """Rises with each change of the result, so a game taken up after a reset counts again."""
        return _STANDING_OF_A_WIN if self.won else self.gave_up

    @property
    def is_reset(self) -> bool:
        return self.reset > 0 and self.reset >= self.standing

    @property
    def is_deleted(self) -> bool:
        return self.deleted % 2 == 1

    @property
    def is_shuffled(self) -> bool:
        return self.shuffled % 2 == 1

    @property
    def restored(self) -> "Save":
        return self._replace(deleted=self.deleted + 1) if self.is_deleted else self

    @property
    def without_moves(self) -> "Save":
        return self.shared_part._replace(pruned=True, lines="", notes="", rival="")

    @property
    def is_only_looked_at(self) -> bool:
        return not (self.touched or self.notes or self.rival)

    @property
    def shared_part(self) -> "Save":
        return self._replace(line=0, cursor=0, table="")

    def to_data(self) -> dict[str, object]:
        """A field at its default is left out."""
        return {"version": VERSION} | {
            name: value for name, value in zip(self._fields, self, strict=True) if value
        }

    def to_text(self) -> str:
        return json.dumps(self.to_data(), separators=(",", ":"), ensure_ascii=False)


_rules = cache(read_game)
_TYPES = {name: type(value) for name, value in Save._field_defaults.items()}
_TYPES |= {"version": int, "game": str, "origin": str}
_ORIGINS = {origin.value: origin for origin in Origin}


def parse(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Damaged from None


def version_of(data: object) -> int:
    if not isinstance(data, dict) or type(version := data.get("version")) is not int or version < 1:
        raise Damaged
    if version > VERSION:
        raise TooNew
    return version


def save_from_data(data: dict[str, Any]) -> Save:
    """Checks the fields of this version. The lines are checked when they are read."""
    for name, value in data.items():
        kind = type(value)
        if kind is not _TYPES.get(name) or (kind is int and not 0 <= value <= _LARGEST):
            raise Damaged
    fields: dict[str, Any] = data | {"origin": _ORIGINS.get(data.get("origin", ""))}
    del fields["version"]
    if "game" not in fields or fields["origin"] is None:
        raise Damaged
    save = Save(**fields)
    try:
        known = save.rules.id == save.game
    except RecordError:
        known = False
    if not known:
        raise TooNew if all(map(is_word, save.game.split(":"))) else Damaged
    if not (
        (not save.deal if save.board else _DEAL.fullmatch(save.deal))
        and (not save.day or _DAY.fullmatch(save.day))
        and save.home <= len(CARDS)
    ):
        raise Damaged
    return save


def is_word(text: str) -> bool:
    """Whether a later release may have meant it: a game or a choice that it added."""
    return re.fullmatch(r"[a-z][a-z-]{0,39}", text) is not None
