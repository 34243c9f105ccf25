"""A find is a good turn: the player made moves that were better than the obvious ones."""

from game.engine.assist.autoplay import is_harmless
from game.engine.moves import HOME, TURN, WASTE, Move
from game.engine.position import Position
from game.solver.coach.advice import Find, Line
from game.solver.coach.appraisal import Appraisal
from game.solver.coach.blame import blames
from game.solver.coach.steps import opening, placements, table_moves
from game.solver.sight import played, undeclared


def find_in(appraisal: Appraisal, turn: Line, at: int, least_gain: float) -> Find | None:
    """Give the find in a turn that lost nothing, if the obvious play loses over `least_gain`.

    The turn starts after `at` moves. Merely passing a move by is no find.
    """
    seen, turn = appraisal.seen, undeclared(turn)
    shared = 0
    while shared < len(turn) - 1 and turn[shared] in _obvious_turn(seen):
        seen, shared = seen.after(turn[shared]), shared + 1
    own, obvious = turn[shared:], _obvious_turn(seen)
    if not (obvious and placements(seen, own) - placements(seen, obvious)):
        return None
    if appraisal.loss_at_most(played(seen, table_moves(obvious))) <= least_gain:
        return None
    losses = [blame.loss for blame in blames(appraisal, turn[:shared] + obvious)]
    # The obvious play goes wrong either at once, or by turning the stock where the player went on.
    gain = max(losses[shared], losses[-1] if obvious[-1].is_turn else 0)
    return Find(at + shared, opening(seen, own), gain) if gain > least_gain else None


def is_a_choice(position: Position, move: Move) -> bool:
    """Tell whether a move that could do harm was made, or an obvious one was passed up."""
    if move.is_turn:
        return _obvious_move(position) != TURN
    return not is_harmless(position, move)


def _obvious_turn(seen: Position) -> Line:
    """Give the turn of a player who always makes the obvious move."""
    moves: list[Move] = []
    while move := _obvious_move(seen):
        moves.append(move)
        if move.is_turn or seen.shown_card(move):
            break
        seen = seen.after(move)
    return tuple(moves)


def _obvious_move(seen: Position) -> Move | None:
    """Choose a card home, or else the waste's card onto any place, or else a turn of the stock."""

    def appeal(move: Move) -> tuple[bool, ...]:
        is_home = move.target == HOME
        return is_harmless(seen, move), is_home, is_home or bool(seen.columns[move.target])

    moves = (move for move in seen.legal_moves() if move.target == HOME or move.source == WASTE)
    return max(moves, key=appeal, default=TURN if seen.can_turn else None)
