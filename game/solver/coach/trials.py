"""Near the end a search knows more than a cost, so it is tried on guesses at the hidden cards."""

from game.engine.moves import TURN
from game.engine.position import Position
from game.solver.masks import UNSEEN
from game.solver.search.sweep import sweep
from game.solver.search.tree import Tree
from game.solver.search.weights import SEEING
from game.solver.sight import counted_out

_FEW_HIDDEN = 6
_VERTICES = 2500


def is_late(seen: Position) -> bool:
    """Tell whether so few cards are hidden that trial searches are worth their time."""
    hidden = sum(pile.count(UNSEEN) for pile in (*seen.columns, seen.stock))
    return hidden <= _FEW_HIDDEN and not seen.redeals


def share_won(turn_end: Position) -> float:
    """Lay the hidden cards in rising and in falling order, and give the share that is won."""
    guesses = (counted_out(turn_end, falling) for falling in (False, True))
    return sum(_is_won(guess.after(TURN) if guess.stock else guess) for guess in guesses) / 2


def _is_won(position: Position) -> bool:
    tree = Tree(position, SEEING)
    for _ in sweep(tree, thorough=False):
        if len(tree.vertices) > _VERTICES:
            break
    return tree.win is not None
