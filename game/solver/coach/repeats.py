"""A plan that stays open for several turns is missed several times. A review tells it once."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.position import Position
from game.solver.coach.advice import Mistake
from game.solver.coach.gains import Gain, gain_of
from game.solver.coach.point import card_moves
from game.solver.sight import as_seen


def told_once(mistakes: Sequence[Mistake], positions: Sequence[Position]) -> tuple[Mistake, ...]:
    """Keep one mistake for each missed plan, and give them with the largest loss first.

    The one that is kept is the costliest that the next card did not make good.
    """
    plans: list[list[Mistake]] = []
    for mistake in mistakes:
        same = [p for p in plans if any(is_same_plan(m, mistake, positions) for m in p)]
        plans = [plan for plan in plans if plan not in same]
        plans.append([*(each for plan in same for each in plan), mistake])
    told = []
    for plan in plans:
        kept = max(plan, key=lambda mistake: (not mistake.was_let_off, mistake.loss))
        told.append(kept._replace(again=tuple(sorted(m.at for m in plan if m is not kept))))
    return tuple(sorted(told, key=lambda mistake: -mistake.loss))


def is_same_plan(one: Mistake, other: Mistake, positions: Sequence[Position]) -> bool:
    """Tell whether two mistakes missed mostly the same moves, or the same gain in the same way."""
    first, second = (_Missed.of(each, as_seen(positions[each.at])) for each in (one, other))
    return (
        (first.gain, first.moved) == (second.gain, second.moved)
        or (_is_mostly_in(first.shown, second.whole) and _is_mostly_in(second.shown, first.whole))
        or (_is_mostly_in(first.whole, second.whole) and _is_mostly_in(second.whole, first.whole))
    )


class _Missed(NamedTuple):
    """This describes a missed plan by its cards, so that it can be compared across turns."""

    gain: Gain
    moved: list[int]  # the faces that the mistake moved; none if it turned a card
    shown: set[object]  # each move's cards, with where they go
    whole: set[object]

    @classmethod
    def of(cls, mistake: Mistake, seen: Position) -> "_Missed":
        moved = [each.cards[0].face for each in card_moves(seen, mistake.played[:1])]
        moves = [(each.cards, each.is_home, each.onto) for each in card_moves(seen, mistake.better)]
        gain = gain_of(seen, mistake.played, mistake.better)
        return cls(gain, moved, set(moves[: len(mistake.shown)]), set(moves))


def _is_mostly_in(some: set[object], others: set[object]) -> bool:
    return 2 * len(some & others) > len(some)
