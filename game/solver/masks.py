"""Sets of cards as bit masks: 14 bits a suit, from the ace up to one past the king."""

from game.engine.cards import SUITS, Card
from game.engine.position import Position
from game.engine.rules import Build

SUIT_WIDTH = 14
CODES = SUIT_WIDTH * len(SUITS)
ACES = sum(1 << code for code in range(0, CODES, SUIT_WIDTH))
PAST_KINGS = ACES << 13
ALL_CARDS = PAST_KINGS - ACES
SUIT_MASKS = tuple((1 << SUIT_WIDTH) - 1 << code for code in range(0, CODES, SUIT_WIDTH))

# What the fair player finds in place of a hidden card. No rule lets it move or be built on.
UNSEEN = Card(rank=-1, suit=0, face=-1)
UNSEEN_CODE = CODES


def code_of(card: Card) -> int:
    """The number of a card's bit."""
    return UNSEEN_CODE if card is UNSEEN else card.suit * SUIT_WIDTH + card.rank - 1


def children(build: Build, code: int) -> int:
    """The cards that may be built on a card."""
    suit, rank = divmod(code, SUIT_WIDTH)
    if not rank:
        return 0
    suits = (other for other in range(len(SUITS)) if build.joins(other, suit))
    return sum(1 << other * SUIT_WIDTH + rank - 1 for other in suits)


def foundations_of(position: Position) -> tuple[int, int]:
    """The cards that each suit's lower foundation waits for, and those of the higher."""
    heights = [position.heights(suit) for suit in range(len(SUITS))]
    low = sum(1 << suit * SUIT_WIDTH + min(pair) for suit, pair in enumerate(heights))
    high = sum(1 << suit * SUIT_WIDTH + max(pair) for suit, pair in enumerate(heights))
    return low, high


def from_lowest(cards: int) -> int:
    """In each suit, the lowest of these cards and every card above it."""
    stops = cards | PAST_KINGS
    return ALL_CARDS & ~(stops - ACES & ~stops)


class SafeCards(dict[int, int]):
    """The engine's safe cards, looked up by what the lower foundations wait for."""

    def __init__(self, build: Build) -> None:
        self.build = build

    def __missing__(self, low: int) -> int:
        suits = range(len(SUITS))
        heights = [(low & SUIT_MASKS[suit]).bit_length() - suit * SUIT_WIDTH for suit in suits]
        self[low] = safe = sum(
            low & SUIT_MASKS[suit]
            for suit in suits
            if all(heights[s] >= heights[suit] for s in suits if self.build.joins(suit, s))
        )
        return safe
