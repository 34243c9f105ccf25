"""A quick player plays a classic position out, about ten times as fast as the fair player.

It has the fair player's weights and sees no more than it does. But it searches only a few positions
in each turn, does not look a card ahead, and weighs the cards afresh only every few turns.
"""

from heapq import heappop

from game.engine.boards import Board, lay_out
from game.engine.position import Position
from game.solver.masks import ALL_CARDS, CODES, code_of, face_of
from game.solver.search.piles import Column, Waste
from game.solver.search.sweep import sweep
from game.solver.search.tree import Tree, Vertex
from game.solver.search.weights import FAIR, SEEING
from game.solver.sight import as_seen

_PATIENCE = 12  # a turn's search stops after so many positions in a row that are no better
_TURNS_PER_WEIGHING = 8
_ENDING_VERTICES = 1500


def wins(position: Position) -> bool:
    """Tell whether the quick player wins from this position."""
    while position.stock:
        position = _after_a_few_turns(position)
    tree = Tree(position, SEEING)
    for _ in sweep(tree, thorough=False):
        if len(tree.vertices) > _ENDING_VERTICES:
            break
    return tree.win is not None


def best_key(tree: Tree, vertex: Vertex) -> int:
    """Search a side tree best first from a vertex, and give the cheapest position's key."""
    best, heap, left = tree.start(vertex), tree.heaps[0], _PATIENCE
    while heap and left:
        tree.expand(heappop(heap))
        left -= 1
        if heap and heap[0] < best:
            best, left = heap[0], _PATIENCE
    return best


def _after_a_few_turns(position: Position) -> Position:
    seen = as_seen(position)
    tree = Tree(seen, FAIR, may_turn=False).offshoot()
    vertex, hidden = tree.vertices[tree.root], list(position.stock)
    for _ in range(min(_TURNS_PER_WEIGHING, len(hidden))):
        key = best_key(tree, vertex)
        columns, waste, stock, low, high, *_ = tree.vertices[key]
        code = code_of(hidden.pop())
        waste = waste.above.get(code) or tree.piles.waste(waste, code)
        vertex = columns, waste, stock.below, low, high, 0, 0, 0, 0
    columns, waste, _, low, high, *_ = vertex
    # A foundation's top card lies one bit below the card that it waits for.
    tops = [mask >> 1 & ALL_CARDS for mask in (low, high)]
    board = Board(
        columns=tuple(map(_faces, columns)),
        face_down=position.face_down,
        tops=tuple(face_of(code) for mask in tops for code in range(CODES) if mask >> code & 1),
        waste=_faces(waste),
        stock=tuple(card.face for card in reversed(hidden)),
    )
    return lay_out(position.rules, board)


def _faces(pile: Column | Waste) -> tuple[int, ...]:
    return (*_faces(pile.below), face_of(pile.code)) if pile.size else ()
