"""Reading a link, with the keys that only the page knows."""

import json
from contextlib import suppress
from datetime import date, timedelta

from game.engine.lines import Node
from game.engine.notation.errors import Flaw, RecordError
from game.engine.notation.reader import read
from game.engine.rules import CLASSIC, Rules
from game.engine.starts import Start
from game.player import clock
from game.player.sharing.carrying import read_carried
from game.player.sharing.links import Link
from game.player.sharing.rivals import SENDER_LENGTH, Rival, read_rival
from game.player.storage.digest import digest
from game.player.storage.format import Damaged, TooNew
from game.player.storage.lines_text import write_lines
from game.player.storage.settings import plain_name
from game.player.text.language import _
from game.player.text.wording import record_error
from game.solver.catalogue import daily_deal


def read_link(text: str, default: Rules = CLASSIC, is_own_address: bool = False) -> Link:
    """An address, or whatever was pasted. `default` is the game of a bare number."""
    reading = read(text, default, is_own_address)
    fields = reading.fields
    is_cut = reading.error is not None and reading.error.flaw is Flaw.INCOMPLETE
    link = Link(
        None if is_cut and not reading.start else reading.rules,  # or it would deal at random
        reading.start,
        reading.end,
        reading.at,
        record_error(reading.error) if reading.error else "",
        remark=reading.remark and _(reading.remark),
        is_embed=fields.get("embed") == "1",
        fields=fields,
    )
    if "day" in fields and not link.has_moves:
        link = _with_day(link, fields["day"])
    if "rival" in fields and link.start:
        link = _with_rival(link, link.start, fields)
    if "carry" in fields:
        link = _with_carried(link, fields["carry"])
    return link._replace(key=_key(link))


def link_to_line(start: Start, end: Node) -> Link:
    """Somebody's game, to be stepped through from its start."""
    link = Link(start.rules, start, Node(start.position).play_all(n.move for n in end.path()[1:]))
    return link._replace(key=_key(link))


def _with_day(link: Link, text: str) -> Link:
    """It may be tomorrow already where the sender lives."""
    with suppress(ValueError):
        day = date.fromisoformat(text)
        start = Start(CLASSIC, daily_deal(day))
        is_that_deal = link.start == start or (link.rules in (None, CLASSIC) and not link.start)
        if is_that_deal and day <= clock.today() + timedelta(1):
            return link._replace(rules=CLASSIC, start=start, day=day)
    return link._replace(problem=link.problem or _("The date does not match a deal of the day"))


def _with_rival(link: Link, start: Start, fields: dict[str, str]) -> Link:
    if (packed := fields["rival"]).isalnum() and (attempt := read_rival(start, packed)):
        sender, name = fields.get("by", "")[:SENDER_LENGTH], plain_name(fields.get("name", ""))
        return link._replace(rival=Rival(packed, attempt.home, sender, name).word)
    return link._replace(problem=link.problem or _("The friend’s result in the link is damaged"))


def _with_carried(link: Link, text: str) -> Link:
    try:
        id, save = read_carried(text)
    except TooNew:
        problem = _("The game in the link comes from a newer version; update this page")
    except (Damaged, RecordError):
        problem = link.problem or _("The game in the link is damaged")
    else:
        return link._replace(rules=save.rules, carried=(id, save))
    return Link(problem=problem, is_embed=link.is_embed)


def _key(link: Link) -> str:
    """Saves and embeds are stored under it, so it stays the same for every older link."""
    parts: list[object] = [(link.rules or CLASSIC).id]
    if link.start:
        parts += [link.start.deal or link.start.board, link.at, *link.words]
    if link.end and ((written := write_lines(link.end.path()[0])).notes or len(written.ends) > 1):
        notes = written.notes and json.dumps(json.loads(written.notes), separators=(",", ":"))
        parts += written.lines, notes
    parts += filter(None, (link.day, link.rival, link.fields.get("puzzle")))
    return digest(" ".join(map(str, parts)))
