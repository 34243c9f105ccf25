"""Saying why a move is played, from what the rest of its plan does."""

from collections.abc import Sequence

from game.engine.moves import HOME, TURN, WASTE, Move
from game.engine.position import Position
from game.solver.coach.advice import Hint, Purpose

# A reason that lies further ahead than this would puzzle more than it explains.
_HORIZON = 8


def explain(position: Position, plan: Sequence[Move]) -> Hint:
    """The first move of a plan, with its reason."""
    move = plan[0]
    if move == TURN:
        return Hint(move, Purpose.TURN if position.stock else Purpose.TURN_OVER, None)
    pile = position.pile(move.source)
    card, left = pile[-move.size], pile[: -move.size]
    if move.target == HOME:
        return Hint(move, Purpose.SENDS_HOME, card)
    if move.source != WASTE and not left:
        return Hint(move, Purpose.EMPTIES_COLUMN, None)
    if move.source != WASTE and len(left) == position.face_down[move.source]:
        return Hint(move, Purpose.TURNS_UP, None)
    if reason := _reason_ahead(position, plan):
        return reason
    if move.source == WASTE:
        return Hint(move, Purpose.CLEARS_WASTE, card)
    if target := position.columns[move.target]:
        return Hint(move, Purpose.BUILDS, target[-1])
    return Hint(move, Purpose.UNCOVERS, left[-1])


def _reason_ahead(start: Position, plan: Sequence[Move]) -> Hint | None:
    first = plan[0]
    pile = start.pile(first.source)
    buried = pile[: -first.size]
    position = start.after(first)
    for move in plan[1:_HORIZON]:
        if move == TURN:
            break
        card = position.pile(move.source)[-move.size]
        if card in buried and move.target == HOME:
            return Hint(first, Purpose.DIGS_OUT, card)
        if move.source == WASTE and move.target != HOME:
            parents = position.columns[move.target][-1:]
            if parents and (parents[0] is pile[-1] or parents == buried[-1:]):
                return Hint(first, Purpose.MAKES_PLACE, card)
        position = position.after(move)
        if move.source == first.source != WASTE and not position.columns[move.source]:
            return Hint(first, Purpose.WORKS_TO_EMPTY, None)
    return None
