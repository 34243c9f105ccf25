"""The solver keeps a set of cards as a bit mask: 14 bits a suit, from the ace to past the king."""

from functools import cache

from game.engine.cards import SUITS, Card
from game.engine.position import Position
from game.engine.rules import Build

SUIT_WIDTH = 14
CODES = SUIT_WIDTH * len(SUITS)
ACES = sum(1 << code for code in range(0, CODES, SUIT_WIDTH))
PAST_KINGS = ACES << 13
ALL_CARDS = PAST_KINGS - ACES
SUIT_MASKS = tuple(((1 << SUIT_WIDTH) - 1) << code for code in range(0, CODES, SUIT_WIDTH))

# What the fair player finds in place of a hidden card. No rule lets it move or be built on,
# so a search that meets one proves nothing.
UNSEEN = Card(rank=-1, suit=0, face=-1)
UNSEEN_CODE = CODES


def code_of(card: Card) -> int:
    """Give the number of a card's bit."""
    return UNSEEN_CODE if card is UNSEEN else card.suit * SUIT_WIDTH + card.rank - 1


def face_of(code: int) -> int:
    return code - code // SUIT_WIDTH


@cache
def children(build: Build, code: int) -> int:
    """Give the cards that may be built on a card."""
    suit, rank = divmod(code, SUIT_WIDTH)
    if not rank:
        return 0
    suits = (other for other in range(len(SUITS)) if build.joins(other, suit))
    return sum(1 << (other * SUIT_WIDTH + rank - 1) for other in suits)


def foundations_of(position: Position) -> tuple[int, int]:
    """Give the cards that the suits' lower foundations wait for, and those of the higher."""
    heights = [position.heights(suit) for suit in range(len(SUITS))]
    low = sum(1 << (suit * SUIT_WIDTH + min(pair)) for suit, pair in enumerate(heights))
    high = sum(1 << (suit * SUIT_WIDTH + max(pair)) for suit, pair in enumerate(heights))
    return low, high


def from_lowest(cards: int) -> int:
    """Give, in each suit, the lowest of these cards and every card above it."""
    marks = cards | PAST_KINGS
    beneath = (marks - ACES) & ~marks  # subtracting an ace borrows up to the suit's first mark
    return ALL_CARDS & ~beneath


class SafeCards:
    """This table gives the engine's safe cards, by what the lower foundations wait for."""

    def __init__(self, build: Build, takeback: bool) -> None:
        self._build, self._takeback = build, takeback
        self._known: dict[int, int] = {}

    def at(self, low: int) -> int:
        if (safe := self._known.get(low)) is None:
            suits = range(len(SUITS))
            heights = [(low & SUIT_MASKS[suit]).bit_length() - suit * SUIT_WIDTH for suit in suits]
            self._known[low] = safe = sum(
                low & SUIT_MASKS[suit] for suit in suits if self._is_safe(suit, heights)
            )
        return safe

    def _is_safe(self, suit: int, heights: list[int]) -> bool:
        # In alternating colours a child may come back from a foundation, to hold one more card.
        holds_through_child = self._takeback and self._build is Build.OTHER_COLOUR
        for other, height in enumerate(heights):
            if self._build.joins(suit, other) and height < heights[suit]:
                return False
            if holds_through_child and height < heights[suit] - 1:
                return False
        return True


@cache
def safe_cards(build: Build, takeback: bool) -> SafeCards:
    """Give one table to every search, since each would fill in the same entries."""
    return SafeCards(build, takeback)
