"""What a game begins from."""

from typing import NamedTuple

from game.engine.boards import lay_out, read_short_form, short_form
from game.engine.deal import deal
from game.engine.position import Position
from game.engine.rules import Rules


class Start(NamedTuple):
    """A numbered deal, or a board when `deal` is 0."""

    rules: Rules
    deal: int
    board: str = ""  # in the short form that links and saves carry

    @classmethod
    def at(cls, position: Position) -> "Start":
        """Any position, as a board."""
        return cls(position.rules, 0, short_form(position))

    @property
    def position(self) -> Position:
        """Raises RecordError for a bad board."""
        if self.deal:
            return deal(self.rules, self.deal)
        return lay_out(self.rules, read_short_form(self.board))
