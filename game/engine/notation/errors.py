"""Why a text cannot be read."""

from enum import Enum

from game.engine.moves import Reason
from game.engine.text import translatable

_LONGEST_QUOTE = 32


class Flaw(Enum):
    EMPTY = translatable("The record is empty")
    TOO_BIG = translatable("The record is larger than 200 kB")
    TOO_LONG = translatable("The record has more than 20,000 moves")
    GAME = translatable("Word {place}, “{word}”, is not one of the games")
    NO_DEAL = translatable("The deal number is missing")
    DEAL = translatable("Word {place}, “{word}”, is not a deal number (1 to 20 digits, not 0)")
    MOVE = translatable("Word {place}, “{word}”, cannot be played as move {move}. {reason}")
    BOARD = translatable("The board is damaged")
    COLUMNS = translatable("This game has {word} columns, and the board has to list each of them")
    NO_FACE_DOWN = translatable("This game has no face-down cards. Is the board from another?")
    ONE_PASS = translatable("This game has no second pass")
    THIRD_COPY = translatable("The board has a third {word}")
    TOO_MANY_CARDS = translatable("The board has more than 104 cards")


class RecordError(ValueError):
    """A record cannot be read. `word` is the culprit, and `place` counts words from 1."""

    def __init__(
        self, flaw: Flaw, word: str = "", place: int = 0, reason: Reason | None = None
    ) -> None:
        super().__init__(flaw, word, place, reason)
        self.flaw, self.word, self.place, self.reason = flaw, word, place, reason

    def fill(self, template: str, reason: str) -> str:
        """The message, given its template and its reason in some language."""
        shown = "".join(char if char.isprintable() else "\ufffd" for char in self.word)
        if len(shown) > _LONGEST_QUOTE:
            shown = shown[:_LONGEST_QUOTE] + "…"
        return template.format(word=shown, place=self.place, move=self.place - 2, reason=reason)

    def __str__(self) -> str:
        return self.fill(self.flaw.value, self.reason.value if self.reason else "")
