"""A try: the player answers a position with moves, and the judge answers each move."""

from collections.abc import Sequence
from typing import Any

from game.engine.lines import Node
from game.engine.moves import Move
from game.page.state import State
from game.parts.coach.coaching import plan_text
from game.parts.coach.mistakes import ruling_text
from game.parts.coach.questions import ruling_of
from game.player.session import Session
from game.player.text.language import _
from game.solver.coach.advice import Line, Mark, Ruling
from game.solver.coach.steps import opening
from game.solver.sight import is_ending, is_open, undeclared
from game.worker.reports import Question


class Try:
    """A try is a `Study` on a scrap of tree that is no part of the game.

    It stops short of a move that shows a card, so the next card stays as hidden as it was. Its
    activity passes on `questions`, calls `keep_up`, and draws `plan`.
    """

    def __init__(self, session: Session, start: Node, missed: Line = (), answer: Line = ()) -> None:
        """`missed` is a known wrong turn from `start`, and `answer` a few moves known to be right.

        Without an answer the judge finds its own. Any try that is as good is right too.
        """
        self.session, self.start, self._known = session, start, (missed, answer)
        self.node = self._root = Node(start.position)
        self.node.depth = start.depth
        self.answer = answer  # empty until the judge has named it
        self.shows_answer = False
        self.is_clean = True  # no move has been wrong, and the answer has not been shown
        self._unplayed: Line = ()  # the move that would show a card
        self._ruling: Ruling | None = None

    @property
    def moves(self) -> Line:
        """The moves that have been made on the table."""
        return tuple(node.move for node in self.node.path()[1:])

    @property
    def attempt(self) -> Line:
        """The moves that are judged: those made, and a last one that would show a card."""
        return self.moves + self._unplayed

    def play(self, moves: Sequence[Move]) -> None:
        self._unplayed, self._ruling = (), None
        for move in moves:
            position = self.node.position
            is_news = position.shown_card(move) and not is_open(position)
            if is_news or position.needs_declaring(move):
                self._unplayed = (move,)
                break
            self.node = self.node.play(move)
        self.node.is_stop = True

    def step(self, direction: int) -> None:
        """Take back the last gesture, or make the next move of the answer that is shown."""
        if direction > 0 and self.plan:
            self.play(self.plan[:1])
        elif direction < 0 and self.attempt:
            if not self._unplayed:
                stops = [node for node in self.node.path()[:-1] if node.is_stop]
                self.node = stops[-1] if stops else self._root
            self._unplayed, self._ruling = (), None

    def begin_again(self, shows_answer: bool = False) -> None:
        """Go back to the start, with the answer drawn on the table or hidden."""
        self.node, self._unplayed, self._ruling = self._root, (), None
        self.shows_answer = shows_answer
        self.is_clean &= not shows_answer

    @property
    def questions(self) -> list[Question[Any]]:
        """The judge is asked before the first move too, so that it has the answer ready."""
        return [ruling_of(self.session.save.start, self.start, self.attempt, *self._known)]

    def keep_up(self, state: State) -> None:
        self._ruling = ruling = state.report(self.questions[0]).value
        if ruling:
            self.answer = ruling.answer
            self.is_clean &= ruling.mark is not Mark.WRONG

    @property
    def mark(self) -> Mark | None:
        """The judge's word on the moves so far. There is none before a move, or while it thinks."""
        return self._ruling.mark if self._ruling and self.attempt else None

    @property
    def has_let_the_win_go(self) -> bool:
        """Whether every card is known, and the search finds no win after the moves so far."""
        return self.mark is Mark.WRONG and is_ending(self.start.position)

    @property
    def plan(self) -> Line:
        """The moves to draw: what is left of the answer, while it is shown and followed."""
        answer, made = undeclared(self.answer), len(self.attempt)
        is_followed = self.shows_answer and answer[:made] == self.attempt
        return opening(self.node.position, answer[made:]) if is_followed and answer[made:] else ()

    @property
    def text(self) -> str:
        """Tell the answer if it is shown, or else the ruling. Before a move there are no words."""
        if self.plan:
            return plan_text(self.node.position, undeclared(self.answer)[len(self.attempt) :])
        if not (self.attempt or self.shows_answer):
            return ""
        if self._ruling is None:
            return _("Thinking…")
        return ruling_text(self.start.position, self.attempt, self._ruling)
