"""A plan that stays open for several turns is missed several times. A review tells it once."""

from collections.abc import Sequence

from game.engine.position import Position
from game.solver.coach.advice import Mistake
from game.solver.coach.gains import gain_of
from game.solver.coach.point import card_moves
from game.solver.sight import as_seen


def told_once(mistakes: Sequence[Mistake], positions: Sequence[Position]) -> tuple[Mistake, ...]:
    """Keep one mistake for each missed plan, and give them with the largest loss first.

    The one that is kept is the costliest that the next card did not make good.
    """
    plans: list[list[Mistake]] = []
    for mistake in mistakes:
        same = [p for p in plans if any(_is_same_plan(m, mistake, positions) for m in p)]
        plans = [plan for plan in plans if plan not in same]
        plans.append([*(each for plan in same for each in plan), mistake])
    told = []
    for plan in plans:
        kept = max(plan, key=lambda mistake: (not mistake.was_let_off, mistake.loss))
        told.append(kept._replace(again=tuple(sorted(m.at for m in plan if m is not kept))))
    return tuple(sorted(told, key=lambda mistake: -mistake.loss))


def _is_same_plan(one: Mistake, other: Mistake, positions: Sequence[Position]) -> bool:
    """Tell whether two mistakes missed mostly the same moves, or the same gain in the same way."""
    way, shown, whole = _by_its_cards(one, as_seen(positions[one.at]))
    other_way, other_shown, other_whole = _by_its_cards(other, as_seen(positions[other.at]))
    return (
        way == other_way
        or (_is_mostly_in(shown, other_whole) and _is_mostly_in(other_shown, whole))
        or (_is_mostly_in(whole, other_whole) and _is_mostly_in(other_whole, whole))
    )


def _by_its_cards(mistake: Mistake, seen: Position) -> tuple[object, set[object], set[object]]:
    """Give three keys for comparing mistakes: the gain, the shown moves and the whole plan."""
    moved = [each.cards[0].face for each in card_moves(seen, mistake.played[:1])]
    moves = [(each.cards, each.is_home, each.onto) for each in card_moves(seen, mistake.better)]
    gain = gain_of(seen, mistake.played, mistake.better)
    return (gain, moved), set(moves[: len(mistake.shown)]), set(moves)


def _is_mostly_in(some: set[object], others: set[object]) -> bool:
    return 2 * len(some & others) > len(some)
