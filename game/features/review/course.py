"""A course is one line of a game, with all that the worker has found out about it."""

from typing import Any

from game.engine.lines import Node
from game.page.state import State
from game.parts.coach.highlights import is_won
from game.parts.reviewed import review_question, reviewed_line
from game.parts.second_chance.question import second_chance_question
from game.player.session import Session
from game.solver.coach.advice import Review
from game.solver.verdict import SecondChance
from game.worker.reports import Question


class Course:
    def __init__(self, session: Session, end: Node | None = None) -> None:
        """Without an `end`, the line is the one on the table."""
        self.line = reviewed_line(session, end)
        self.positions = [node.position for node in self.line]
        self.moves = [node.move for node in self.line[1:]]
        self.is_won = is_won(self.positions[-1])
        self.review_question = review_question(session, end)
        self._search = second_chance_question(session, end)
        self.review: Review | None = None
        self.second_chance: SecondChance | None = None  # the best so far
        self.is_searched = self.is_won  # a won game has no second chance to look for

    @property
    def questions(self) -> list[Question[Any]]:
        return [self.review_question] if self.is_won else [self.review_question, self._search]

    def keep_up(self, state: State) -> None:
        self.review = state.report(self.review_question).value
        if not self.is_won:
            report = state.report(self._search)
            self.second_chance = report.value
            self.is_searched = report.done and not report.has_failed
