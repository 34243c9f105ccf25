"""What a game begins from."""

from typing import NamedTuple

from game.engine.deal import deal
from game.engine.position import Position
from game.engine.rules import Rules


class Start(NamedTuple):
    """A numbered deal, or a board when `deal` is 0."""

    rules: Rules
    deal: int
    board: str = ""  # in the short form that links and saves carry

    @property
    def position(self) -> Position:
        return deal(self.rules, self.deal)
