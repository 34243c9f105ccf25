"""A line is shortened by taking its needless moves out."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import HOME, TURN, WASTE, Move
from game.engine.position import Position

_TRIES_PER_PAUSE = 40


class _Step(NamedTuple):
    """A step is a move told by its cards, so it keeps its meaning when others are dropped."""

    card: Card | None  # None turns the stock
    onto: Card | None = None  # None is an empty column, unless the card goes home
    home: bool = False
    back: bool = False  # from a foundation


def _step_of(position: Position, move: Move) -> _Step:
    if move == TURN:
        return _Step(None)
    card = position.moved_cards(move)[0]
    if move.target == HOME:
        return _Step(card, home=True)
    column = position.columns[move.target]
    return _Step(card, column[-1] if column else None, back=move.source == HOME)


class _Table:
    """A table is a position that changes in place, since a line is replayed hundreds of times."""

    def __init__(self, position: Position) -> None:
        self.rules = position.rules
        self.piles = [*map(list, position.columns), list(position.waste), list(position.stock)]
        self.face_down = list(position.face_down)
        self.foundations = list(position.foundations)
        self.redeals = position.redeals
        self.where = {card: source for source in position.sources for card in self.piles[source]}

    def copy(self) -> "_Table":
        twin = object.__new__(_Table)
        twin.rules, twin.redeals, twin.where = self.rules, self.redeals, self.where.copy()
        twin.piles = [pile[:] for pile in self.piles]
        twin.face_down, twin.foundations = self.face_down[:], self.foundations[:]
        return twin

    def layout(self) -> tuple[object, ...]:
        """Give a value that is equal for tables that differ only in the order of their columns."""
        return {tuple(pile) for pile in self.piles[:WASTE] if pile}, self.piles[WASTE:]

    def play(self, step: _Step) -> Move | None:
        """Play a step if it is legal and changes something."""
        card, onto, home, back = step
        if card is None:
            return self._turn()
        if back:
            return self._take_back(card, onto)
        source = self.where.get(card, HOME)
        if source == HOME:
            return None
        pile = self.piles[source]
        size = 1 if pile[-1] is card else self._group_size(source, card)
        if home:
            if size != 1 or not self._raise_foundation(card):
                return None
            del self.where[pile.pop()]
            target = HOME
        else:
            target = self._column_ending_in(onto)
            is_idle = not onto and size == len(pile) and source != WASTE
            if target < 0 or not size or is_idle:
                return None
            for moved in pile[-size:]:
                self.where[moved] = target
            self.piles[target] += pile[-size:]
            del pile[-size:]
        if source != WASTE and 0 < len(pile) == self.face_down[source]:
            self.face_down[source] -= 1
        return Move(source, target, size)

    def _column_ending_in(self, card: Card | None) -> int:
        """Find the column that ends in a card, or for None an empty one. Negative if none does."""
        if card is None:
            return self.piles.index([]) if [] in self.piles[:WASTE] else HOME
        column = self.where.get(card, HOME)
        return column if column >= 0 and self.piles[column][-1] is card else HOME

    def _take_back(self, card: Card, onto: Card | None) -> Move | None:
        """Take a card back. Of two foundations equally high, the engine takes from the second."""
        pair = 2 * card.suit + 1, 2 * card.suit
        index = next((i for i in pair if len(self.foundations[i]) == card.rank), None)
        target = self._column_ending_in(onto)
        if index is None or self.foundations[index][-1] is not card or target < 0:
            return None
        self.foundations[index] = self.foundations[index][:-1]
        self.piles[target].append(card)
        self.where[card] = target
        return Move(HOME, target, taken=card.face)

    def _turn(self) -> Move | None:
        waste, stock = self.piles[WASTE:]
        if stock:
            waste.append(stock.pop())
            self.where[waste[-1]] = WASTE
        elif self.redeals and waste:
            self.redeals -= 1
            self.piles[WASTE:] = [], waste[::-1]
            for card in waste:
                del self.where[card]
        else:
            return None
        return TURN

    def _group_size(self, source: int, card: Card) -> int:
        """Count the cards that move with a covered card, or give 0 if it cannot move."""
        if not self.rules.groups or source == WASTE:
            return 0
        pile = self.piles[source]
        start = pile.index(card)
        is_run = all(map(self.rules.fits, pile[start + 1 :], pile[start:]))
        return len(pile) - start if is_run and start >= self.face_down[source] else 0

    def _raise_foundation(self, card: Card) -> bool:
        for foundation in 2 * card.suit, 2 * card.suit + 1:
            if len(self.foundations[foundation]) == card.rank - 1:
                self.foundations[foundation] += (card,)
                return True
        return False


def shortening(position: Position, line: Sequence[Move]) -> Generator[None, None, list[Move]]:
    """Give a line to the same layout from which no one move can be dropped, with pauses."""
    end, steps = position, []
    for move in line:
        steps.append(_step_of(end, move))
        end = end.after(move)
    goal = _Table(end).layout()
    tries = 0
    while True:
        table, moves, index, length = _Table(position), [], 0, len(steps)
        while index < len(steps):
            step = steps[index]
            if step.card and not step.home:
                tries += 1
                if not tries % _TRIES_PER_PAUSE:
                    yield
                if (shorter := _without_first(table, steps[index:], goal)) is not None:
                    steps[index:] = shorter
                    continue
            if played := table.play(step):
                moves.append(played)
            index += 1
        if len(steps) == length:
            return moves


def _without_first(table: _Table, steps: list[_Step], goal: object) -> list[_Step] | None:
    """Do without the first step: leave its card where it is, or play its next step at once."""
    first, *rest = steps
    if (kept := _replay(table.copy(), rest, goal)) is not None:
        return kept
    for index, step in enumerate(rest):
        if step.card is first.card:
            hurried = table.copy()
            if hurried.play(step):
                kept = _replay(hurried, rest[:index] + rest[index + 1 :], goal)
            return None if kept is None else [step, *kept]
    return None


def _replay(table: _Table, steps: list[_Step], goal: object) -> list[_Step] | None:
    """Give the steps that can still be played, if they reach the goal."""
    kept = []
    for step in steps:
        if table.play(step):
            kept.append(step)
        elif step.home and step.card in table.where:
            return None
    return kept if table.layout() == goal else None
