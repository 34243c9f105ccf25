"""A move, its notation, and the reasons for refusing one."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import FACES, read_face
from game.engine.text import translatable

# Columns are 0, 1, 2... in code and 1, 2, 3... in the notation.
STOCK, WASTE, HOME = -1, -2, -3

_LONGEST_MOVE = 20
_COLUMN = re.compile("[1-9][0-9]?")
_TARGET = re.compile(f"(f|{_COLUMN.pattern})(?:x({_COLUMN.pattern}))?")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹘﹣－→", "-"))
# The same keys in the Russian layout, and two signs that look like an x.
_RUSSIAN_KEYS = str.maketrans("ыцачх×", "swfxxx")


def tidy(word: str) -> str:
    """Undo what keyboards and word processors do to the notation."""
    return word.strip().lower().translate(_DASHES).replace("->", "-")


class Reason(Enum):
    NOT_A_MOVE = translatable("That is not a move")
    NO_SUCH_COLUMN = translatable("This game has no such column")
    SAME_PILE = translatable("The card is already there")
    NOTHING_THERE = translatable("There is no card to move")
    STOCK_SPENT = translatable("The stock is spent")
    STAYS_HOME = translatable("A card on a foundation stays there")
    FACE_DOWN = translatable("That card is face down")
    COVERED = translatable("That card is covered")
    ONE_AT_A_TIME = translatable("Cards move one at a time")
    NOT_A_RUN = translatable("Those cards are not a run")
    ACE_FIRST = translatable("A foundation starts with an ace")
    NOT_NEXT = translatable("No foundation is ready for that card")
    ON_ACE = translatable("Nothing goes on an ace")
    KING_ON_CARD = translatable("A king needs an empty column")
    WRONG_RANK = translatable("It must go on a card one rank higher")
    NEEDS_SAME_SUIT = translatable("It must go on the same suit")
    NEEDS_OTHER_COLOUR = translatable("It must go on the other colour")
    NEEDS_OTHER_SUIT = translatable("It must go on a different suit")
    NOT_ON_TOP = translatable("That card is not on top of a foundation")
    UNDECLARED = translatable("It shows an unknown card: say which, as in s=7S")
    CANNOT_SHOW = translatable("That card cannot be the one that shows")


class IllegalMove(ValueError):
    """The rules refuse a move; `reason` says why."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason.value)


class Move(NamedTuple):
    """`size` cards from one pile to another. `str(move)` is its notation."""

    source: int
    target: int
    size: int = 1
    taken: int | None = None  # the face that comes back, when the source is HOME
    shown: int | None = None  # the face declared for the unknown card that the move shows

    @staticmethod
    def parse(notation: str) -> "Move":
        if len(notation := notation.strip()) > _LONGEST_MOVE:
            raise IllegalMove(Reason.NOT_A_MOVE)
        return _parse(notation)

    @property
    def is_turn(self) -> bool:
        """Unlike `== TURN`, also true of a turn that declares its card."""
        return self.source == STOCK

    def showing(self, face: int | None) -> "Move":
        return self._replace(shown=face)

    def __str__(self) -> str:
        shown = "" if self.shown is None else f"={FACES[self.shown]}"
        if self.is_turn:
            return "s" + shown
        if self.taken is None:
            source = "w" if self.source == WASTE else str(self.source + 1)
        else:
            source = str(FACES[self.taken])
        target = "f" if self.target == HOME else self.target + 1
        return f"{source}-{target}" + (f"x{self.size}" if self.size > 1 else "") + shown


TURN = Move(STOCK, WASTE)


@lru_cache(maxsize=4096)
def _parse(notation: str) -> Move:
    word, declares, card = tidy(notation).partition("=")
    shown = _face(card) if declares else None
    if word.translate(_RUSSIAN_KEYS) == "s":
        return TURN.showing(shown)
    origin, _, rest = word.partition("-")
    if not (match := _TARGET.fullmatch(rest.translate(_RUSSIAN_KEYS))):
        raise IllegalMove(Reason.NOT_A_MOVE)
    target, size = HOME if match[1] == "f" else int(match[1]) - 1, int(match[2] or 1)
    if origin.translate(_RUSSIAN_KEYS) == "w":
        return Move(WASTE, target, size, shown=shown)
    if _COLUMN.fullmatch(origin):
        return Move(int(origin) - 1, target, size, shown=shown)
    return Move(HOME, target, size, _face(origin), shown)


def _face(word: str) -> int:
    if (face := read_face(word)) is None:
        raise IllegalMove(Reason.NOT_A_MOVE)
    return face
