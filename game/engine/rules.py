"""The table of games: each is one row of data."""

from dataclasses import dataclass
from enum import Enum

from game.engine.cards import Card, is_red
from game.engine.text import translatable


class Build(Enum):
    """Which suits may lie on which in a column."""

    SAME_SUIT = "same suit"
    OTHER_COLOUR = "other colour"
    OTHER_SUIT = "any other suit"

    def joins(self, suit: int, other: int) -> bool:
        if self is Build.SAME_SUIT:
            return suit == other
        if self is Build.OTHER_COLOUR:
            return is_red(suit) != is_red(other)
        return suit != other


@dataclass(frozen=True, slots=True)
class Rules:
    id: str
    name: str
    columns: int
    depth: int
    build: Build = Build.SAME_SUIT
    face_down: int = 0
    groups: bool = False
    redeals: int = 0
    aces_start_home: bool = False
    aces_always_leave: bool = False  # binds auto-play only, not what is legal

    def fits(self, card: Card, parent: Card) -> bool:
        """Whether `card` may be built on `parent`."""
        return card.rank + 1 == parent.rank and self.build.joins(card.suit, parent.suit)


_COLOUR, _OTHER = Build.OTHER_COLOUR, Build.OTHER_SUIT
_ROWS = (
    Rules("forty-thieves", translatable("Forty Thieves"), 10, 4),
    Rules("josephine", translatable("Josephine"), 10, 4, groups=True),
    Rules("streets", translatable("Streets"), 10, 4, _COLOUR),
    Rules("maria", translatable("Maria"), 9, 4, _COLOUR),
    Rules("indian", translatable("Indian"), 10, 3, _OTHER, face_down=1),
    Rules("busy-aces", translatable("Busy Aces"), 12, 1, aces_always_leave=True),
    Rules("limited", translatable("Limited"), 12, 3),
    Rules("lucas", translatable("Lucas"), 13, 3, aces_start_home=True),
    Rules("forty-and-eight", translatable("Forty and Eight"), 8, 4, redeals=1),
    Rules("number-ten", translatable("Number Ten"), 10, 4, _COLOUR, face_down=2, groups=True),
    Rules("rank-and-file", translatable("Rank and File"), 10, 4, _COLOUR, face_down=3, groups=True),
    Rules("emperor", translatable("Emperor"), 10, 4, _COLOUR, face_down=3),
)

GAMES = {rules.id: rules for rules in _ROWS}
CLASSIC = _ROWS[0]
