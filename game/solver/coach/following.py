"""This module finds what is left of a suggested line, even if cards went home early."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import HOME, Move
from game.engine.position import Position
from game.solver.sight import played


class Suggestion(NamedTuple):
    start: Position
    line: Sequence[Move]

    def rest_from(self, position: Position) -> tuple[Move, ...] | None:
        """Give what is left of the line, if `position` lies on it. The engine checks each move."""
        if position.rules != self.start.rules:
            return None
        home = {card for foundation in position.foundations for card in foundation}
        positions, here = self._positions(), _without(position, home)
        for index, before in enumerate(positions):
            if _without(before, home) == here and before.cards_home <= position.cards_home:
                rest = _replay(position, list(zip(positions, self.line, strict=False))[index:])
                if rest is not None:
                    return rest
        return None

    def win_from(self, position: Position) -> tuple[Move, ...]:
        """Give what is left of a winning line, or nothing unless that wins from `position`."""
        rest = self.rest_from(position)
        return rest if rest and played(position, rest).is_won else ()

    def _positions(self) -> list[Position]:
        """List the line's positions. A last move that shows an unknown card leads to none."""
        positions = [self.start]
        for move in self.line:
            if not positions[-1].needs_declaring(move):
                positions.append(positions[-1].after(move))
        return positions


def _without(position: Position, home: set[Card]) -> object:
    piles = (*position.columns, position.waste, position.stock)
    return position.redeals, [[card for card in pile if card not in home] for pile in piles]


def _replay(position: Position, steps: list[tuple[Position, Move]]) -> tuple[Move, ...] | None:
    """Give the steps' moves without the cards that are home before their time, if all are legal."""
    line = []
    home = {card for foundation in position.foundations for card in foundation}
    early = home.difference(*steps[0][0].foundations) if steps else set()
    for before, move in steps:
        if move.is_turn:
            if before.stock and before.stock[-1] in early:
                continue
        elif move.source != HOME:
            cards = before.moved_cards(move)
            move = move._replace(size=sum(card not in early for card in cards))
            if move.target == HOME:
                early.difference_update(cards)
            if not move.size:
                continue
        if position.refusal(move):
            return None
        line.append(move)
        if not position.needs_declaring(move):
            position = position.after(move)
    return tuple(line)
