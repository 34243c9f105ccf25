"""The bound proves a loss by exhausting an easier game, which every real win would also win.

In the easier game a card that has once been lifted from its column or from the talon (the waste
and the stock, as one row) is rearranged at will, even back from a foundation. Only the order of
lifting is left to choose, so one state here stands for a great many real positions.

An example with two columns, no stock, and spades home up to the 2♠ (free cards on the right):

    1: 3♠ 9♠    2: 4♠ J♠    waste: 10♠ 6♠

The 9♠ could be lifted onto the 10♠, but that lies under the 6♠. The 6♠ needs a 7♠, the J♠ a Q♠,
and no column is spare. No card can be lifted even in the easier game, so the real one is lost.
With a third, empty column the 9♠ is lifted into it; then the 3♠ is lifted and goes home, which
frees its column, and so on until every card is lifted. That proves nothing, and the search goes on.

Sets of faces are masks (see masks.py), so `faces >> 1` are the cards that go on those faces, and
`(faces + ACES) & ~faces` is the lowest missing card of each suit: the one that can go home next.
"""

from collections.abc import Iterator

from game.engine.cards import Pile
from game.engine.position import Position
from game.engine.rules import Build
from game.solver.masks import ACES, ALL_CARDS, code_of
from game.solver.proof.packing import columns_needed

_STATES_PER_PAUSE = 50
_TALON = (1 << 104) - 1

# A state holds, in this order:
#   a bit for each card that is still unlifted: the talon's first, then each column's
#   how many cards of the talon have been turned
#   the faces that are lifted at least once, and those that are lifted twice
#   the faces that are a column's *top* (its last unlifted card), and those that are two tops
#   the columns that still have a top
_State = tuple[int, int, int, int, int, int, tuple["_Column", ...]]


class _Column:
    """This is what is left of a column, with what goes when its top is lifted."""

    __slots__ = ("carried", "covers_twin", "rest", "top", "unlifted")

    def __init__(self, cards: list[int], first_bit: int) -> None:
        self.top = cards[-1]
        kept = _kept(cards[:-1])
        self.carried = cards[kept:-1]
        self.covers_twin = self.top if self.top in cards[:kept] else 0
        self.unlifted = ((1 << len(cards)) - (1 << kept)) << first_bit
        self.rest = (_Column(cards[:kept], first_bit),) if kept else ()


def _kept(cards: list[int]) -> int:
    """Count a column's unlifted cards.

    A card that lies on its parent, or alone, is where a lifted card could be. It counts as lifted.
    """
    size = len(cards)
    while size > 1 and cards[size - 2] == cards[size - 1] << 1:
        size -= 1
    return size if size > 1 else 0


def _faces(cards: Pile) -> list[int]:
    return [1 << code_of(card) for card in cards]


def can_bound(position: Position) -> bool:
    return position.rules.build is Build.SAME_SUIT and not position.redeals


class Bound:
    """A bound is a depth-first search of the easier game."""

    def __init__(self, position: Position) -> None:
        self.proves_loss = False
        self.seen: set[int] = set()
        self.lifted_twice: set[int] = set()  # of each state: no other faces can be home twice
        self.width, self.groups = len(position.columns), position.rules.groups
        self.talon = talon = _faces(position.waste + position.stock[::-1])
        self.covers_twin = [face if face in talon[:i] else 0 for i, face in enumerate(talon)]
        loose = [face for pile in position.foundations for face in _faces(pile)]
        self.home = 0 if position.rules.takeback else sum(set(loose))
        unlifted, first_bit = (1 << len(talon)) - 1, _TALON.bit_length()
        columns = []
        for cards in map(_faces, position.columns):
            kept = _kept(cards)
            loose += cards[kept:]
            if kept:
                columns.append(_Column(cards[:kept], first_bit))
                unlifted |= ((1 << kept) - 1) << first_bit
                first_bit += kept
        lifted, tops = _once_and_twice(loose), _once_and_twice([c.top for c in columns])
        self.stack: list[_State] = [(unlifted, len(position.waste), *lifted, *tops, (*columns,))]

    def run(self) -> Iterator[int]:
        """Search until the easier game is won or exhausted. Yields how many states, in batches."""
        stack, seen = self.stack, self.seen
        done = 0
        while stack and stack[-1][0]:
            self.lifted_twice.add(stack[-1][3])
            for state in self._following(stack.pop()):
                # How far the stock has been turned follows from which cards are left.
                if state[0] not in seen:
                    seen.add(state[0])
                    stack.append(state)
            done += 1
            if done == _STATES_PER_PAUSE:
                yield done
                done = 0
        self.proves_loss = not stack
        stack.clear()
        seen.clear()
        yield done

    def _following(self, state: _State) -> list[_State]:
        """List the states one lift away, the likeliest last. A harmless lift is the only one."""
        unlifted, turned, lifted, twice, tops, tops_twice, columns = state
        talon, covers_twin = self.talon, self.covers_twin
        # Lifting a card is harmless if it has a place that its twin cannot need. That holds when
        # both foundations are ready for it, or both of its parents are lifted.
        harmless = ((twice + ACES) & ~twice) | (twice >> 1)
        # One place is enough for a card that lies over its twin, since the twin cannot come first.
        # For a column's top it must be a parent: at home, the top could no longer hold a card.
        placed = ((lifted + ACES) | (lifted >> 1)) & ~lifted
        spare = self.width - len(columns)
        needed, welcome = columns_needed(lifted, twice, tops, tops_twice, self.home)
        fits = ALL_CARDS if needed < spare else welcome
        free: list[_State] = []
        costly: list[_State] = []

        # The waste's top card, then each column's top, then each card still in the stock.
        index = (unlifted & ((1 << turned) - 1)).bit_length() - 1
        if index >= 0 and (face := talon[index]) & fits:
            left, both = unlifted ^ (1 << index), twice | (lifted & face)
            after = left, turned, lifted | face, both, tops, tops_twice, columns
            if (face & harmless) or (covers_twin[index] & placed):
                return [after]
            (free if face & welcome else costly).append(after)

        if (tops & fits) or self.groups:
            for index, column in enumerate(columns):
                face = column.top
                if ((face & fits) or self.groups) and (after_lift := self._lift(state, index)):
                    if (face & harmless) or (column.covers_twin & (lifted >> 1)):
                        return [after_lift]
                    (free if face & welcome else costly).append(after_lift)

        for index in range(turned, len(talon)):
            if (face := talon[index]) & fits:
                left, both = unlifted ^ (1 << index), twice | (lifted & face)
                after = left, index + 1, lifted | face, both, tops, tops_twice, columns
                (free if face & welcome else costly).append(after)
                if (face & harmless) or (covers_twin[index] & placed):
                    break
        return (free + costly)[::-1]

    def _lift(self, state: _State, index: int) -> _State | None:
        """Give the state after a column's top is lifted, if it can be bared and has a place."""
        unlifted, turned, lifted, twice, tops, tops_twice, columns = state
        column = columns[index]
        face, spare = column.top, self.width - len(columns)
        if tops_twice & face:
            tops_twice ^= face
        else:
            tops ^= face
        if self.groups:  # what lies on it comes along
            if (
                columns_needed(lifted | face, twice | (lifted & face), tops, tops_twice, self.home)[
                    0
                ]
                > spare
            ):
                return None
        elif (face >> 1) & lifted:  # a lifted child may lie on it, and needs another place first
            needed, welcome = columns_needed(lifted, twice, tops, tops_twice, self.home)
            if needed > spare or (needed == spare and not face & welcome):
                return None
        for card in face, *column.carried:
            twice |= lifted & card
            lifted |= card
        for rest in column.rest:
            tops_twice |= tops & rest.top
            tops |= rest.top
        columns = columns[:index] + column.rest + columns[index + 1 :]
        return unlifted ^ column.unlifted, turned, lifted, twice, tops, tops_twice, columns


def _once_and_twice(faces: list[int]) -> tuple[int, int]:
    once = twice = 0
    for face in faces:
        twice |= once & face
        once |= face
    return once, twice
