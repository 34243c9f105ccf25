"""These searches prove that a game is lost, and find the card that blocks it."""

from collections.abc import Collection, Generator
from itertools import islice

from game.engine.history import status_of
from game.engine.position import Position
from game.solver.masks import ACES, PAST_KINGS, SUIT_MASKS, SUIT_WIDTH, face_of, foundations_of
from game.solver.proof.bound import Bound, can_bound
from game.solver.search.sweep import sweep
from game.solver.search.tree import Tree
from game.solver.search.weights import SEEING
from game.solver.sight import as_seen, counted_out, is_open
from game.solver.solve import solving
from game.solver.verdict import Verdict

QUICK_BUDGET = 12_000  # positions
_MOST_VERTICES = 20_000
_MOST_BATCHES = 300  # of the bound's states


def proving_lost(position: Position) -> Generator[int, None, bool]:
    """Tell whether it is proved that no win is left, using only what the player knows."""
    if not is_open(position):
        return False
    answer = yield from solving(counted_out(as_seen(position)), QUICK_BUDGET)
    return answer.verdict is Verdict.LOST


def finding_stranded(position: Position) -> Generator[int, None, int | None]:
    """Give the lowest face of which a card can never get home, or None if none is proved so."""
    if status_of(position) == "lost" and not position.rules.takeback:
        return _lowest_never_passed([foundations_of(position)[0]])
    if len(position.unknown_faces) > 1:
        return None
    tree = Tree(position._replace(unknown=frozenset()), SEEING)
    for _ in sweep(tree):
        yield len(tree.vertices)
        if len(tree.vertices) > _MOST_VERTICES:
            break
    face = _lowest_never_passed({low for _, _, _, low, *_ in tree.vertices.values()})
    if len(tree.vertices) <= _MOST_VERTICES:
        return face
    # Every lower card has got home. That this one never does, the easier game may prove.
    bound = Bound(tree.position)
    for _ in islice(bound.run(), _MOST_BATCHES if can_bound(position) else 0):
        yield len(tree.vertices)
    lows = {(twice + ACES) & ~twice for twice in bound.lifted_twice}
    return face if bound.proves_loss and _lowest_never_passed(lows) == face else None


def _lowest_never_passed(lows: Collection[int]) -> int | None:
    """Give the lowest face that a suit's lower foundation gets past in none of these positions."""
    furthest = (max(low & suit for low in lows) for suit in SUIT_MASKS)
    codes = [bit.bit_length() - 1 for bit in furthest if not bit & PAST_KINGS]
    return face_of(min(codes, key=lambda code: code % SUIT_WIDTH)) if codes else None
