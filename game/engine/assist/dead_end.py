"""Dead ends: tables with the stock spent, where cards can only slide in circles.

A way out is a line that plays the waste's card, turns a card up, or has more cards home than now.
"""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from game.engine.assist.autoplay import is_safe
from game.engine.assist.search import Search, Steps
from game.engine.cards import FACES, Card, is_red
from game.engine.moves import HOME, WASTE, Move
from game.engine.position import Position
from game.engine.rules import Build

# Past this many arrangements of the cards the game counts as still in play.
MAX_ARRANGEMENTS = 10_000


@lru_cache(maxsize=16)
def dead_end_search(position: Position) -> Search[bool]:
    return Search(_has_no_way_out(position), False)


def way_out(position: Position) -> tuple[Move, ...] | None:
    """The shortest way out: empty if there is none, None if unsure."""
    return Search(_find_way_out(position), None).run_to_the_end()


def _has_no_way_out(position: Position) -> Steps[bool]:
    if position.can_turn or position.is_won:
        return False
    return (yield from _find_way_out(position)) == ()


def _find_way_out(start: Position) -> Steps[tuple[Move, ...] | None]:
    roles, home = _roles(start), start.cards_home
    # Taking a safe card back never helps: all that could go on it is home.
    useless = {card.face for card in FACES if is_safe(start, card)}
    waiting: deque[tuple[Position, tuple[Move, ...]]] = deque([(start, ())])
    seen = {_arrangement(start, roles)}
    while waiting:
        position, line = waiting.popleft()
        if _is_sealed(position):
            yield
            continue
        moves = [move for move in position.legal_moves() if not move.is_turn]
        has_all_home = position.cards_home == home
        for move in moves:
            gains_a_card = move.target == HOME and has_all_home
            if gains_a_card or move.source == WASTE or position.shown_card(move):
                return (*line, move)
        spare_empties = position.empty_columns[1:]
        for move in moves:
            if move.target not in spare_empties and move.taken not in useless:
                following = position.after(move)
                if (arrangement := _arrangement(following, roles)) not in seen:
                    seen.add(arrangement)
                    waiting.append((following, (*line, move)))
                yield
        if len(seen) > MAX_ARRANGEMENTS:
            return None
    return ()


def _is_sealed(position: Position) -> bool:
    """A proof of a dead end that lists no arrangements, and fails on some true ones.

    It gathers the cards that could ever lie free: the last of each column, and the card under any
    that could move onto one of those. It lets a card hold any number of others, so it overstates
    what can happen. If none of them helps even so, there is no way out.
    """
    rules, columns = position.rules, position.columns
    if not all(columns):
        return False
    free = {column[-1] for column in columns}

    def has_a_parent(card: Card) -> bool:
        return any(rules.fits(card, parent) for parent in free)

    taken_back: set[Card] = set()
    known = 0
    while known < len(free):
        known = len(free)
        if any(position.foundation_for(card) is not None for card in free - taken_back):
            return False
        for column, hidden in zip(columns, position.face_down, strict=True):
            for index in _liftable(position, column, hidden, free):
                if has_a_parent(column[index]):
                    if index == hidden:  # that would empty the column, or turn a card up
                        return False
                    free.add(column[index - 1])
        for foundation in position.foundations if rules.takeback else ():
            for card in reversed(foundation):
                if not has_a_parent(card):
                    break
                free.add(card)
                taken_back.add(card)
    return not any(
        has_a_parent(card) or position.foundation_for(card) is not None
        for card in position.waste[-1:]
    )


def _liftable(
    position: Position, column: tuple[Card, ...], hidden: int, free: set[Card]
) -> Iterator[int]:
    """The cards of a column that could lie free, or head a run that ends in one that could."""
    rules, above = position.rules, None
    for index in range(len(column) - 1, hidden - 1, -1):
        card = column[index]
        heads_a_run = rules.groups and above and rules.fits(above, card)
        above = card if heads_a_run or card in free else None
        if above:
            yield index


def _roles(position: Position) -> list[int]:
    """For each face, a number that it shares with the faces that would act the same."""
    if position.rules.build is not Build.OTHER_COLOUR or position.rules.takeback:
        return [card.face for card in FACES]
    return [
        card.face
        if position.foundation_for(card) is not None
        else len(FACES) + 2 * card.rank + is_red(card.suit)
        for card in FACES
    ]


def _arrangement(position: Position, roles: list[int]) -> tuple[bytes, ...]:
    """Equal for positions that differ only in the order of columns, or by cards of one role."""
    columns = zip(position.face_down, position.columns, strict=True)
    return tuple(sorted(bytes([down, *[roles[c.face] for c in cards]]) for down, cards in columns))
