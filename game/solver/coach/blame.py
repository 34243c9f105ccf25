"""This module finds the move of a turn that gave the chance away.

An example. Column 3 is empty, the 9♥ lies on the waste, and the chance is 60%. The best plan is to
put the 5♣ on the 6♣, then the 9♥ on the 10♥ that this uncovers, and then to turn a card. The
player makes four moves, and ends the turn at 40%. Those 20 points are shared out in order:

    A♠ home          Nothing can need an ace, so this loses nothing.
    5♣ onto the 6♣   It is a move of the plan, so it loses nothing. The plan's rest is carried on.
    K♦ to column 3   It is no part of the plan, so the position is weighed afresh: 48%. This move
                     loses 12 points, and the best plan from here takes the old one's place.
    turn a card      It is the last move that could do harm, so it takes the 8 points that are
                     left. Had the new plan not used the waste, it would still be open after the
                     next card, and turning would have lost nothing.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.assist.autoplay import is_harmless
from game.engine.moves import WASTE, IllegalMove, Move
from game.engine.position import Position
from game.solver.coach.advice import Line, Mistake
from game.solver.coach.appraisal import Appraisal
from game.solver.coach.drawbacks import habit_of
from game.solver.coach.point import with_point_first
from game.solver.coach.steps import table_moves
from game.solver.sight import as_seen, is_open, played, undeclared


class Blame(NamedTuple):
    """A blame is how much of the chance one move lost, and the plan that it shut out."""

    loss: float = 0.0
    better: Line = ()  # from the position before the move; empty if it lost nothing


def blames(appraisal: Appraisal, turn: Sequence[Move]) -> list[Blame]:
    """Give each move of a turn its blame. Together they lose no more than the whole turn does."""
    turn, seen = undeclared(turn), appraisal.seen
    found = [Blame()] * len(turn)
    judged = turn[: len(table_moves(turn)) + 1]
    risky = [i for i, move in enumerate(judged) if not is_harmless(played(seen, turn[:i]), move)]
    chance, better = appraisal.chance, appraisal.plan.moves
    at_the_end = round(chance - appraisal.loss(turn), 3) if risky else chance
    for index, move in enumerate(judged):
        if chance <= at_the_end or index > risky[-1]:
            break
        after = seen.after(move)
        if (rest := carried_on(seen, better, move)) is not None:
            better = rest
        elif index == risky[-1]:
            if not _can_wait(seen, move, better):
                found[index] = Blame(round(chance - at_the_end, 3), better)
        else:
            onward = Appraisal(after, appraisal.known)
            if index in risky and onward.chance < chance:
                kept = max(at_the_end, onward.chance)
                found[index], chance = Blame(round(chance - kept, 3), better), kept
            better = onward.plan.moves
        seen = after
    return found


def plan_after(appraisal: Appraisal, moves: Line) -> Line:
    """Give the best plan that is still open after these moves of the turn."""
    seen, plan = appraisal.seen, appraisal.plan.moves
    for move in moves:
        rest, seen = carried_on(seen, plan, move), seen.after(move)
        plan = Appraisal(seen, appraisal.known).plan.moves if rest is None else rest
    return plan


def carried_on(seen: Position, plan: Line, move: Move) -> Line | None:
    """Give what is left of a plan once one of its moves is made, even out of its order.

    None means that the move is no part of the plan, or that making it first changes the outcome.
    """
    if plan[:1] == (move,):
        return plan[1:]
    moves = table_moves(plan)
    if move not in moves:
        return None
    index = moves.index(move)
    try:
        end = played(seen, [move, *moves[:index], *moves[index + 1 :]])
    except IllegalMove:
        return None
    return plan[:index] + plan[index + 1 :] if end == played(seen, moves) else None


def _can_wait(seen: Position, move: Move, plan: Line) -> bool:
    """Tell whether the move only turns a card, which shuts out no plan that leaves the waste be."""
    return move.is_turn and not is_open(seen) and all(step.source != WASTE for step in plan)


def mistake_of(position: Position, at: int, turn: Line, blame: Blame) -> Mistake:
    """Describe the blamed first move of `turn` as a mistake, with its habit and moves to show."""
    seen, wrong = as_seen(position), undeclared(turn)
    better, shown = with_point_first(seen, wrong, undeclared(blame.better))
    return Mistake(at, turn, better, shown, blame.loss, habit_of(seen, wrong[0], better))
