"""A result tells how somebody's game of a deal went, so that a friend can compare it."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote, unquote

from game.engine.assist.finish import finishing_moves
from game.engine.cards import CARDS
from game.engine.lines import Node
from game.engine.moves import HOME, Move
from game.engine.notation import packing
from game.engine.notation.errors import MAX_MOVES
from game.engine.starts import Start
from game.player.session import Session
from game.player.storage.digest import digest
from game.player.storage.format import Save
from game.player.storage.settings import plain_name
from game.player.summaries import duration, home_text, moves_text
from game.player.text.language import _

SENDER_LENGTH = 8
_AS_NUMBER = "1"  # begins a result that is one number; older links hold a compressed text


class Figures(NamedTuple):
    """The figures of a result are the last digits of its number, so they need no replay."""

    seconds: int
    undone: int
    assisted: int
    dealt: int
    is_over: int
    home: int
    length: int  # of the line


_BASES = Figures(10**6, 2, 2, len(CARDS) + 1, 2, len(CARDS) + 1, MAX_MOVES + 1)


class Attempt(NamedTuple):
    """An attempt is one line of a game. Auto-finish's moves count even if it was not pressed."""

    end: Node
    seconds: int
    undone: bool
    assisted: bool
    dealt: int  # the moves that auto-play made at the deal
    is_over: bool = True
    name: str = ""
    sender: str = ""

    @property
    def home(self) -> int:
        position = self.end.position
        return len(CARDS) if finishing_moves(position) else position.cards_home

    @property
    def moves(self) -> int:
        return self.end.depth - self.dealt + self.home - self.end.position.cards_home

    @property
    def figures(self) -> Figures:
        return Figures(*self[1:6], self.home, self.end.depth)


class Rival(NamedTuple):
    """A rival is a friend's result as it is stored: one word of a save's `rival`."""

    packed: str  # as the link carried it
    home: int = 0  # a part of the stored word that nothing vouches for, so nothing reads it
    sender: str = ""  # the `sender_mark` of the game that it came from; older links have none
    name: str = ""

    @classmethod
    def from_word(cls, word: str) -> "Rival":
        match word.split(":"):
            case [packed, home, sender, name] if home.isdecimal() and len(home) <= 3:
                return cls(packed, int(home), sender, plain_name(unquote(name)))
        return cls(word)

    @property
    def word(self) -> str:
        whole = f"{self.packed}:{self.home}:{quote(self.sender, '')}:{quote(self.name, '')}"
        return whole if self.sender or self.name else self.packed


def attempt_of(session: Session) -> Attempt:
    """Give the player's own line that got farthest."""
    save = session.save
    own = [node for node in session.root.walk() if node.is_own and node.depth >= save.dealt]
    ends = [node for node in own if _is_a_peak(node)]
    attempts = [
        Attempt(end, save.seconds, save.undone, save.assisted, save.dealt, bool(save.result))
        for end in ends or [session.first]
    ]
    return max(attempts, key=lambda each: (each.home, each.end in session.line, each.end.depth))


def _is_a_peak(node: Node) -> bool:
    """Tell whether the player's line ends here, or takes a card back from a foundation."""
    onward = [child for child in node.children.values() if child.is_own]
    return not onward or any(child.move.source == HOME for child in onward)


def is_whole(attempt: Attempt, save: Save) -> bool:
    """Tell whether the game still has its moves, which making room may have dropped."""
    return attempt.home == len(CARDS) if save.won else attempt.moves > 0


def write_rival(session: Session) -> str:
    """Pack the player's result for a link."""
    attempt = attempt_of(session)
    number = packing.line_as_number(attempt.end)
    for figure, base in zip(attempt.figures[::-1], _BASES[::-1], strict=True):
        number = number * base + min(figure, base - 1)
    return _AS_NUMBER + packing.pack_number(number, _subject(session.save.start))


def read_rival(start: Start, word: str) -> Attempt | None:
    """Replay a result, so that its cards home cannot be made up. A damaged one gives None."""
    rival = Rival.from_word(word)
    try:
        if rival.packed.startswith(_AS_NUMBER):
            figures, number = _split(start, rival.packed)
            seconds, undone, assisted, dealt, is_over, home, length = figures
            end = packing.line_from_number(start.position, number, length)
        else:  # such a link could not say that its game was unfinished
            words, is_over, home = packing.unpack(rival.packed).split(), True, None
            seconds, undone, assisted, dealt = map(int, words[:4])
            end = Node(start.position).play_all(map(Move.parse, words[4 : 4 + MAX_MOVES]))
    except ValueError:  # the engine's errors are of this kind too
        return None
    attempt = Attempt(end, seconds, bool(undone), bool(assisted), dealt, bool(is_over))
    is_sound = 0 <= seconds < 10**9 and 0 <= dealt <= end.depth and home in (None, attempt.home)
    return attempt._replace(name=rival.name, sender=rival.sender) if is_sound else None


@cache
def read_figures(start: Start, packed: str) -> Figures | None:
    """Read a stored result's figures, replaying it only if it has no checksum to vouch for them."""
    try:
        return _split(start, packed)[0]
    except ValueError:
        attempt = read_rival(start, packed)
        return attempt.figures if attempt else None


def _split(start: Start, packed: str) -> tuple[Figures, int]:
    """Give a result's figures and the number of its line. Raises ValueError."""
    if not packed.startswith(_AS_NUMBER):
        raise ValueError(packed)
    number, figures = packing.unpack_number(packed[1:], _subject(start)), []
    for base in _BASES:
        number, figure = divmod(number, base)
        figures.append(figure)
    return Figures(*figures), number


def _subject(start: Start) -> str:
    return f"{start.rules.id} {start.deal or start.board}"


def sender_mark(signature: str) -> str:
    """Make the mark that tells whose result a link is. Each game has its own, to track nobody."""
    return digest(signature)[:SENDER_LENGTH]


def is_own_result(session: Session, rival: Rival, other_names: Iterable[str] = ()) -> bool:
    """Tell whether a result is the player's. An older game signed its links with its random id."""
    if rival.sender:
        names = session.id, *session.save.aliases.split(), *other_names
        return rival.sender in map(sender_mark, names)
    theirs, own = read_rival(session.save.start, rival.packed), attempt_of(session)
    return bool(theirs and (theirs.seconds, theirs.end.words()) == (own.seconds, own.end.words()))


def name_key(name: str) -> str:
    """Give what all spellings of a name share: «Алёна» and «алена» are one friend."""
    letters = normalize("NFKC", name).casefold().replace("ё", "е").replace("’", "'")
    return "".join(char for char in letters if char not in " \u200c\u200d\ufe0f")


def friends_of(session: Session) -> list[Attempt]:
    """List each friend's best result of this deal, however often they sent one."""
    save = session.save
    words = [w for w in save.rival.split() if not is_own_result(session, Rival.from_word(w))]
    attempts = [attempt for word in words if (attempt := read_rival(save.start, word))]
    attempts.sort(key=lambda each: (-each.home, not each.is_over, -each.end.depth, not each.name))
    friends, seen = [], set[str]()
    for attempt in attempts:
        marks = {attempt.sender, name_key(attempt.name)} - {""}
        if not marks & seen:
            friends.append(attempt)
        seen |= marks
    return friends


def attempt_text(attempt: Attempt) -> str:
    """Put a result into words that give nothing of the deal away."""
    manner = _("with undo") if attempt.undone else _("without undo")
    figures = [home_text(attempt.home), moves_text(attempt.moves), duration(attempt.seconds)]
    figures.append(_("with help") if attempt.assisted else manner)
    return " · ".join(figures if attempt.is_over else [*figures, _("unfinished")])
