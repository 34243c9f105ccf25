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
FACES: Pile = CARDS[:52]  # one card of each face, so that FACES[face] names it

# Besides the notation: Russian indices and suits, the same keys in the Russian layout, and Cyrillic
# letters that look Latin. So a Cyrillic т is an ace, and a Latin t a ten.
_RANK_SPELLINGS = ("a т ф а", *"23456789", "t 10 е", "j в о", "q д й", "k к л")
_SUIT_SPELLINGS = ("c♣♧стк", "s♠♤ып", "h♥♡рчн", "d♦♢вб")
_SPELLINGS = {
    index + sign: 13 * suit + rank
    for rank, indices in enumerate(_RANK_SPELLINGS)
    for index in indices.split()
    for suit, signs in enumerate(_SUIT_SPELLINGS)
    for sign in signs
}


def read_face(word: str) -> int | None:
    """The face that a word such as `TS`, `10♠` or `Д♥` names."""
    return _SPELLINGS.get(word.lower().strip("\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}"))
