"""Dead ends: tables with the stock spent, where cards can only slide in circles.

A way out is a line that plays the waste's card, turns a card up, or has more cards home than now.
"""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from game.engine.assist.autoplay import is_safe
from game.engine.assist.search import Search, Steps
from game.engine.cards import FACES, Card, is_red
from game.engine.moves import HOME, WASTE
from game.engine.position import Position
from game.engine.rules import Build

# Past this many arrangements of the cards the game counts as still in play.
MAX_ARRANGEMENTS = 10_000


@lru_cache(maxsize=16)
def dead_end_search(position: Position) -> Search[bool]:
    return Search(_has_no_way_out(position), False)


def _has_no_way_out(start: Position) -> Steps[bool]:
    if start.can_turn or start.is_won:
        return False
    if _is_sealed(start):
        return True
    kinds, home = _kinds(start), start.cards_home
    # No card needs these back from the foundations.
    useless = {card.face for card in FACES if is_safe(start, card)}
    waiting, seen = deque([start]), {_arrangement(start, kinds)}
    while waiting:
        position = waiting.popleft()
        moves = list(position.legal_moves())
        has_all_home = position.cards_home == home
        for move in moves:
            if move.source == WASTE or position.shown_card(move):
                return False
            if move.target == HOME and has_all_home:
                return False
        spare_empties = position.empty_columns[1:]
        for move in moves:
            if move.target in spare_empties or move.taken in useless:
                continue
            yield
            following = position.after(move)
            if (arrangement := _arrangement(following, kinds)) not in seen:
                seen.add(arrangement)
                if not _is_sealed(following):
                    waiting.append(following)
        if len(seen) > MAX_ARRANGEMENTS:
            return False
    return True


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


def _kinds(position: Position) -> list[int]:
    """For each face, a number that it shares with the faces that would act the same."""
    if position.rules.build is not Build.OTHER_COLOUR or position.rules.takeback:
        return [card.face for card in FACES]
    return [
        card.face
        if position.foundation_for(card) is not None
        else len(FACES) + 2 * card.rank + is_red(card.suit)
        for card in FACES
    ]


def _arrangement(position: Position, kinds: list[int]) -> tuple[bytes, ...]:
    """Equal for positions that differ only in the order of columns, or by cards of one kind."""
    columns = zip(position.face_down, position.columns, strict=True)
    return tuple(sorted(bytes([down, *[kinds[c.face] for c in cards]]) for down, cards in columns))
