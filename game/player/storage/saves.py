"""The stored form of one game; docs/formats.md describes it."""

import json
import re
from dataclasses import dataclass
from operator import itemgetter
from typing import TypedDict

from game.engine.cards import CARDS
from game.engine.history import Game
from game.engine.notation.records import MAX_MOVES, RecordError
from game.engine.rules import GAMES

VERSION = 1
_LAST_MILLISECOND = 8_640_000_000_000_000  # of a JavaScript date
_DEAL = re.compile(r"[1-9][0-9]{0,19}")
_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


class Damaged(ValueError):
    """A stored value is not what any release wrote."""


class TooNew(ValueError):
    """A stored value comes from a later release."""


class Line(TypedDict):
    moves: str  # undone ones too
    stops: list[int]  # how many moves lie behind each gesture's end; undo halts at the first
    cursor: int


@dataclass
class Save:
    game: str
    deal: str  # text, as JSON readers round numbers this long
    origin: str  # "dealt", "chosen", "daily", or "moves" for somebody else's game
    updated: int  # milliseconds since 1970, like `ended`
    winnable: bool = False
    day: str = ""
    link: str = ""
    line: Line | None = None  # None once the moves are no longer kept
    earlier: Line | None = None  # the line that a restart replaced
    replaced: str = ""  # the id of the game that this one replaced
    seconds: int = 0
    counted: bool = False
    undone: bool = False
    assisted: bool = False
    home: int = 0
    result: str = ""  # "won", "lost", or "" while unfinished
    ended: int = 0
    table: str = ""

    @property
    def is_untouched(self) -> bool:
        """Dealt, looked at and left."""
        line = self.line
        return not (self.counted or self.result or (line and len(line["stops"]) > 1))

    def to_data(self) -> dict[str, object]:
        return {"version": VERSION, **vars(self)}

    def to_text(self) -> str:
        return json.dumps(self.to_data(), separators=(",", ":"))


# Statistics read thousands of saves at once, so fields are taken in bulk and passed by position.
_BLANK = vars(Save("", "", "", 0))
_all_fields = itemgetter(*_BLANK)
_plain_fields = itemgetter(*(name for name, value in _BLANK.items() if value is not None))
_PLAIN_TYPES = list(map(type, _plain_fields(_BLANK)))


def read_save(text: str) -> Save:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise Damaged from None
    return save_from_data(data)


def check_version(data: object) -> dict[str, object]:
    """The fields of a versioned object, without the version."""
    if not isinstance(data, dict) or type(version := data.get("version")) is not int or version < 1:
        raise Damaged
    if version > VERSION:
        raise TooNew
    fields = data.copy()
    del fields["version"]
    return fields


def save_from_data(data: object) -> Save:
    """Checks the shape alone; `replay` checks the moves."""
    fields = check_version(data)
    try:
        save = Save(*_all_fields(fields))
    except KeyError:
        raise Damaged from None
    if len(fields) != len(_BLANK) or list(map(type, _plain_fields(fields))) != _PLAIN_TYPES:
        raise Damaged
    if save.game not in GAMES and is_word(save.game):
        raise TooNew
    if not (
        save.game in GAMES
        and _DEAL.fullmatch(save.deal)
        and (not save.day or _DAY.fullmatch(save.day))
        and save.origin in ("dealt", "chosen", "daily", "moves")
        and save.result in ("", "won", "lost")
        and 0 <= save.home <= len(CARDS)
        and 0 <= save.seconds <= _LAST_MILLISECOND
        and 0 <= save.updated <= _LAST_MILLISECOND
        and 0 <= save.ended <= _LAST_MILLISECOND
        and (_is_line(save.line) if save.line is not None else save.result)
        and (save.earlier is None or _is_line(save.earlier))
    ):
        raise Damaged
    return save


def is_word(text: str) -> bool:
    """Whether a later release may have meant it: a game or a choice that it added."""
    return re.fullmatch(r"[a-z][a-z-]{0,39}", text) is not None


def _is_line(line: object) -> bool:
    return (
        isinstance(line, dict)
        and line.keys() == {"moves", "stops", "cursor"}
        and type(line["moves"]) is str
        and type(line["cursor"]) is int
        and type(line["stops"]) is list
        and set(map(type, line["stops"])) == {int}
    )


def replay(save: Save, line: Line) -> Game:
    """The game of a line, at its cursor. Raises Damaged."""
    words, stops = line["moves"].split(), line["stops"]
    if not (
        stops == sorted(set(stops))
        and 0 <= stops[0] <= line["cursor"] <= stops[-1] == len(words) <= MAX_MOVES
    ):
        raise Damaged
    game = Game(save.game, int(save.deal))
    try:
        game.play_words(words)
    except RecordError:
        raise Damaged from None
    game.seek(line["cursor"])
    return game
