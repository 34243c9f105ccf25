"""What the search knows about each face in a position, as numbers from 0 to `WHOLE`."""

from collections import Counter
from typing import NamedTuple

from game.engine.cards import SUITS
from game.engine.position import Position
from game.solver.masks import CODES, SUIT_WIDTH, UNSEEN, children, code_of

WHOLE = 96
CLASSIC_STOCK = 64
_KING = 12


class Traits(NamedTuple):
    any: int  # the same for every card
    rank: int
    king: int
    # How much of the stock is turned before one copy, or both, of this card and of every lower
    # one of its suit have shown.
    first_wait: int
    last_wait: int
    # How far it is above what its suit's lower and higher foundations wait for.
    over_low: int
    over_high: int
    # How many of these are still to come.
    twins: int
    parents: int
    children: int


def traits_of(position: Position) -> dict[int, Traits]:
    """By each face's code. Nothing here depends on a card that is blanked out."""
    coming = coming_faces(position)
    fitting = [children(position.rules.build, code) for code in range(CODES)]
    is_blind = UNSEEN in position.stock
    turns = _turns(position)

    def share(faces: list[int]) -> int:
        return WHOLE * sum(coming[face] for face in faces) // (2 * len(faces) or 1)

    traits = {}
    for suit in range(len(SUITS)):
        low, high = sorted(position.heights(suit))
        first = last = cards = pairs = 0
        for rank in range(_KING + 1):
            code = suit * SUIT_WIDTH + rank
            if is_blind:  # the expected turn of the latest of so many cards
                cards, pairs = cards + coming[code], pairs + coming[code] // 2
                stock = WHOLE * len(position.stock)
                first, last = stock * pairs // (pairs + 2), stock * cards // (cards + 1)
            else:
                *_, earlier, later = 0, 0, *turns.get(code, [])
                first, last = max(first, WHOLE * earlier), max(last, WHOLE * later)
            above, below = range(rank + 1, CODES, SUIT_WIDTH), range(rank - 1, CODES, SUIT_WIDTH)
            traits[code] = Traits(
                WHOLE,
                WHOLE * rank // _KING,
                WHOLE * (rank == _KING),
                first // CLASSIC_STOCK,
                last // CLASSIC_STOCK,
                WHOLE * max(0, rank - low) // _KING,
                WHOLE * max(0, rank - high) // _KING,
                share([code]),
                share([face for face in above if fitting[face] >> code & 1]),
                share([face for face in below if rank and fitting[code] >> face & 1]),
            )
    return traits


def coming_faces(position: Position) -> Counter[int]:
    """How many of each face are not in sight, which a player can count too."""
    both_decks = Counter({code: 2 for code in range(CODES) if code % SUIT_WIDTH <= _KING})
    piles = *position.columns, *position.foundations, position.waste
    return both_decks - Counter(code_of(card) for pile in piles for card in pile)


def _turns(position: Position) -> dict[int, list[int]]:
    turns: dict[int, list[int]] = {}
    for turn, card in enumerate(reversed(position.stock), 1):
        turns.setdefault(code_of(card), []).append(turn)
    return turns
