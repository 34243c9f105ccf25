"""Trying a turn out, on a scrap of tree that is no part of the game."""

from collections.abc import Sequence

from game.engine.lines import Node
from game.engine.moves import TURN, Move
from game.solver.coach.advice import Judgement, Line


class Trial:
    """It stops short of the move that shows a card, so the next card stays as hidden as it was."""

    def __init__(self, start: Node) -> None:
        self.start = start
        self.node = Node(start.position)
        self.node.depth = start.depth
        self.handed_in: Line = ()  # the moves to judge, once they are complete
        self.judgement: Judgement | None = None

    @property
    def moves(self) -> Line:
        return tuple(node.move for node in self.node.path()[1:])

    @property
    def is_waiting(self) -> bool:
        return bool(self.handed_in) and self.judgement is None

    def play(self, moves: Sequence[Move]) -> None:
        self.handed_in, self.judgement = (), None
        for move in moves:
            if move.is_turn or self.node.position.shown_card(move):
                self.handed_in = (*self.moves, move)
                return
            self.node = self.node.play(move)

    def take_back(self) -> None:
        self.handed_in, self.judgement = (), None
        self.node = self.node.parent or self.node

    @property
    def whole_turn(self) -> Line:
        """The moves so far, as a finished turn."""
        return (*self.moves, TURN) if self.node.position.stock else self.moves

    def hand_in(self) -> None:
        self.handed_in, self.judgement = self.whole_turn, None
