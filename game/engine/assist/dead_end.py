"""Telling a dead end from a table where cards can only slide in circles."""

from collections import deque
from functools import lru_cache

from game.engine.moves import HOME, WASTE, Move
from game.engine.position import Position

# Past this many arrangements of the columns the game counts as still in play.
MAX_ARRANGEMENTS = 10_000


@lru_cache(maxsize=16)
def is_dead_end(position: Position) -> bool:
    """Whether the stock is spent and no column-to-column moves lead to progress."""
    if position.rules.takeback:
        return not position.is_won and not any(position.legal_moves())
    return not position.can_turn and not position.is_won and way_out(position) == ()


def way_out(start: Position) -> tuple[Move, ...] | None:
    """The shortest line that ends in progress: empty if there is none, None if unsure."""
    queue: deque[tuple[Position, tuple[Move, ...]]] = deque([(start, ())])
    seen = {_arrangement(start)}
    while queue:
        position, line = queue.popleft()
        moves = list(position.legal_moves())
        for move in moves:
            if _is_progress(position, move):
                return (*line, move)
        spare_empties = position.empty_columns[1:]
        for move in moves:
            if move.target < 0 or move.target in spare_empties:
                continue
            following = position.after(move)
            if (key := _arrangement(following)) not in seen:
                seen.add(key)
                queue.append((following, (*line, move)))
        if len(seen) > MAX_ARRANGEMENTS:
            return None
    return ()


def _is_progress(position: Position, move: Move) -> bool:
    if move.source < 0:
        return move.source == WASTE
    left = len(position.columns[move.source]) - move.size
    return move.target == HOME or 0 < left == position.face_down[move.source]


def _arrangement(position: Position) -> tuple[bytes, ...]:
    """Equal for positions that differ only in the order of columns or by swapping twins."""
    columns = zip(position.face_down, position.columns, strict=True)
    return tuple(sorted(bytes([hidden, *[c.face for c in cards]]) for hidden, cards in columns))
