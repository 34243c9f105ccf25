"""Reading records and links as people type and paste them."""

import re
from enum import Enum
from typing import NamedTuple
from urllib.parse import parse_qsl

from game.engine.moves import Reason, tidy
from game.engine.rules import CLASSIC, GAMES, Rules
from game.engine.text import translatable

MAX_MOVES = 20_000
MAX_BYTES = 200_000
_LONGEST_QUOTE = 32

_LINK = re.compile(r"#(?:[^#\s]*&)?(?:game|deal|moves)=", re.IGNORECASE)
_WORD = re.compile(r"[^\s,\ufeff]+")
_DEAL = re.compile(r"[#№]?0*([1-9][0-9]{0,19})")


class Flaw(Enum):
    EMPTY = translatable("The record is empty")
    TOO_BIG = translatable("The record is larger than 200 kB")
    TOO_LONG = translatable("The record has more than 20,000 moves")
    GAME = translatable("Word {place}, “{word}”, is not one of the games")
    NO_DEAL = translatable("The deal number is missing")
    DEAL = translatable("Word {place}, “{word}”, is not a deal number (1 to 20 digits, not 0)")
    MOVE = translatable("Word {place}, “{word}”, cannot be played as move {move}. {reason}")


class RecordError(ValueError):
    """A record cannot be read. `word` is the culprit, and `place` counts words from 1."""

    def __init__(
        self, flaw: Flaw, word: str = "", place: int = 0, reason: Reason | None = None
    ) -> None:
        super().__init__(flaw, word, place, reason)
        self.flaw, self.word, self.place, self.reason = flaw, word, place, reason

    def fill(self, template: str, reason: str) -> str:
        """The message, given its template and its reason in some language."""
        shown = "".join(char if char.isprintable() else "\ufffd" for char in self.word)
        if len(shown) > _LONGEST_QUOTE:
            shown = shown[:_LONGEST_QUOTE] + "…"
        return template.format(word=shown, place=self.place, move=self.place - 2, reason=reason)

    def __str__(self) -> str:
        return self.fill(self.flaw.value, self.reason.value if self.reason else "")


class Record(NamedTuple):
    rules: Rules
    deal: int
    words: list[str]  # the moves, not yet checked


def read_game(word: str) -> Rules:
    if not (rules := GAMES.get(tidy(word))):
        raise RecordError(Flaw.GAME, word, 1)
    return rules


def read_deal(word: str) -> int:
    if not (match := _DEAL.fullmatch(word.strip())):
        raise RecordError(Flaw.DEAL, word, 2)
    return int(match[1])


def check_size(text: str) -> None:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise RecordError(Flaw.TOO_BIG)


def check_length(words: list[str]) -> list[str]:
    if len(words) > MAX_MOVES:
        raise RecordError(Flaw.TOO_LONG)
    return words


def is_link(text: str) -> bool:
    return bool(_LINK.search(text))


def link_fields(link: str) -> dict[str, str]:
    """The keys after a link's `#`."""
    return {key.lower(): value.strip() for key, value in parse_qsl(link.partition("#")[2])}


def link_words(moves: str) -> list[str]:
    """The words of a link's `moves` key."""
    return check_length(_WORD.findall(moves.replace(".", " ")))


def read_record(text: str) -> Record:
    check_size(text)
    if is_link(text):
        fields = link_fields(text)
        words = [fields.get("game", CLASSIC.id)]
        if "deal" in fields:
            words += [fields["deal"], *link_words(fields.get("moves", ""))]
    else:
        words = _WORD.findall(text)
    moves = check_length(words[2:])
    if not words:
        raise RecordError(Flaw.EMPTY)
    rules = read_game(words[0])
    if len(words) < 2:
        raise RecordError(Flaw.NO_DEAL)
    return Record(rules, read_deal(words[1]), moves)
