"""This module reviews a game, splitting each change of the chance into luck and play."""

from collections.abc import Collection, Generator, Sequence

from game.engine.assist.autoplay import is_harmless
from game.engine.moves import Move
from game.engine.position import Position
from game.solver.catalogue import Known
from game.solver.coach.accuracy import Choice, accuracy_of
from game.solver.coach.advice import Find, Line, Mistake, Review, Swing
from game.solver.coach.appraisal import Appraisal
from game.solver.coach.blame import Blame, blames, mistake_of
from game.solver.coach.ending import ending_chances
from game.solver.coach.finds import find_in, is_a_choice
from game.solver.coach.repeats import told_once
from game.solver.sight import declared, first_turn, is_ending, with_hindsight
from game.solver.work import reporting

LISTED = 0.05  # the least loss, or luck of one card, that is listed
_LEAST_GAIN = 0.025  # of a best move
_LET_OFF = 0.75  # a player is let off if the next card gives this share of a loss back
# A deal is hopeless if the chance never rises by much, is all but gone from two thirds of the way
# on, and the play costs little.
_LITTLE_RISE, _ALL_BUT_GONE, _LITTLE_COST = 0.1, 0.03, 0.05


def reviewing(
    positions: Sequence[Position],
    moves: Sequence[Move],
    known: Known | None = None,
    not_own: Collection[int] = (),
) -> Generator[tuple[float, ...], None, Review]:
    """Review a game turn by turn, and yield the chances so far at each pause.

    `not_own` has the indices of the moves that auto-play, a hint or the solver made. They are
    never mistakes, and count for nothing in the accuracy.
    """
    reviewer = _Reviewer(positions, moves, known, not_own)
    while (at := len(reviewer.chances)) < len(positions) and not is_ending(positions[at]):
        reviewer.add_turn(at)
        yield tuple(reviewer.chances)
    if at < len(positions):
        ending = ending_chances(positions[at:], moves[at:])
        reviewer.add_ending(at, *(yield from reporting(ending, tuple(reviewer.chances))))
    return reviewer.review()


class _Reviewer:
    """A reviewer collects each position's chance and each move's blame, and then sums them up."""

    def __init__(
        self,
        positions: Sequence[Position],
        moves: Sequence[Move],
        known: Known | None,
        not_own: Collection[int],
    ) -> None:
        self._positions, self._moves = positions, moves
        self._known, self._not_own = known, not_own
        self.chances: list[float] = []  # one for each position
        self._blames: list[Blame] = []  # one for each move
        self._choices: list[Choice] = []
        self._best_move: Find | None = None

    def add_turn(self, at: int) -> None:
        """Weigh the turn that starts after `at` moves."""
        turn = first_turn(self._positions[at], self._moves[at:])
        appraisal = Appraisal(self._positions[at], self._known)
        found, chance = blames(appraisal, turn), appraisal.chance
        self._blames += found
        for blame in found:
            self.chances.append(chance)
            chance = round(chance - blame.loss, 3)
        end = at + len(turn)
        is_whole = bool(turn and self._positions[end - 1].shown_card(turn[-1]))
        if not is_whole:  # the record ends here
            self.chances.append(chance)
        if self._was_own_choice(at, end, has_lost=chance < appraisal.chance):
            self._choices.append(Choice(appraisal.chance, appraisal.chance - chance))
            if is_whole and chance == appraisal.chance:
                least = self._best_move.gain if self._best_move else _LEAST_GAIN
                self._best_move = find_in(appraisal, turn, at, least) or self._best_move

    def add_ending(self, at: int, chances: list[float], win: Line) -> None:
        """Take in the rest of the game, in which every card is known. It counts as one choice."""
        self.chances += chances
        own_loss = 0.0
        for index in range(at, len(self._moves)):
            before, after = self.chances[index : index + 2]
            better = first_turn(self._positions[index], win) if before == 1 > after else ()
            self._blames.append(Blame(round(before - after, 3), better))
            if better and index not in self._not_own:
                own_loss = before - after
        if own_loss or (chances[-1] == 1 and self._was_own_choice(at, len(self._moves))):
            self._choices.append(Choice(1, own_loss))

    def _was_own_choice(self, first: int, end: int, has_lost: bool = False) -> bool:
        """Tell whether these moves held a choice, and the player made all that mattered."""
        played = [(i, self._positions[i], self._moves[i]) for i in range(first, end)]
        if any(i in self._not_own and not is_harmless(before, move) for i, before, move in played):
            return False
        return has_lost or any(is_a_choice(before, move) for _, before, move in played)

    def review(self) -> Review:
        positions, chances = self._positions, self.chances
        losses = [blame.loss for blame in self._blames]
        never_rose = max(chances) < min(0.5, chances[0] + _LITTLE_RISE)
        is_lost = never_rose and max(chances[len(chances) * 2 // 3 :]) < _ALL_BUT_GONE
        is_hopeless = is_lost and sum(losses) < _LITTLE_COST and not self._known
        # Any play would score 100 where nothing could be lost, or before the hard part has come.
        is_half_turned = 2 * min(len(p.stock) for p in positions) <= len(positions[0].stock)
        listed = [at for at, loss in enumerate(losses) if loss >= LISTED]
        mistakes = [self._mistake(at) for at in listed if at not in self._not_own]
        return Review(
            chances=tuple(chances),
            losses=tuple(losses),
            mistakes=told_once(mistakes, positions),
            swings=self._swings(),
            accuracy=accuracy_of(self._choices) if is_half_turned and not is_hopeless else None,
            best_move=self._best_move,
            is_hopeless=is_hopeless,
            known=self._known,
            was_led=any(not is_harmless(positions[at], self._moves[at]) for at in self._not_own),
        )

    def _mistake(self, at: int) -> Mistake:
        position, blame = self._positions[at], self._blames[at]
        turn = first_turn(position, self._moves[at:])
        found = mistake_of(position, at, turn, blame)
        better = declared(found.better, position, with_hindsight(self._positions, self._moves)[at])
        return found._replace(
            better=better,
            shown=better[: len(found.shown)],
            was_let_off=self._luck(at + len(turn) - 1) >= _LET_OFF * blame.loss,
        )

    def _luck(self, at: int) -> float:
        """Give the luck of the card that a move showed: the change that is not the move's loss."""
        return round(self.chances[at + 1] - self.chances[at] + self._blames[at].loss, 3)

    def _swings(self) -> tuple[Swing, ...]:
        """List each card whose luck is large, or makes its move's small loss a big drop."""
        swings = []
        for at, (loss, _better) in enumerate(self._blames):
            luck = self._luck(at)
            if abs(luck) >= LISTED or (round(loss - luck, 3) >= LISTED > loss):
                swings.append(Swing(at, luck))
        return tuple(sorted(swings, key=lambda swing: swing.change))
