"""The 104 cards."""

from dataclasses import dataclass

RANKS = "A23456789TJQK"
SUITS = "CSHD"
ACE, KING = 1, 13


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One physical card. Twins share a `face` but are different objects."""

    rank: int  # ACE to KING
    suit: int  # an index into SUITS
    face: int  # 0 to 51

    def __repr__(self) -> str:
        return RANKS[self.rank - 1] + SUITS[self.suit]


def is_red(suit: int) -> bool:
    return SUITS[suit] in "HD"


Pile = tuple[Card, ...]

CARDS: Pile = tuple(Card(face % 13 + 1, face // 13, face) for face in [*range(52)] * 2)
