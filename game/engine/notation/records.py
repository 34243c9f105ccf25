"""The first reader's names, for the modules that have yet to move to `reader`."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from game.engine.notation.errors import MAX_BYTES as MAX_BYTES
from game.engine.notation.errors import MAX_MOVES as MAX_MOVES
from game.engine.notation.errors import Flaw as Flaw
from game.engine.notation.errors import RecordError as RecordError
from game.engine.notation.errors import check_size as check_size
from game.engine.notation.names import read_deal as read_deal
from game.engine.notation.names import read_game as read_game
from game.engine.rules import CLASSIC, Rules

_LINK = re.compile(r"#(?:[^#\s]*&)?(?:game|deal|moves)=", re.IGNORECASE)
_WORD = re.compile(r"[^\s,\ufeff]+")


class Record(NamedTuple):
    rules: Rules
    deal: int
    words: list[str]  # the moves, not yet checked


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
