"""The fair player: it plans with the cards that it can see, up to the next one it cannot."""

from heapq import heappop

from game.engine.finish import finishing_moves
from game.engine.moves import TURN, Move
from game.engine.position import Position
from game.solver.masks import UNSEEN
from game.solver.piles import COST_SHIFT
from game.solver.shorten import shortening
from game.solver.solve import solve
from game.solver.tree import Tree
from game.solver.weights import FAIR
from game.solver.work import finish

_BUDGET = 200
_ENDING_BUDGET = 3000


def as_seen(position: Position) -> Position:
    """The position with every hidden card blanked out."""
    columns = zip(position.columns, position.face_down, strict=True)
    return position._replace(
        columns=tuple((UNSEEN,) * hidden + cards[hidden:] for cards, hidden in columns),
        stock=(UNSEEN,) * len(position.stock),
    )


def plan(seen: Position) -> list[Move]:
    """The moves to play until a new card shows. Empty if nothing is worth playing."""
    if not seen.stock and not any(seen.face_down):
        ending = finishing_moves(seen) or solve(seen._replace(redeals=0), _ENDING_BUDGET).line
        if ending:
            return list(ending)
    tree = Tree(seen, FAIR, may_turn=False)
    for _ in range(_BUDGET):
        heap = min(filter(None, tree.heaps), key=lambda heap: heap[0], default=None)
        if not heap:
            break
        tree.expand(heappop(heap))
    best = min(tree.nodes)
    if best >> COST_SHIFT == tree.root >> COST_SHIFT:
        best = tree.root
    position, line = seen, []
    for move in tree.line_to(best):
        line.append(move)
        position = position.after(move)
        if position.face_down != seen.face_down:
            return finish(shortening(seen, line))
    line = finish(shortening(seen, line))
    return [*line, TURN] if position.can_turn else line


def play_out(start: Position) -> list[Position]:
    """The positions of a game that the fair player plays to its end."""
    history = [start]
    while moves := plan(as_seen(history[-1])):
        for move in moves:
            history.append(history[-1].after(move))
    return history
