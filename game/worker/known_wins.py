"""Following a win that was found earlier, although auto-play has sent some cards home sooner."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import TURN, Move
from game.engine.position import Position


class KnownWin(NamedTuple):
    start: Position
    line: Sequence[Move]

    def rest_from(self, position: Position) -> list[Move] | None:
        """What is left of the line, if `position` lies on it. The engine replays every move."""
        if position.rules is not self.start.rules:
            return None
        home = {card for foundation in position.foundations for card in foundation}
        steps = list(self._steps())
        for index, (before, _) in enumerate(steps):
            if _without(before, home) == _without(position, home):
                return _replay(position, steps[index:], home)
        return None

    def _steps(self) -> Iterator[tuple[Position, Move]]:
        position = self.start
        for move in self.line:
            yield position, move
            position = position.after(move)


def _without(position: Position, home: set[Card]) -> object:
    piles = (*position.columns, position.waste, position.stock)
    return position.redeals, [[card for card in pile if card not in home] for pile in piles]


def _replay(
    position: Position, steps: list[tuple[Position, Move]], home: set[Card]
) -> list[Move] | None:
    line = []
    for before, move in steps:
        if move == TURN:
            if before.stock and before.stock[-1] in home:
                continue
        else:
            cards = before.pile(move.source)[-move.size :]
            move = move._replace(size=sum(card not in home for card in cards))
            if not move.size:
                continue
        if position.refusal(move):
            return None
        position = position.after(move)
        line.append(move)
    return line if position.is_won else None
