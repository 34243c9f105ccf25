"""Can this position be won? Looks at the hidden cards."""

from collections.abc import Callable, Generator
from time import process_time

from game.engine.position import Position
from game.solver.search import sweep
from game.solver.shorten import shortening
from game.solver.tree import Tree
from game.solver.verdict import Answer, Verdict
from game.solver.weights import SEEING
from game.solver.work import finish, reporting, uncollected

MAX_NODES = 250_000
_POSITIONS_PER_PAUSE = 400


def solving(position: Position, budget: int) -> Generator[int, None, Answer]:
    """Search about `budget` positions, yielding how many so far."""
    return uncollected(_solving(position, lambda searched: searched >= budget))


def solve(position: Position, budget: int) -> Answer:
    return finish(solving(position, budget))


def solve_within(position: Position, seconds: float) -> Answer:
    deadline = process_time() + seconds
    return finish(uncollected(_solving(position, lambda _: process_time() >= deadline)))


def _solving(position: Position, is_spent: Callable[[int], bool]) -> Generator[int, None, Answer]:
    tree = Tree(position, SEEING)
    searched = paused = 0
    for count in sweep(tree, 10, 500):
        searched += count
        if tree.win is None and (is_spent(searched) or len(tree.nodes) > MAX_NODES):
            return Answer(Verdict.UNKNOWN, (), searched)
        if searched - paused >= _POSITIONS_PER_PAUSE:
            paused = searched
            yield searched
    if tree.win is None:
        return Answer(Verdict.LOST, (), searched)
    line = yield from reporting(shortening(position, tree.line_to(tree.win)), searched)
    for move in line:
        position = position.after(move)
    if not position.is_won:
        raise AssertionError("The solver's line does not win")
    return Answer(Verdict.WINNABLE, tuple(line), searched)
