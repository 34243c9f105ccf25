"""The fair player: it plans with the cards that it can see, up to the next one it cannot."""

from copy import copy
from heapq import heappop

from game.engine.assist.finish import finishing_moves
from game.engine.moves import HOME, TURN, Move
from game.engine.position import Position
from game.solver.masks import UNSEEN
from game.solver.search.piles import COST_SHIFT
from game.solver.search.shorten import shortening
from game.solver.search.traits import coming_faces
from game.solver.search.tree import Tree
from game.solver.search.weights import FAIR
from game.solver.solve import solve
from game.solver.work import finish

# Positions to expand: for this turn, for each card that may come next, and with no card hidden.
_BUDGET, _REPLY_BUDGET, _ENDING_BUDGET = 200, 10, 3000
# So many of the best positions, within this cost of the best, are tried against the next card.
_CANDIDATES, _MARGIN = 16, 900
_MOVE_COST = 10
_LOOKAHEAD_NODES = 4000  # keeps a hint quick where there are many moves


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
    _explore(tree, _BUDGET)
    tolls = _tolls(tree)
    costs = {key: (key >> COST_SHIFT) + toll for key, toll in tolls.items()}
    best, *others = sorted(costs, key=costs.__getitem__)[:_CANDIDATES]
    rivals = [key for key in others if costs[key] - costs[best] <= _MARGIN * 100]
    if seen.stock and rivals:
        best = _best_prepared(tree, {key: tolls[key] for key in (best, *rivals)})
    position, line = seen, []
    for move in tree.line_to(best):
        line.append(move)
        position = position.after(move)
        if position.face_down != seen.face_down:
            return finish(shortening(seen, line))
    line = finish(shortening(seen, line))
    return [*line, TURN] if position.can_turn else line


def _explore(tree: Tree, budget: int) -> None:
    heap = tree.heaps[0]
    while heap and budget:
        tree.expand(heappop(heap))
        budget -= 1


def _tolls(tree: Tree) -> dict[int, int]:
    """What the moves to each node cost, so that no long shuffle is played for a trifle."""
    tolls: dict[int, int] = {}
    for key, (*_, parent, _, target, size) in tree.nodes.items():
        moves = 0 if target == HOME else 1 if tree.groups else 2 * size - 1
        tolls[key] = 0 if key == tree.root else tolls[parent] + moves * _MOVE_COST * 100
    return tolls


def _best_prepared(tree: Tree, tolls: dict[int, int]) -> int:
    """Of these nodes, the one that does best over all the cards that might be turned next."""
    coming, future = coming_faces(tree.position), copy(tree)
    prospects: dict[int, int] = {}
    made = 0
    for key, toll in tolls.items():
        prospects[key] = 0
        for code, copies in coming.items():
            future.suppose(tree.nodes[key], code)
            _explore(future, _REPLY_BUDGET)
            prospects[key] += copies * ((min(future.nodes) >> COST_SHIFT) + toll)
            made += len(future.nodes)
        if made > _LOOKAHEAD_NODES:
            break
    return min(prospects, key=prospects.__getitem__)


def play_out(start: Position) -> list[Position]:
    """The positions of a game that the fair player plays to its end."""
    history = [start]
    while moves := plan(as_seen(history[-1])):
        for move in moves:
            history.append(history[-1].after(move))
    return history
