"""What is kept of a game's review: its accuracy and its mistakes."""

from typing import NamedTuple

from game.engine.lines import Node
from game.player.storage.digest import digest


class PastMistake(NamedTuple):
    at: int  # it was made after this many moves
    habit: str  # empty if it has none
    loss: int  # in thousandths of a win


class Assessment(NamedTuple):
    """It is stored as words in this order, as in `61 212 <line> 83 40:patience:170`."""

    home: int  # cards, at the end of the line that was reviewed
    moves: int
    line: str  # the digest of those moves
    accuracy: int | None
    mistakes: tuple[PastMistake, ...]

    @classmethod
    def from_text(cls, text: str) -> "Assessment":
        home, moves, line, accuracy, *words = text.split()
        parts = (word.split(":") for word in words)
        found = (PastMistake(int(at), habit, int(loss)) for at, habit, loss in parts)
        mistakes = tuple(mistake for mistake in found if mistake.at < int(moves))
        return cls(
            int(home), int(moves), line, None if accuracy == "-" else int(accuracy), mistakes
        )

    def to_text(self) -> str:
        accuracy = "-" if self.accuracy is None else self.accuracy
        mistakes = (":".join(map(str, mistake)) for mistake in self.mistakes)
        return " ".join([f"{self.home} {self.moves} {self.line} {accuracy}", *mistakes])

    @property
    def judged(self) -> str:
        """Names the line as a save's `judged` does."""
        return f"{self.home} {self.moves} {self.line}"

    def end_in(self, root: Node) -> Node | None:
        return judged_end(root, self.judged)


def judged_end(root: Node, judged: str) -> Node | None:
    """Find the end of the line that `judged` names, unless the game's moves are no longer kept."""
    _home, moves, line = judged.split()
    ends = (node for node in root.walk() if node.depth == int(moves))
    return next((end for end in ends if line_digest(end) == line), None)


def line_digest(end: Node) -> str:
    return digest(" ".join(end.words()))
