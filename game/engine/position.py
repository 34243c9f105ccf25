"""A position: an immutable value that knows its legal moves and what they lead to."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from game.engine.cards import ACE, CARDS, KING, Card, Pile
from game.engine.moves import HOME, TURN, WASTE, IllegalMove, Move, Reason
from game.engine.rules import Build, Rules

_T = TypeVar("_T")
_WRONG_SUIT = {
    Build.SAME_SUIT: Reason.NEEDS_SAME_SUIT,
    Build.OTHER_COLOUR: Reason.NEEDS_OTHER_COLOUR,
    Build.OTHER_SUIT: Reason.NEEDS_OTHER_SUIT,
}


class Position(NamedTuple):
    """Every pile, the stock too, ends with its free card."""

    rules: Rules
    columns: tuple[Pile, ...]
    face_down: tuple[int, ...]  # how many, at the bottom of each column
    foundations: tuple[Pile, ...]  # two per suit, in suit order
    waste: Pile
    stock: Pile
    redeals: int

    @property
    def cards_home(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def is_won(self) -> bool:
        return self.cards_home == len(CARDS)

    @property
    def can_turn(self) -> bool:
        return bool(self.stock or (self.redeals and self.waste))

    @property
    def sources(self) -> tuple[int, ...]:
        """The piles that cards are played from."""
        return (*range(len(self.columns)), WASTE)

    @property
    def empty_columns(self) -> list[int]:
        return [index for index, column in enumerate(self.columns) if not column]

    def pile(self, source: int) -> Pile:
        return self.waste if source == WASTE else self.columns[source]

    def heights(self, suit: int) -> tuple[int, int]:
        """The ranks that a suit's two foundations have reached."""
        return len(self.foundations[2 * suit]), len(self.foundations[2 * suit + 1])

    def foundation_for(self, card: Card) -> int | None:
        heights = self.heights(card.suit)
        if card.rank - 1 not in heights:
            return None
        return 2 * card.suit + heights.index(card.rank - 1)

    def run_length(self, source: int) -> int:
        """How many cards at the end of a pile lie face up and follow the build rule."""
        if source == WASTE:
            return min(1, len(self.waste))
        cards = self.columns[source][self.face_down[source] :]
        length = min(1, len(cards))
        while length < len(cards) and self.rules.fits(cards[-length], cards[-length - 1]):
            length += 1
        return length

    def lift_refusal(self, source: int, size: int) -> Reason | None:
        """Why the last `size` cards of a pile are neither a free card nor a run."""
        pile = self.pile(source)
        if size > len(pile):
            return Reason.NOTHING_THERE
        if size <= self.run_length(source):
            return None
        if source != WASTE and size > len(pile) - self.face_down[source]:
            return Reason.FACE_DOWN
        return Reason.NOT_A_RUN if self.rules.groups and source != WASTE else Reason.COVERED

    def landing_refusal(self, card: Card, target: int) -> Reason | None:
        """Why `card` cannot be laid on a column or at HOME."""
        if target == HOME:
            if self.foundation_for(card) is not None:
                return None
            return Reason.NOT_NEXT if any(self.heights(card.suit)) else Reason.ACE_FIRST
        column = self.columns[target]
        if not column or self.rules.fits(card, column[-1]):
            return None
        if column[-1].rank == ACE:
            return Reason.ON_ACE
        if card.rank == KING:
            return Reason.KING_ON_CARD
        if card.rank + 1 != column[-1].rank:
            return Reason.WRONG_RANK
        return _WRONG_SUIT[self.rules.build]

    def refusal(self, move: Move) -> Reason | None:
        """Why a move is illegal, or None when it is legal."""
        if move == TURN:
            return None if self.can_turn else Reason.STOCK_SPENT
        source, target, size = move
        if source == HOME:
            return Reason.STAYS_HOME
        if size < 1 or (source < 0 and source != WASTE) or (target < 0 and target != HOME):
            return Reason.NOT_A_MOVE
        if max(source, target) >= len(self.columns):
            return Reason.NO_SUCH_COLUMN
        if source == target:
            return Reason.SAME_PILE
        if size > 1 and (target == HOME or not self.rules.groups):
            return Reason.ONE_AT_A_TIME
        return self.lift_refusal(source, size) or self.landing_refusal(
            self.pile(source)[-size], target
        )

    def legal_moves(self) -> Iterator[Move]:
        if self.can_turn:
            yield TURN
        for source in self.sources:
            pile = self.pile(source)
            if not pile:
                continue
            if self.foundation_for(pile[-1]) is not None:
                yield Move(source, HOME)
            for size in range(1, (self.run_length(source) if self.rules.groups else 1) + 1):
                for target, column in enumerate(self.columns):
                    if not column or (
                        target != source and self.rules.fits(pile[-size], column[-1])
                    ):
                        yield Move(source, target, size)

    def after(self, move: Move) -> "Position":
        """The position that a move leads to. Raises IllegalMove."""
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        rules, columns, face_down, foundations, waste, stock, redeals = self
        if move == TURN:
            if stock:
                return self._replace(waste=(*waste, stock[-1]), stock=stock[:-1])
            return self._replace(waste=(), stock=waste[::-1], redeals=redeals - 1)
        source, target, size = move
        pile = self.pile(source)
        rest, cards = pile[:-size], pile[-size:]
        if source == WASTE:
            waste = rest
        else:
            columns = _with(columns, source, rest)
            if rest and face_down[source] == len(rest):
                face_down = _with(face_down, source, len(rest) - 1)
        if target != HOME:
            columns = _with(columns, target, columns[target] + cards)
        elif (index := self.foundation_for(cards[0])) is not None:
            foundations = _with(foundations, index, foundations[index] + cards)
        return Position(rules, columns, face_down, foundations, waste, stock, redeals)

    def __str__(self) -> str:
        tops = sorted((p[-1] for p in self.foundations if p), key=lambda c: (c.suit, -c.rank))
        lines = [["foundations:", *map(str, tops)]]
        for index, (column, hidden) in enumerate(zip(self.columns, self.face_down, strict=True)):
            down = (f"<{card}>" for card in column[:hidden])
            lines.append([f"{index + 1}:", *down, *map(str, column[hidden:])])
        lines.append(["waste:", *map(str, self.waste)])
        lines.append(["stock:", *map(str, reversed(self.stock))])
        return "\n".join(map(" ".join, lines))


def _with(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    return (*items[:index], item, *items[index + 1 :])
