"""What a hint says. The page imports this without the search."""

from enum import Enum
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import Move
from game.engine.text import translatable


class Purpose(Enum):
    """Why a move is suggested. `{card}` stands for the hint's card."""

    TURN = translatable("turns the next card, since nothing on the table looks better")
    TURN_OVER = translatable("turns the waste over for a second pass")
    SENDS_HOME = translatable("sends the {card} to a foundation")
    EMPTIES_COLUMN = translatable("empties a column")
    TURNS_UP = translatable("turns up a hidden card")
    DIGS_OUT = translatable("digs out the {card}")
    MAKES_PLACE = translatable("makes a place for the {card}")
    WORKS_TO_EMPTY = translatable("works towards an empty column")
    CLEARS_WASTE = translatable("takes the {card} off the waste")
    BUILDS = translatable("builds on the {card}")
    UNCOVERS = translatable("uncovers the {card}")


class Hint(NamedTuple):
    move: Move
    purpose: Purpose
    card: Card | None  # never a hidden one
