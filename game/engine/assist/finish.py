"""Auto-finish: an order in which every remaining card goes straight home."""

from functools import lru_cache

from game.engine.cards import Card
from game.engine.moves import HOME, Move
from game.engine.position import Position


@lru_cache(maxsize=16)
def finishing_moves(position: Position) -> tuple[Move, ...]:
    """The moves that win from here; none if a card is hidden or has to visit a column."""
    if position.stock or any(position.face_down):
        return ()
    finish = _Finish(position)
    if not finish.search():
        return ()
    return tuple(Move(position.sources[pile], HOME) for pile, _ in finish.played)


class _Finish:
    """A depth-first search. The only real choice is which of two twins goes first."""

    def __init__(self, position: Position) -> None:
        self.piles = [list(position.pile(source)) for source in position.sources]
        self.played: list[tuple[int, Card]] = []
        self.failed: set[tuple[int, ...]] = set()
        # For each face, the piles that hold a copy which is not home yet.
        self.holders: list[list[int]] = [[] for _ in range(52)]
        for index, pile in enumerate(self.piles):
            for card in pile:
                self.holders[card.face].append(index)

    def search(self) -> bool:
        if not any(self.piles):
            return True
        key = tuple(map(len, self.piles))
        if key in self.failed:
            return False
        for pile in self._choices():
            card = self.piles[pile].pop()
            self.holders[card.face].remove(pile)
            self.played.append((pile, card))
            if self.search():
                return True
            self.played.pop()
            self.holders[card.face].append(pile)
            self.piles[pile].append(card)
        self.failed.add(key)
        return False

    def _below(self, card: Card) -> list[int]:
        return self.holders[card.face - 1] if card.rank > 1 else []

    def _can_go(self, pile: int) -> bool:
        card = self.piles[pile][-1]
        return len(self._below(card)) < len(self.holders[card.face])

    def _choices(self) -> list[int]:
        """The fewest piles of which one has to be played next, so orders are not tried twice."""
        piles = sorted((p[-1].rank, index) for index, p in enumerate(self.piles) if p)
        for _, pile in piles:
            if not self._below(self.piles[pile][-1]):
                return [pile]
        return min((self._playable_around(pile) for _, pile in piles), key=len)

    def _playable_around(self, first: int) -> list[int]:
        """The playable piles among all that `first` waits for or competes with."""
        involved, playable = [first], []
        for pile in involved:
            card = self.piles[pile][-1]
            if self._can_go(pile):
                playable.append(pile)
                others = self.holders[card.face]
            else:
                others = self._below(card)
            involved += [other for other in dict.fromkeys(others) if other not in involved]
        return playable
