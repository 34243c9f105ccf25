"""The consultant puts the open questions to the worker one at a time, the most urgent first."""

from typing import Any, Protocol

from game.engine.text import translatable
from game.worker.reports import Question, Report

FAILED = translatable("The solver stopped unexpectedly. Your game is safe; try again.")
_ANSWERS_KEPT = 200


class Worker(Protocol):
    def ask(self, question: Question[Any] | None) -> None:
        """Drop any earlier question. The reports on this one end with one that is `done`."""


class Consultant:
    def __init__(self, worker: Worker, answers: dict[Question[Any], Report[Any]]) -> None:
        self._worker, self._answers = worker, answers
        self.asked: Question[Any] | None = None

    def consult(self, questions: list[Question[Any]]) -> None:
        """Ask the first question that has no answer. One that was interrupted is asked again."""
        answers = self._answers
        for question in [q for q in answers if q not in questions]:
            report = answers[question]
            if report.has_failed or not report.done or len(answers) > _ANSWERS_KEPT:
                del answers[question]
        waiting = (q for q in questions if not (q in answers and answers[q].done))
        if (wanted := next(waiting, None)) != self.asked:
            self.asked = wanted
            self._worker.ask(wanted)

    def hear(self, report: Report[Any]) -> None:
        """Keep a report, unless a question that was asked again has not caught up yet."""
        if self.asked:
            known = self._answers.get(self.asked)
            if report.done or not known or report.progress >= known.progress:
                self._answers[self.asked] = report
            if report.done:
                self.asked = None
