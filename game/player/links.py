"""Links to a deal, a position or a whole game, and the frames that embed them."""

from html import escape
from typing import NamedTuple
from zlib import adler32, crc32

from game.engine.history import Game
from game.engine.notation.records import (
    RecordError,
    check_size,
    is_link,
    link_fields,
    link_words,
    read_deal,
    read_game,
    read_record,
)
from game.engine.rules import CLASSIC, Rules
from game.player.places import picture
from game.player.text.language import _
from game.player.text.wording import record_error


class Link(NamedTuple):
    """As much of a link as is valid, and what was wrong with the rest."""

    rules: Rules | None = None
    game: Game | None = None
    problem: str = ""

    @property
    def key(self) -> str:
        """The same for links to the same game, however they are spelt."""
        parts: list[object] = [(self.rules or CLASSIC).id]
        if self.game:
            parts += [self.game.deal, self.game.cursor, *self.game.moves]
        return digest(" ".join(map(str, parts)))


def digest(text: str) -> str:
    data = text.encode(errors="replace")
    return f"{crc32(data):08x}{adler32(data):08x}"


def is_embed(address: str) -> bool:
    return link_fields(address).get("embed") == "1"


def read_link(address: str) -> Link:
    rules = game = None
    try:
        check_size(address)
        fields = link_fields(address)
        if not fields.keys() & {"game", "deal", "moves"}:
            return Link()
        rules = read_game(fields.get("game", CLASSIC.id))
        if "deal" not in fields:
            return Link(rules, None, _("The moves need a deal number") if "moves" in fields else "")
        game = Game(rules.id, read_deal(fields["deal"]))
        words = link_words(fields.get("moves", ""))
    except RecordError as error:
        return Link(rules, game, record_error(error))
    problem = _play(game, words)
    if at := fields.get("at"):
        if at.isascii() and at.isdigit() and len(at) < 10 and int(at) <= len(game.moves):
            game.seek(int(at))
        else:
            problem = problem or _("“at” is not the number of one of its moves")
    return Link(rules, game, problem)


def read_pasted(text: str) -> Link:
    """A record or a link, as somebody pasted it."""
    try:
        check_size(text)
        if is_link(text):
            return read_link(text.strip())
        rules, deal, words = read_record(text)
    except RecordError as error:
        return Link(problem=record_error(error))
    game = Game(rules.id, deal)
    return Link(rules, game, _play(game, words))


def _play(game: Game, words: list[str]) -> str:
    try:
        game.play_words(words)
    except RecordError as error:
        return record_error(error)
    return ""


def link_to(game: Game, scope: str, dealt: int = 0) -> str:
    """The part after `#`. The scope is "rules", "deal", "position", or "game" from its start.

    A deal is pictured after its first `dealt` moves, which auto-play makes.
    """
    fields = {"game": game.rules.id}
    if scope != "rules":
        played = {"deal": 0, "position": game.cursor, "game": len(game.moves)}[scope]
        shown = 0 if scope == "game" and played else played or dealt
        fields |= {"deal": str(game.deal), "table": picture(game.positions[shown])}
        if played:
            fields["moves"] = ".".join(map(str, game.moves[:played]))
        if played and scope == "game":
            fields["at"] = "0"
    return "&".join(f"{key}={value}" for key, value in fields.items())


def embed_code(url: str, title: str) -> str:
    style = "width:100%;max-width:860px;height:540px;border:0;border-radius:12px"
    return (
        f'<iframe src="{escape(url)}" title="{escape(title)}" loading="lazy" '
        f'style="{style}"></iframe>'
    )
