"""The run shortcut: moving a run by playing its cards one at a time."""

from functools import cache

from game.engine.moves import HOME, IllegalMove, Move
from game.engine.position import Position


def empty_columns_needed(size: int) -> int:
    """Each empty column, other than the target, doubles the run that can be moved."""
    return (size - 1).bit_length()


def single_moves(position: Position, move: Move) -> list[Move]:
    """Single moves that carry a run to its target; none if there are too few empty columns.

    Raises IllegalMove if the cards are not a run or do not belong there.
    """
    source, target, size = move[:3]
    if reason := position.lift_refusal(source, size):
        raise IllegalMove(reason)
    if target == HOME:
        moves = [Move(source, HOME)] * size
        position = position._replace(unknown=frozenset())  # so that the trial needs no declaration
        for step in moves:
            position = position.after(step)
        return moves
    if reason := position.landing_refusal(position.pile(source)[-size], target):
        raise IllegalMove(reason)
    spare = tuple(column for column in position.empty_columns if column != target)
    if len(spare) < empty_columns_needed(size):
        return []
    return _shuffle(source, target, size, spare)


def route(position: Position, move: Move, shortcut: bool) -> list[Move]:
    """The legal moves that carry out `move`: itself, the shortcut's, or none."""
    if not position.refusal(move):
        return [move]
    if not shortcut or move.size == 1 or move.source in (move.target, HOME):
        return []
    try:
        return single_moves(position, move)
    except IllegalMove:
        return []


def _shuffle(source: int, target: int, size: int, spare: tuple[int, ...]) -> list[Move]:
    if size == 1:
        return [Move(source, target)]
    siding, rest = spare[0], spare[1:]
    parked = _best_split(size, len(spare))[1]
    return [
        *_shuffle(source, siding, parked, rest),
        *_shuffle(source, target, size - parked, rest),
        *_shuffle(siding, target, parked, rest),
    ]


@cache
def _best_split(size: int, spare: int) -> tuple[int, int]:
    """The fewest moves for a run, and how many cards to park first to get them."""
    if size == 1:
        return 1, 0
    most = 2 ** (spare - 1)
    return min(
        (2 * _best_split(parked, spare - 1)[0] + _best_split(size - parked, spare - 1)[0], parked)
        for parked in range(max(1, size - most), min(size - 1, most) + 1)
    )
