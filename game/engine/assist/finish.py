"""Auto-finish looks for an order in which every remaining card goes straight home.

If a trial (see twins.py) gets stuck, no order exists. If it has no rivals, it is the answer.
Otherwise one of two rivals is made late, and then the other.
"""

from collections import Counter
from functools import lru_cache

from game.engine.assist.search import Search, Steps
from game.engine.assist.twins import Trial, late_for_certain, try_out
from game.engine.cards import Card
from game.engine.moves import HOME, Move
from game.engine.position import Position


def finishing_moves(position: Position) -> tuple[Move, ...]:
    """Give the moves that win from here; none if a card is hidden or has to visit a column."""
    return finish_search(position).run_to_the_end()


def is_as_good_as_won(position: Position) -> bool:
    """Tell whether the game is won or Auto-finish is ready, as far as its search has got."""
    return position.is_won or bool(finish_search(position).answer)


@lru_cache(maxsize=16)
def finish_search(position: Position) -> Search[tuple[Move, ...]]:
    return Search(_finish(position), ())


def _finish(position: Position) -> Steps[tuple[Move, ...]]:
    if position.stock or any(position.face_down):
        return ()
    trial = yield from _decide(position, late_for_certain(position), Counter())
    return tuple(Move(source, HOME) for source in trial.sources) if trial.blamed is None else ()


def _decide(position: Position, late: frozenset[Card], trouble: Counter[int]) -> Steps[Trial]:
    """Settle the rivals, first those of the face that has been most `trouble` so far."""
    trial = try_out(position, late)
    if trial.blamed is not None or not trial.rivals:
        return trial
    yield
    blamed: frozenset[Card] = frozenset()
    for twin in max(trial.rivals, key=lambda twins: trouble[twins[0].face]):
        attempt = yield from _decide(position, late | {twin}, trouble)
        # If this twin is not to blame, choosing the other would get stuck in the same way.
        if attempt.blamed is None or twin not in attempt.blamed:
            return attempt
        blamed |= attempt.blamed - {twin}
    trouble[twin.face] += 1
    return Trial([], [], blamed)
