"""A save: the stored form of one game. docs/formats.md describes it."""

import json
import re
from datetime import date
from enum import StrEnum
from functools import cache
from itertools import accumulate
from typing import Annotated, Any, NamedTuple

from game.engine.cards import CARDS
from game.engine.notation.errors import RecordError
from game.engine.rules import GAMES, Rules
from game.engine.starts import Start
from game.engine.switch import Switch
from game.player.storage.fields import (
    all_words,
    higher,
    in_the_tree,
    local,
    lower,
    of_a_played_copy,
    of_the_farther_line,
    of_the_first_win,
)

VERSION = 4
ID = "[0-9a-z-]{1,40}"

_LAST_MILLISECOND = 8_640_000_000_000_000  # that a JavaScript date can hold
_LARGEST = 10**18
_DEEPEST = 20  # nested brackets; a backup has four
_JUDGED = r"(?a)\d{1,3} \d{1,5} \w{16}"
ASSESSMENT = _JUDGED + r" (-|\d\d?|100)( \d{1,5}:[a-z-]{0,40}:\d{1,4})*"
_STAGE_OF_A_WIN = 1_000_000  # above any count of giving up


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
    """Each field has its type and the rule by which two copies of it are merged."""

    # What the game is.
    game: Annotated[str, local]
    origin: Annotated[Origin, higher]
    deal: Annotated[str, local] = ""  # text, as JSON readers round numbers this long
    board: Annotated[str, local] = ""
    winnable: Annotated[bool, higher] = False
    day: Annotated[str, higher] = ""
    on_its_day: Annotated[bool, higher] = False  # that deal of the day was played on that day
    puzzle: Annotated[str, higher] = ""
    link: Annotated[str, higher] = ""  # the digest of the link that began it
    rival: Annotated[str, all_words] = ""  # friends' results as their links carried them
    dealt: Annotated[int, lower] = 0  # the moves that auto-play made at the deal
    # What was done in it.
    lines: Annotated[str, in_the_tree] = ""
    notes: Annotated[str, in_the_tree] = ""
    pruned: Annotated[bool, lower] = False  # its lines are no longer kept
    touched: Annotated[bool, higher] = False  # the player has moved or written in it
    counted: Annotated[bool, higher] = False
    seconds: Annotated[int, of_the_first_win] = 0
    undone: Annotated[bool, of_the_first_win] = False
    assisted: Annotated[bool, of_the_first_win] = False
    coached: Annotated[bool, higher] = False  # help was seen, so playing on is assisted
    advised: Annotated[str, all_words] = ""  # `node_names` of gestures that followed advice
    home: Annotated[int, higher] = 0
    won: Annotated[bool, higher] = False
    lost: Annotated[int, higher] = 0  # the `stage` of its first loss, which only a win undoes
    gave_up: Annotated[Switch, higher] = Switch()
    deleted: Annotated[Switch, higher] = Switch()
    shuffled: Annotated[Switch, higher] = Switch()  # unknown cards turn up at random, unasked
    deleted_at: Annotated[int, higher] = 0  # an `order`
    deleted_elsewhere: Annotated[int, higher] = 0  # the value of `deleted` that an import brought
    reset: Annotated[int, higher] = 0  # the `stage` at which statistics were last reset
    played: Annotated[int, of_a_played_copy] = 0  # milliseconds since 1970, like `ended`
    ended: Annotated[int, of_the_first_win] = 0
    order: Annotated[int, of_a_played_copy] = 0  # higher for a later game, whatever the clock says
    aliases: Annotated[str, all_words] = ""  # a random name for each copy that was begun apart
    solved_clean: Annotated[bool, higher] = False  # a puzzle won with help, and later without
    # What the coach made of it.
    judged: Annotated[str, of_the_farther_line] = ""  # the line of its accuracy; see assessment.py
    assessment: Annotated[str, of_the_farther_line] = ""  # as version 3 stored it in the save
    practised: Annotated[str, all_words] = ""  # the player's tries at its mistakes
    proved_lost: Annotated[str, all_words] = ""  # `node_names` of positions that cannot be won
    # What is on the table.
    line: Annotated[int, local] = 0
    cursor: Annotated[int, local] = 0
    table: Annotated[str, local] = ""

    @property
    def rules(self) -> Rules:
        return GAMES.get(self.game) or _with_house_rules(self.game)

    @property
    def start(self) -> Start:
        return Start(self.rules, int(self.deal or 0), self.board)

    @property
    def result(self) -> Result:
        if self.won:
            return Result.WON
        return Result.LOST if self.lost or self.gave_up.is_on else Result.UNFINISHED

    @property
    def is_under_way(self) -> bool:
        """Whether it is being played: it has no result yet, or was played on after its loss."""
        is_closed = self.won or self.gave_up.is_on or (self.lost and self.played <= self.ended)
        return self.counted and not is_closed

    @property
    def stage(self) -> int:
        """How far the result has got. It rises, so a game that is won after a reset counts."""
        return _STAGE_OF_A_WIN if self.won else self.lost or int(self.gave_up)

    @property
    def has_had_help(self) -> bool:
        return self.assisted or self.coached

    @property
    def is_own(self) -> bool:
        """The player's own game of its cards: no puzzle, and not somebody else's moves."""
        return self.origin not in (Origin.MOVES, Origin.PUZZLE)

    @property
    def is_a_game(self) -> bool:
        """Whether it can be laid on the table. A puzzle's save only records the tries at it."""
        return self.origin is not Origin.PUZZLE

    @property
    def is_reset(self) -> bool:
        return self.reset > 0 and self.reset >= self.stage

    @property
    def is_deleted(self) -> bool:
        return self.deleted.is_on

    @property
    def is_only_looked_at(self) -> bool:
        return not (self.touched or self.notes or self.rival)

    @property
    def restored(self) -> "Save":
        return self._replace(deleted=self.deleted.turned(False))

    @property
    def without_moves(self) -> "Save":
        return self.shared_part._replace(pruned=True, lines="", notes="", advised="")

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


TYPES = {name: field.__origin__ for name, field in Save.__annotations__.items()}
MERGE_RULES = {name: field.__metadata__[0] for name, field in Save.__annotations__.items()}
_IN_JSON = {name: {Switch: int, Origin: str}.get(kind, kind) for name, kind in TYPES.items()}


@cache
def _with_house_rules(game: str) -> Rules:
    from game.engine.notation.names import read_game  # slow to import, and seldom needed

    return read_game(game)


def parse(text: str) -> object:
    """Raises Damaged. Deep nesting is refused first: in the page it would kill Python itself."""
    if text.count("[") + text.count("{") > _DEEPEST:
        brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', "", text)
        if any(depth > _DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
            raise Damaged
    try:
        return json.loads(text)
    except ValueError:
        raise Damaged from None


def version_of(data: object) -> int:
    if not isinstance(data, dict) or type(version := data.get("version")) is not int or version < 1:
        raise Damaged
    if version > VERSION:
        raise TooNew
    return version


def save_from_data(data: dict[str, Any]) -> Save:
    """Checks every field but the lines, which are checked as they are replayed."""
    try:
        save = Save(**{name: _field(name, data[name]) for name in data if name != "version"})
        is_day = not save.day or date.fromisoformat(save.day).isoformat() == save.day
    except (KeyError, TypeError, ValueError):
        raise Damaged from None
    try:
        is_known = save.rules.id == save.game
    except RecordError:
        is_known = False
    if not is_known:
        raise TooNew if all(map(is_word, save.game.split(":"))) else Damaged
    if not (
        is_day
        and (not save.deal if save.board else re.fullmatch("[1-9][0-9]{0,19}", save.deal))
        and (not save.puzzle or re.fullmatch(ID, save.puzzle))
        and save.home <= len(CARDS)
        and (not save.assessment or re.fullmatch(ASSESSMENT, save.assessment))
        and (not save.judged or re.fullmatch(_JUDGED, save.judged))
        and max(save.played, save.ended) <= _LAST_MILLISECOND
    ):
        raise Damaged
    return save


def _field(name: str, value: Any) -> Any:
    kind = type(value)
    if kind is not _IN_JSON[name] or (kind is int and value < 0):
        raise Damaged
    if kind is str:
        value.encode()  # refuses half of a surrogate pair, which no link could carry
    # The game raises its numbers, so refusing a large one would refuse our own next save.
    return TYPES[name](min(value, _LARGEST) if kind is int else value)


def is_word(text: str) -> bool:
    """Whether a later release may have meant it: a game or a choice that it added."""
    return re.fullmatch(r"[a-z][a-z-]{0,39}", text) is not None
