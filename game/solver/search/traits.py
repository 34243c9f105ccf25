"""Traits are what the search knows about each face in a position, as shares of `WHOLE`."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from game.engine.cards import CARDS, SUITS, Pile
from game.engine.position import Position
from game.engine.rules import Build
from game.solver.masks import SUIT_WIDTH, UNSEEN, children, code_of

WHOLE = 96
CLASSIC_STOCK = 64
_KING = 12
_DEEP = 32
_BOTH_DECKS = Counter(map(code_of, CARDS))


class Traits(NamedTuple):
    any: int  # the same for every card
    rank: int
    rank_squared: int
    king: int
    # How long it waits to go home: how much of the stock is turned before it and every lower card
    # of its suit have shown, once (first) and twice (last).
    first_wait: int
    last_wait: int
    last_wait_squared: int
    # When its own last copy is turned, and those of its children. Unknown to the fair player.
    own_turn: int
    child_turn: int
    over_low: int  # how far it is above what its suit's lower foundation waits for
    within_high: int  # whether the higher foundation waits for it, or has passed it
    # How many of its copies, parents and children are still to come, or lie in the waste.
    twins: int
    parents: int
    children: int
    waste_parents: int
    waste_children: int
    digging: int  # how deep the waste holds a lower card of its suit
    over_high: int  # how far it is above what its suit's higher foundation waits for
    waste_twins: int  # how many of its copies lie in the waste
    stock: int  # how much of the stock is left


def traits_of(position: Position) -> dict[int, Traits]:
    """Give each face's traits by its code. None depends on a card that is blanked out."""
    coming, wasted = coming_faces(position), Counter(map(code_of, position.waste))
    neighbours = _parents_and_children(position.rules.build)
    is_blind = UNSEEN in position.stock
    turns, depths = _places(position.stock), _places(position.waste)
    last_turns = Counter({code: found[-1] for code, found in turns.items()})

    traits = {}
    for suit in range(len(SUITS)):
        low, high = sorted(position.heights(suit))
        first = last = cards = pairs = deepest = 0
        for rank in range(_KING + 1):
            code = suit * SUIT_WIDTH + rank
            if is_blind:  # the expected turn of the latest of so many cards
                cards, pairs = cards + coming[code], pairs + coming[code] // 2
                stock = WHOLE * len(position.stock)
                first, last = stock * pairs // (pairs + 2), stock * cards // (cards + 1)
            else:
                *_, earlier, later = 0, 0, *turns.get(code, [])
                first, last = max(first, WHOLE * earlier), max(last, WHOLE * later)
            above, below = neighbours[code]
            traits[code] = Traits(
                any=WHOLE,
                rank=WHOLE * rank // _KING,
                rank_squared=WHOLE * rank**2 // _KING**2,
                king=WHOLE * (rank == _KING),
                first_wait=first // CLASSIC_STOCK,
                last_wait=last // CLASSIC_STOCK,
                last_wait_squared=(last // CLASSIC_STOCK) ** 2 // WHOLE,
                own_turn=WHOLE * last_turns[code] // CLASSIC_STOCK,
                child_turn=_mean(last_turns, below) // CLASSIC_STOCK,
                over_low=WHOLE * max(0, rank - low) // _KING,
                within_high=WHOLE * (rank <= high),
                twins=WHOLE * coming[code] // 2,
                parents=_mean(coming, above) // 2,
                children=_mean(coming, below) // 2,
                waste_parents=_mean(wasted, above) // 2,
                waste_children=_mean(wasted, below) // 2,
                digging=WHOLE * deepest // _DEEP,
                over_high=WHOLE * max(0, rank - high) // _KING,
                waste_twins=WHOLE * wasted[code] // 2,
                stock=WHOLE * len(position.stock) // CLASSIC_STOCK,
            )
            deepest = max([deepest, *depths.get(code, [])])
    return traits


def coming_faces(position: Position) -> Counter[int]:
    """Count the cards of each face that are not in sight, as a player can."""
    piles = *position.columns, *position.foundations, position.waste
    return _BOTH_DECKS - Counter(code_of(card) for pile in piles for card in pile)


@cache
def _parents_and_children(build: Build) -> dict[int, tuple[list[int], list[int]]]:
    """For each face, list those that it may be built on, and those that may be built on it."""
    return {
        code: (
            [other for other in _BOTH_DECKS if children(build, other) & (1 << code)],
            [other for other in _BOTH_DECKS if children(build, code) & (1 << other)],
        )
        for code in _BOTH_DECKS
    }


def _mean(values: Counter[int], faces: list[int]) -> int:
    total = 0
    for face in faces:
        total += values.get(face, 0)
    return WHOLE * total // (len(faces) or 1)


def _places(pile: Pile) -> dict[int, list[int]]:
    """List where each face lies, counting from the top."""
    places: dict[int, list[int]] = {}
    for place, card in enumerate(reversed(pile), 1):
        places.setdefault(code_of(card), []).append(place)
    return places
