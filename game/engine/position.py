"""A position: an immutable value that knows its legal moves and what they lead to."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from game.engine.cards import ACE, CARDS, FACES, KING, Card, Pile
from game.engine.moves import HOME, STOCK, TURN, WASTE, IllegalMove, Move, Reason
from game.engine.rules import Build, HouseRule, Rules

_T = TypeVar("_T")
_WRONG_SUIT = {
    Build.SAME_SUIT: Reason.NEEDS_SAME_SUIT,
    Build.OTHER_COLOUR: Reason.NEEDS_OTHER_COLOUR,
    Build.OTHER_SUIT: Reason.NEEDS_OTHER_SUIT,
}


class Position(NamedTuple):
    """Every pile, the stock too, ends with its free card.

    All 104 cards are always there. Those in `unknown` have not been seen by anybody, so they lie
    in an arbitrary order. The move that shows one has to declare which it is.
    """

    rules: Rules
    columns: tuple[Pile, ...]
    face_down: tuple[int, ...]  # how many, at the bottom of each column
    foundations: tuple[Pile, ...]  # two per suit, in suit order
    waste: Pile
    stock: Pile
    redeals: int
    unknown: frozenset[Card] = frozenset()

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
    def is_second_pass(self) -> bool:
        return self.redeals < self.rules.redeals

    @property
    def foundation_tops(self) -> Pile:
        """The top cards in suit order, the higher of a suit first."""
        tops = (pile[-1] for pile in self.foundations if pile)
        return tuple(sorted(tops, key=lambda card: (card.suit, -card.rank)))

    @property
    def unknown_faces(self) -> list[int]:
        """What an unknown card may turn out to be."""
        return sorted({card.face for card in self.unknown})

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

    def foundation_under(self, face: int) -> int | None:
        """The foundation that a takeback of this face comes from."""
        first = 2 * FACES[face].suit
        piles = (first + 1, first)
        return next((p for p in piles if len(self.foundations[p]) == FACES[face].rank), None)

    def moved_cards(self, move: Move) -> Pile:
        """What a legal move carries. A turn of the stock carries nothing that can be seen."""
        if move.taken is not None and (index := self.foundation_under(move.taken)) is not None:
            return self.foundations[index][-1:]
        return () if move.is_turn else self.pile(move.source)[-move.size :]

    def shown_card(self, move: Move) -> Card | None:
        """The hidden card that a legal move turns face up."""
        if move.is_turn:
            return self.stock[-1] if self.stock else None
        if move.source < 0:
            return None
        column, hidden = self.columns[move.source], self.face_down[move.source]
        return column[hidden - 1] if 0 < hidden == len(column) - move.size else None

    def needs_declaring(self, move: Move) -> bool:
        """Whether a legal move shows an unknown card without saying which."""
        return bool(self.unknown) and move.shown is None and self.shown_card(move) in self.unknown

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
        """Why a move is illegal, or None when it is legal or only `needs_declaring`."""
        source, target, size = move[:3]
        if (source, target, size) == TURN[:3]:
            return None if self.can_turn else Reason.STOCK_SPENT
        if source == HOME and not self.rules.takeback:
            return Reason.STAYS_HOME
        if size < 1 or min(source, target) < HOME or STOCK in (source, target) or target == WASTE:
            return Reason.NOT_A_MOVE
        if (source == HOME) == (move.taken is None):
            return Reason.NOT_A_MOVE
        if max(source, target) >= len(self.columns):
            return Reason.NO_SUCH_COLUMN
        if source == target:
            return Reason.SAME_PILE
        if size > 1 and (HOME in (source, target) or not self.rules.groups):
            return Reason.ONE_AT_A_TIME
        if move.taken is not None:
            if self.foundation_under(move.taken) is None:
                return Reason.NOT_ON_TOP
            return self.landing_refusal(FACES[move.taken], target)
        return self.lift_refusal(source, size) or self.landing_refusal(
            self.pile(source)[-size], target
        )

    def missing_rule(self, move: Move) -> HouseRule | None:
        """The house rule under which an illegal move would be legal."""
        for rule in HouseRule:
            if not self.rules.has(rule):
                redeals = self.redeals + (rule is HouseRule.REDEAL)
                eased = self._replace(rules=self.rules.with_house([rule]), redeals=redeals)
                if not eased.refusal(move):
                    return rule
        return None

    def legal_moves(self) -> Iterator[Move]:
        """Each legal move once. One that shows an unknown card comes undeclared."""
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
        if self.rules.takeback:
            for face in dict.fromkeys(card.face for card in self.foundation_tops):
                for target, column in enumerate(self.columns):
                    if not column or self.rules.fits(FACES[face], column[-1]):
                        yield Move(HOME, target, taken=face)

    def after(self, move: Move) -> "Position":
        """The position that a move leads to. Raises IllegalMove."""
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        if self.needs_declaring(move):
            raise IllegalMove(Reason.UNDECLARED)
        known = self if move.shown is None else self._declared(self.shown_card(move), move.shown)
        rules, columns, face_down, foundations, waste, stock, redeals, unknown = known
        source, target, size, taken, _ = move
        if source == STOCK:
            if stock:
                return known._replace(waste=(*waste, stock[-1]), stock=stock[:-1])
            return known._replace(waste=(), stock=waste[::-1], redeals=redeals - 1)
        cards = self.moved_cards(move)
        if source == WASTE:
            waste = waste[:-1]
        elif source != HOME:
            columns = _with(columns, source, rest := columns[source][:-size])
            if rest and face_down[source] == len(rest):
                face_down = _with(face_down, source, len(rest) - 1)
        elif taken is not None and (index := self.foundation_under(taken)) is not None:
            foundations = _with(foundations, index, foundations[index][:-1])
        if target != HOME:
            columns = _with(columns, target, columns[target] + cards)
        elif (index := self.foundation_for(cards[0])) is not None:
            foundations = _with(foundations, index, foundations[index] + cards)
        return Position(rules, columns, face_down, foundations, waste, stock, redeals, unknown)

    def _declared(self, showing: Card | None, face: int) -> "Position":
        """The position once the card that is about to show is known to have that face."""
        if showing and showing.face == face:
            return self._replace(unknown=self.unknown - {showing})
        real = next((card for card in CARDS[face :: len(FACES)] if card in self.unknown), None)
        if not (real and showing and showing in self.unknown):
            raise IllegalMove(Reason.CANNOT_SHOW)
        swap = {showing: real, real: showing}
        *columns, stock = (tuple(map(swap.get, pile, pile)) for pile in (*self.columns, self.stock))
        return self._replace(columns=tuple(columns), stock=stock, unknown=self.unknown - {real})

    def __str__(self) -> str:
        def name(card: Card) -> str:
            return "?" if card in self.unknown else str(card)

        lines = [["foundations:", *map(str, self.foundation_tops)]]
        for index, (column, hidden) in enumerate(zip(self.columns, self.face_down, strict=True)):
            down = (f"<{name(card)}>" for card in column[:hidden])
            lines.append([f"{index + 1}:", *down, *map(str, column[hidden:])])
        lines.append(["waste:", *map(str, self.waste)])
        lines.append(["stock:", *map(name, reversed(self.stock))])
        # Unknown cards at the end of the stock are not printed.
        return "\n".join(map(" ".join, lines)).rstrip(" ?")


def _with(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    return (*items[:index], item, *items[index + 1 :])
