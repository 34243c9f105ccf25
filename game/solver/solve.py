"""The solver tells whether a position can be won. It looks at the hidden cards."""

from collections.abc import Callable, Generator, Iterator
from time import process_time

from game.engine.history import status_of
from game.engine.position import Position
from game.solver.proof.bound import Bound, can_bound
from game.solver.search.shorten import shortening
from game.solver.search.sweep import sweep
from game.solver.search.tree import Tree
from game.solver.search.weights import SEEING
from game.solver.sight import played
from game.solver.verdict import Answer, Verdict
from game.solver.work import finish, reporting, uncollected

# Memory is capped by what is kept: a vertex weighs as much as four states of the bound.
MAX_VERTICES = 250_000
_STATES_PER_VERTEX = 4
_POSITIONS_PER_PAUSE = 400
# Most wins come this soon, before the bound has had any time.
_HEAD_START = 2_000
# The bound's states for each position of the search. With a long stock it seldom ends.
_LONG_STOCK = 44
_EARLY_SHARE, _LATE_SHARE = 0.1, 8

_Limit = Callable[[int, int], bool]  # of the positions searched and the vertices kept


def solving(
    position: Position, budget: int, max_vertices: int = MAX_VERTICES
) -> Generator[int, None, Answer]:
    """Search about `budget` positions, yielding how many so far."""
    return uncollected(_solving(position, lambda done, kept: done >= budget or kept > max_vertices))


def solve(position: Position, budget: int, max_vertices: int = MAX_VERTICES) -> Answer:
    return finish(solving(position, budget, max_vertices))


def solve_within(position: Position, seconds: float) -> Answer:
    deadline = process_time() + seconds

    def is_spent(done: int, kept: int) -> bool:
        return process_time() >= deadline or kept > MAX_VERTICES

    return finish(uncollected(_solving(position, is_spent)))


def _solving(position: Position, is_spent: _Limit) -> Generator[int, None, Answer]:
    if position.unknown:
        return (yield from _solving_unknown(position, is_spent))
    tree = Tree(position, SEEING)
    searched = paused = 0
    for count, kept in _attempts(tree):
        searched += count
        if tree.win is None and is_spent(searched, kept):
            return Answer(Verdict.UNKNOWN, (), searched)
        if searched - paused >= _POSITIONS_PER_PAUSE:
            paused = searched
            yield searched
    if tree.win is None:
        return Answer(Verdict.LOST, (), searched)
    line = yield from reporting(shortening(position, tree.line_to(tree.win)), searched)
    if not played(position, line).is_won:
        raise AssertionError("The solver's line does not win")
    return Answer(Verdict.WINNABLE, tuple(line), searched)


def _solving_unknown(position: Position, is_spent: _Limit) -> Generator[int, None, Answer]:
    """Solve a board with unknown cards. They allow no verdict, unless counting tells their face."""
    face, *others = position.unknown_faces
    if others:
        is_dead_end = status_of(position) == "lost"
        return Answer(Verdict.LOST if is_dead_end else Verdict.UNKNOWN, (), 0)
    answer = yield from _solving(position._replace(unknown=frozenset()), is_spent)
    line = []
    for move in answer.line:
        line.append(move.showing(face) if position.needs_declaring(move) else move)
        position = position.after(line[-1])
    return answer._replace(line=tuple(line))


def _attempts(tree: Tree) -> Iterator[tuple[int, int]]:
    """Look for a win and for a proof of loss by turns, until one is found.

    Yields how many more positions were searched, and how much is now kept, in vertices.
    """
    position = tree.position
    bound = Bound(position) if can_bound(position) else None
    proof = bound.run() if bound else iter(())
    share = _EARLY_SHARE if len(position.stock) > _LONG_STOCK else _LATE_SHARE
    owed = -_HEAD_START * share

    def kept() -> int:
        return len(tree.vertices) + (len(bound.seen) // _STATES_PER_VERTEX if bound else 0)

    for count in sweep(tree):
        yield count, kept()
        owed += count * share
        while owed > 0 and tree.win is None and (states := next(proof, 0)):
            owed -= states
            yield states, kept()
        if bound and bound.proves_loss:
            return
