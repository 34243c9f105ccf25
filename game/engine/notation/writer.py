"""Records and links, as the reader takes them back."""

import re
from urllib.parse import quote

from game.engine.lines import Node
from game.engine.notation.addresses import CLOSING, OPENING
from game.engine.notation.movetext import annotated_line, main_line
from game.engine.notation.packing import pack
from game.engine.rules import Rules
from game.engine.starts import Start

# `quote` leaves these, but Markdown reads _ and ~, and linkifiers stop at a dot before a sign.
_FRAGILE = re.compile(r"[_~]|\.(?![0-9A-Za-z])")


def write_record(start: Start, end: Node, annotated: bool = False) -> str:
    """The line to `end`; if `annotated`, with the marks, comments and side lines of its tree."""
    return record_of(start, annotated_line(end) if annotated else main_line(end))


def record_of(start: Start, words: list[str]) -> str:
    if start.deal:
        return " ".join([start.rules.id, str(start.deal), *words])
    position = start.position
    lines = [f"game: {start.rules.id}", str(position)]
    if position.is_second_pass:
        lines.append("pass: 2")
    return "\n".join([*lines, " ".join(["moves:", *words])])


def write_link(
    start: Start | Rules,
    end: Node | None = None,
    annotated: bool = False,
    at: int | None = None,
    **more_fields: str,
) -> str:
    """The part after `#`. Empty fields are left out."""
    if isinstance(start, Rules):
        fields = {"game": start.id}
    else:
        fields = {"game": start.rules.id, "deal": str(start.deal or ""), "board": start.board}
    # Before the moves, so that a link which is cut among them still opens where it was meant to.
    fields["at"] = "" if at is None else str(at)
    if end:
        fields["moves"] = ".".join(moves := main_line(end))
        if annotated and (whole := annotated_line(end)) != moves:
            fields["notes"] = pack(" ".join(whole))
    fields |= {key: _escaped(value) for key, value in more_fields.items()}
    keys = (f"{key}={value}" for key, value in fields.items() if value)
    return "&".join([OPENING, *keys, CLOSING])


def _escaped(value: str) -> str:
    return _FRAGILE.sub(lambda match: f"%{ord(match[0]):X}", quote(value, "", errors="replace"))
