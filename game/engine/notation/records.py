"""Reading records and links as people type and paste them."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from game.engine.moves import tidy
from game.engine.notation.errors import Flaw as Flaw
from game.engine.notation.errors import RecordError as RecordError
from game.engine.rules import CLASSIC, GAMES, HouseRule, Rules

MAX_MOVES = 20_000
MAX_BYTES = 200_000

_LINK = re.compile(r"#(?:[^#\s]*&)?(?:game|deal|moves)=", re.IGNORECASE)
_WORD = re.compile(r"[^\s,\ufeff]+")
_DEAL = re.compile(r"[#№]?0*([1-9][0-9]{0,19})")


class Record(NamedTuple):
    rules: Rules
    deal: int
    words: list[str]  # the moves, not yet checked


def read_game(word: str) -> Rules:
    name, *house = tidy(word).split(":")
    if name not in GAMES or not set(house) <= set(HouseRule):
        raise RecordError(Flaw.GAME, word, 1)
    return GAMES[name].with_house(map(HouseRule, house))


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
