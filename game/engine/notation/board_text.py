"""A board as `str(position)` prints it, or as a player types it."""

import re
from itertools import pairwise
from typing import NamedTuple

from game.engine.boards import Board, Faces
from game.engine.cards import ACE, FACES, read_face
from game.engine.moves import tidy
from game.engine.notation.errors import Flaw, RecordError
from game.engine.notation.names import read_name
from game.engine.notation.words import Word, normalised, split
from game.engine.rules import Rules

_LABELS = {
    "game": "game|игра|пасьянс",
    "foundations": "foundations?|фундаменты?",
    "waste": "waste|сброс",
    "stock": "stock|колода",
    "pass": "pass|проход",
    "status": "status|статус",
    "moves": "moves|ходы",
    "column": r"(?:(?:column|столбец)\s?)?(?P<number>[0-9]{1,2})",
}
# Line ends play no part, so a board also reads from one line.
_LABEL = re.compile(
    r"(?<![\w-])(?:{})[^\S\n]?[:：]".format("|".join(f"(?P<{k}>{v})" for k, v in _LABELS.items())),
    re.IGNORECASE,
)
_PILES = ("foundations", "waste", "stock", "column")
_LOOSE_CARD = re.compile(r"(?<=<) | (?=[>♣♠♥♦♧♤♡♢])")
_GLUED_CARD = re.compile(r"(?<=>)|(?<=[♣♠♥♦♧♤♡♢])(?!>)")


class _Section(NamedTuple):
    label: str  # as it was written
    words: list[Word]


def is_board(text: str) -> bool:
    """Whether it labels two piles or more. "Lucas 7: s s" seems to label one."""
    return sum(label.lastgroup in _PILES for label in _LABEL.finditer(text.partition("{")[0])) > 1


def read_board(text: str, default: Rules) -> tuple[Rules, Board, list[Word]]:
    """The game, the board, and the words of the moves after it."""
    sections, moves = _sections(text)
    nothing = _Section("", [])
    named = [read_name(sections.pop(key, nothing).words) for key in ("", "game")]
    rules = named[1] or named[0] or default
    numbers = [str(number + 1) for number in range(rules.columns)]
    if any(key.isdigit() and key not in numbers for key in sections):
        raise RecordError(Flaw.COLUMNS, str(rules.columns))
    for number in numbers:
        if number not in sections:
            raise RecordError(Flaw.NO_COLUMN, number)
    columns, face_down = zip(*(_column(sections[number]) for number in numbers), strict=True)
    board = Board(
        columns,
        face_down,
        tops=_face_up(sections.get("foundations", nothing)),
        waste=_face_up(sections.get("waste", nothing)),
        stock=tuple(face for face, _ in _cards(sections.get("stock", nothing))),
        is_second_pass=_is_second_pass(sections.get("pass", nothing)),
    )
    if rules.aces_start_home and "foundations" not in sections:
        board = _with_aces_home(board)
    return rules, board, moves


def tightened(cards: str) -> str:
    """With one word for each card: `10 ♠` and `< ? ><?>` become `10♠` and `<?> <?>`."""
    return _GLUED_CARD.sub(" ", _LOOSE_CARD.sub("", normalised(cards)))


def _with_aces_home(board: Board) -> Board:
    """The board with every ace that it does not list on a foundation."""
    listed = [face for pile in (*board.columns, board.waste, board.stock) for face in pile]
    aces = (card.face for card in FACES if card.rank == ACE)
    return board._replace(tops=tuple(ace for ace in aces for _ in range(2 - listed.count(ace))))


def _sections(text: str) -> tuple[dict[str, _Section], list[Word]]:
    """The sections by label or column number ("" before the first label), and the moves."""
    head = text.partition("{")[0]
    labels = list(_LABEL.finditer(head))
    moves = next((label for label in labels if label.lastgroup == "moves"), None)
    end = moves.start() if moves else len(head)
    labels = [label for label in labels if label.start() < end]
    words = split(head[: labels[0].start() if labels else end])
    sections, place = {"": _Section("", words)}, len(words) + 1
    for label, (_, stop) in zip(labels, pairwise([*map(re.Match.start, labels), end]), strict=True):
        key = str(int(label["number"])) if label["number"] else str(label.lastgroup)
        if key in sections:
            raise RecordError(Flaw.TWICE, label[0])
        body = tightened(head[label.end() : stop])
        words = split(body, place + 1)
        sections[key] = _Section(" ".join(label[0].split()), words)
        place += 1 + len(words)
    return sections, split(text[moves.end() :], place + 1) if moves else split(text[end:], place)


def _cards(section: _Section) -> list[tuple[int | None, bool]]:
    """Each card's face if it is known, and whether it lies face down."""
    cards = []
    for word in section.words:
        if tidy(word.text) == "-":
            continue
        name = word.text[1:-1] if word.text[0] + word.text[-1] == "<>" else word.text
        if (face := read_face(name)) is None and name != "?":
            raise RecordError(Flaw.CARD, word.text, word.place, detail=section.label)
        cards.append((face, face is None or name != word.text))
    return cards


def _column(section: _Section) -> tuple[Faces, int]:
    cards = _cards(section)
    hidden = sum(is_down for _, is_down in cards)
    if any(is_down for _, is_down in cards[hidden:]) or (cards and hidden == len(cards)):
        raise RecordError(Flaw.FACE_DOWN, section.label)
    return tuple(face for face, _ in cards), hidden


def _face_up(section: _Section) -> tuple[int, ...]:
    for word in section.words:
        if word.text[0] in "<?":
            raise RecordError(Flaw.CARD, word.text, word.place, detail=section.label)
    return tuple(face for face, _ in _cards(section) if face is not None)


def _is_second_pass(section: _Section) -> bool:
    number = " ".join(word.text for word in section.words).rstrip(".")
    if number not in ("", "1", "2"):
        raise RecordError(Flaw.PASS, number)
    return number == "2"
