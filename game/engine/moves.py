"""A move, its notation, and the reasons for refusing one."""

import re
from enum import Enum
from typing import NamedTuple

from game.engine.text import translatable

# Columns are 0, 1, 2... in code and 1, 2, 3... in the notation.
STOCK, WASTE, HOME = -1, -2, -3

_NOTATION = re.compile(r"(w|[1-9][0-9]?)-(f|[1-9][0-9]?)(?:x([1-9][0-9]?))?")
_DASHES = str.maketrans("\N{EN DASH}\N{EM DASH}", "--")


def tidy(word: str) -> str:
    """Undo what keyboards and word processors do to the notation."""
    return word.strip().lower().translate(_DASHES)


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

    @classmethod
    def parse(cls, notation: str) -> "Move":
        word = tidy(notation)
        if word == "s":
            return TURN
        if not (match := _NOTATION.fullmatch(word)):
            raise IllegalMove(Reason.NOT_A_MOVE)
        source, target, size = match.groups("1")
        return cls(
            WASTE if source == "w" else int(source) - 1,
            HOME if target == "f" else int(target) - 1,
            int(size),
        )

    def __str__(self) -> str:
        if self.source == STOCK:
            return "s"
        source = "w" if self.source == WASTE else self.source + 1
        target = "f" if self.target == HOME else self.target + 1
        return f"{source}-{target}" + (f"x{self.size}" if self.size > 1 else "")


TURN = Move(STOCK, WASTE)
