"""An appraisal gives a position's chance, and says how much of it a turn would keep.

Neither depends on a hidden card. A *cost* is the search's measure of how bad a position is, and a
*turn end* is a position whose next card is about to show.
"""

from collections.abc import Sequence

from game.engine.moves import Move
from game.engine.position import Position
from game.solver.catalogue import Known
from game.solver.coach.chance import chance_at
from game.solver.coach.fair import PLAY, Effort, Plan, plan, rearranged
from game.solver.coach.outlook import Outlook
from game.solver.coach.steps import table_moves
from game.solver.coach.trials import is_late, share_won
from game.solver.search.tree import Tree
from game.solver.search.weights import FAIR, Weights
from game.solver.sight import as_seen, awaits_card, counted_out, is_open, played, undeclared
from game.solver.verdict import Verdict

_TRIFLE = 0.0015  # a smaller loss may be only the rounding of two chances
_FAINT = 0.003  # a chance that no trial search is worth its time for
# With every card known, the fair player seldom stumbles on a win that its search did not find.
UNFOUND = 0.03


def prospect(turn_end: Position, weights: Weights = FAIR) -> int:
    """Give the mean cost after the best reply to each next card. The chance is read from it."""
    # The reward for turning a card up only steers the player, and is no part of the chance.
    tree = Tree(turn_end, weights._replace(turning_up=0), may_turn=False)
    # Not the tree's root, which has sent home a safe card that the next one is about to cover.
    return Outlook(tree).prospect(tree.vertex_of(turn_end))


def chance_of(seen: Position, found: Plan, known: Known | None = None) -> float:
    """Give the chance of winning if the plan is followed."""
    if found.choices is None:
        return 1.0
    if found.verdict is Verdict.LOST or not (found.moves or awaits_card(seen)):
        return 0.0
    if found.verdict is Verdict.UNKNOWN:
        return UNFOUND
    line = found.choices.line
    # Costs depend a little on where a search starts, so an end further on is weighed afresh.
    return _chance_of_end(played(seen, line), known, None if line else found.choices.prospect)


def _chance_of_end(turn_end: Position, known: Known | None, cost: int | None = None) -> float:
    """Read a turn end's chance from its cost. Late in a game, trial searches correct it."""
    cost = prospect(turn_end) if cost is None else cost
    chance = chance_at(turn_end, cost, known)
    if is_late(turn_end) and chance > _FAINT:
        return chance_at(turn_end, cost, known, share_won(turn_end))
    return chance


class Appraisal:
    """An appraisal is the fair player's view of one position: its best plan, and its chance."""

    def __init__(
        self, position: Position, known: Known | None = None, effort: Effort = PLAY
    ) -> None:
        self.seen, self.known, self._effort = as_seen(position), known, effort
        self.plan = plan(self.seen, effort)
        self.chance = chance_of(self.seen, self.plan, known)

    def loss(self, turn: Sequence[Move]) -> float:
        """Give how much lower the chance of winning is after `turn` than with the best plan."""
        turn, seen = undeclared(turn), self.seen
        if turn == self.plan.moves or not self.chance:
            return 0.0
        moves = table_moves(turn)
        end = played(seen, moves)
        if len(moves) == len(turn):  # unfinished, or a column's card turns up
            kept = self._chance_playing_on(end)
        elif is_open(seen) and seen.stock:  # the last card is no news
            kept = self._chance_playing_on(played(counted_out(seen), turn))
        else:
            kept = self._chance_turning(end)
            # Moves that leave the waste alone can still be made once the next card has shown.
            if kept < self.chance and (better_end := rearranged(end, self._effort)) != end:
                kept = max(kept, self._chance_turning(better_end))
        return round(max(0, self.chance - kept), 3)

    def loss_at_most(self, turn_end: Position) -> float:
        """Estimate the loss of ending the turn there, from the search that is already made."""
        if (choices := self.plan.choices) is None:  # a win was there without the second pass
            return self.chance
        best = chance_at(turn_end, choices.prospect, self.known)
        loss = best - chance_at(turn_end, choices.prospect_of(turn_end), self.known)
        return loss if loss >= _TRIFLE else 0.0

    def _chance_turning(self, turn_end: Position) -> float:
        """Give the chance after turning a card from here.

        Two estimates are made, and the higher is taken, so that noise in one is not blamed on the
        player.
        """
        if not (most := self.loss_at_most(turn_end)):
            return self.chance
        return max(self.chance - most, _chance_of_end(turn_end, self.known))

    def _chance_playing_on(self, after: Position) -> float:
        """Give the chance if the fair player takes over in the middle of the turn."""
        return chance_of(after, plan(after, self._effort), self.known)
