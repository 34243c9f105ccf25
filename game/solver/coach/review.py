"""A whole game, split into what the cards gave and what the play cost."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from game.engine.assist.finish import finishing_moves
from game.engine.moves import Move
from game.engine.position import Position
from game.solver.coach.advice import Line, Mistake, Review, Swing
from game.solver.coach.judge import Appraisal
from game.solver.coach.steps import placements
from game.solver.postmortem import proving
from game.solver.sight import declared, first_turn, is_open, with_hindsight
from game.solver.work import reporting

LISTED_LOSS = 0.05
_LISTED_SWING, _LISTED_CARDS = 0.05, 3
# In a turn that loses this much, the first so many moves each get a chance of their own.
_TRACED_LOSS, _TRACED_MOVES = 0.03, 6
_SAME_CHANCE_WITHIN = 3  # turns
_ENDING_BUDGET = 12_000
_COUNTED_MISS = 0.02
# A deal is hopeless if the chance never rises by much, is all but gone from two thirds of the way
# on, and the play costs little.
_LITTLE_RISE, _ALL_BUT_GONE, _LITTLE_COST = 0.1, 0.03, 0.05


class Turn(NamedTuple):
    at: int
    played: Line
    better: Line
    loss: float
    missed: frozenset[object] = frozenset()  # what the better line does and the played one does not
    is_proved: bool = False


def reviewing(
    positions: Sequence[Position], moves: Sequence[Move]
) -> Generator[tuple[float, ...], None, Review]:
    """Yields the chances so far, from the start."""
    chances: list[float] = []
    turns, known = [], with_hindsight(positions, moves)
    while (at := len(chances)) < len(positions) and not _is_ending(positions[at]):
        played = first_turn(positions[at], moves[at:])
        appraisal = Appraisal(positions[at])
        loss = appraisal.loss(played) if played else 0.0
        chances += _through_turn(appraisal.chance, loss, positions[at : at + len(played)])
        if played:
            better, seen = appraisal.plan.moves, appraisal.seen
            missed = placements(seen, better) - placements(seen, played) if loss else frozenset()
            turns.append(Turn(at, played, declared(better, positions[at], known[at]), loss, missed))
            if not positions[at + len(played) - 1].shown_card(played[-1]):  # the record stops here
                chances.append(round(appraisal.chance - loss, 3))
        yield tuple(chances)
    if at < len(positions):
        ending = _ending(positions[at:], moves[at:], at)
        rest, turn = yield from reporting(ending, tuple(chances))
        chances += rest
        turns.append(turn)
    return summed_up(chances, turns, positions)


def _is_ending(position: Position) -> bool:
    return is_open(position) and not position.redeals


def _through_turn(chance: float, loss: float, positions: Sequence[Position]) -> list[float]:
    """The chance before each move of a turn. It can only fall, and no further than the loss."""
    chances = [chance]
    for index, position in enumerate(positions[1:]):
        is_traced = loss >= _TRACED_LOSS and index < _TRACED_MOVES and chances[-1] > chance - loss
        own = Appraisal(position).chance if is_traced else chances[-1]
        chances.append(round(max(chance - loss, min(chances[-1], own)), 3))
    return chances


def _ending(
    positions: Sequence[Position], moves: Sequence[Move], at: int
) -> Generator[object, None, tuple[list[float], Turn]]:
    """With every card known, the search gives the chances, and all the moves count as one turn."""
    count = len(positions)
    is_won = positions[-1].is_won or finishing_moves(positions[-1])
    first = 1.0 if is_won else Appraisal(positions[0]).chance
    if is_won or first < 1:
        last = first if is_won or not first or count == 1 else Appraisal(positions[-1]).chance
        return [*[first] * (count - 1), last], Turn(at, (), (), max(0, first - last))
    good, bad, line, _ = yield from proving(positions, _ENDING_BUDGET, starts_winnable=True)
    unproved = [Appraisal(positions[good + 1]).chance] * (bad - good - 1) if bad > good + 1 else []
    chances = [*[1.0] * (good + 1), *unproved, *[0.0] * (count - bad)]
    if bad == good + 1 < count:
        played, better = (first_turn(positions[good], each) for each in (moves[good:], line))
        return chances, Turn(at + good, played, better, 1.0, is_proved=True)
    return chances, Turn(at, (), (), 1 - chances[-1])  # a loss that no move is blamed for


def summed_up(chances: list[float], turns: list[Turn], positions: Sequence[Position]) -> Review:
    misses = _misses(turns)
    worst = [max(miss, key=lambda turn: turn.loss) for miss in misses]
    # While a missed chance stays open, nothing is lost yet, and its return is no luck.
    paid = {miss[-1].at for miss in misses}
    cost = round(sum(turn.loss for turn in worst), 3)
    mistakes = [
        Mistake(*turn[:4], sum(t.loss >= _COUNTED_MISS for t in miss), turn.is_proved)
        for turn, miss in zip(worst, misses, strict=True)
        if turn.loss >= LISTED_LOSS and turn.better
    ]
    swings = []
    for turn in turns:
        last = turn.at + len(turn.played) - 1
        if (
            turn.played
            and not is_open(positions[last])
            and positions[last].shown_card(turn.played[-1])
        ):
            kept = chances[turn.at] - (turn.loss if turn.at in paid else 0)
            swings.append(Swing(last, round(chances[last + 1] - kept, 3)))
    swings.sort(key=lambda swing: swing.change)
    never_rose = max(chances) < min(0.5, chances[0] + _LITTLE_RISE)
    is_lost = never_rose and max(chances[len(chances) * 2 // 3 :]) < _ALL_BUT_GONE
    return Review(
        chances=tuple(chances),
        luck=round(chances[-1] - chances[0] + cost, 3),
        cost=cost,
        mistakes=tuple(sorted(mistakes, key=lambda mistake: -mistake.loss)),
        best_cards=tuple(s for s in swings[::-1][:_LISTED_CARDS] if s.change >= _LISTED_SWING),
        worst_cards=tuple(s for s in swings[:_LISTED_CARDS] if s.change <= -_LISTED_SWING),
        is_hopeless=is_lost and cost < _LITTLE_COST,
    )


def _misses(turns: list[Turn]) -> list[list[Turn]]:
    """The turns that lost something, grouped by the chance that they missed."""
    misses: list[list[Turn]] = []
    latest: dict[int, list[Turn]] = {}  # by the index of a turn
    for index, turn in enumerate(turns):
        if turn.loss:
            recent = (latest.get(index - back) for back in range(1, _SAME_CHANCE_WITHIN + 1))
            miss = next((m for m in recent if m and m[-1].missed & turn.missed), None)
            if miss is None:
                misses.append(miss := [])
            miss.append(turn)
            latest[index] = miss
    return misses
