"""Lost games in which nothing is hidden: the quick proof, and what a losing move does."""

from collections.abc import Collection, Generator

from game.engine.history import status_of
from game.engine.position import Position
from game.solver.coach.advice import Line, Refutation
from game.solver.coach.steps import opening
from game.solver.masks import PAST_KINGS, SUIT_MASKS, SUIT_WIDTH, face_of, foundations_of
from game.solver.search.shorten import shortening
from game.solver.search.sweep import sweep
from game.solver.search.tree import Tree, Vertex
from game.solver.search.weights import SEEING
from game.solver.sight import as_seen, counted_out, is_open, played, undeclared
from game.solver.solve import solving
from game.solver.verdict import Verdict
from game.solver.work import reporting

QUICK_BUDGET = 12_000  # positions
_WIN_BUDGET = 50_000
_MOST_VERTICES = 20_000


def proving_lost(position: Position) -> Generator[int, None, bool]:
    """Whether it is proved that no win is left. It uses nothing that the player does not know."""
    if not is_open(position):
        return False
    answer = yield from solving(counted_out(as_seen(position)), QUICK_BUDGET)
    return answer.verdict is Verdict.LOST


def refuting(position: Position, gesture: Line) -> Generator[int, None, Refutation | None]:
    """None unless nothing is hidden, a win is found before the moves, and none is left after it."""
    if not is_open(position):
        return None
    position, gesture = counted_out(as_seen(position)), undeclared(gesture)
    after = played(position, gesture)
    if (yield from solving(after, _WIN_BUDGET)).verdict is not Verdict.LOST:
        return None
    if not (win := (yield from solving(position, _WIN_BUDGET)).line):
        return None
    tree = yield from _exploring(after)
    furthest = max(tree.vertices, key=lambda key: (_cards_home(tree.vertices[key]), -key))
    line = yield from reporting(shortening(after, tree.line_to(furthest)), len(tree.vertices))
    return Refutation(gesture, win, opening(after, line), _stranded_in(tree))


def finding_stranded(position: Position) -> Generator[int, None, int | None]:
    """Give the lowest face of which a card can never get home, or None if none is proved so."""
    if status_of(position) == "lost" and not position.rules.takeback:
        return _lowest_never_passed([foundations_of(position)[0]])
    if len(position.unknown_faces) > 1:
        return None
    return _stranded_in((yield from _exploring(position._replace(unknown=frozenset()))))


def _exploring(position: Position) -> Generator[int, None, Tree]:
    """Give the tree of all that can follow a position, unless it wins or grows too large."""
    tree = Tree(position, SEEING)
    for _ in sweep(tree):
        yield len(tree.vertices)
        if len(tree.vertices) > _MOST_VERTICES:
            break
    return tree


def _cards_home(vertex: Vertex) -> int:
    """Give or take a constant: a foundation's bit is one further up for each of its cards."""
    return sum((waiting & suit).bit_length() for waiting in vertex[3:5] for suit in SUIT_MASKS)


def _stranded_in(tree: Tree) -> int | None:
    if len(tree.vertices) > _MOST_VERTICES:
        return None
    return _lowest_never_passed({vertex[3] for vertex in tree.vertices.values()})


def _lowest_never_passed(lows: Collection[int]) -> int | None:
    """Give the lowest face that a suit's lower foundation gets past in none of these positions."""
    furthest = (max(low & suit for low in lows) for suit in SUIT_MASKS)
    codes = [bit.bit_length() - 1 for bit in furthest if not bit & PAST_KINGS]
    return face_of(min(codes, key=lambda code: code % SUIT_WIDTH)) if codes else None
