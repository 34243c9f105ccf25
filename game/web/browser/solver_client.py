"""The page's end of the solver's worker, which starts on first need."""

from collections.abc import Callable
from functools import cache
from typing import Any

from game.engine.text import translatable
from game.web.browser.dom import Event, Timer, boot, document, guarded
from game.worker.reports import Question, Report

DIED = translatable("The solver stopped unexpectedly. Your game is safe; try again.")
# A worker that is killed sends no event, so silence has to be noticed.
_STARTING_SECONDS, _SILENCE_SECONDS = 60, 20


class SolverWorker:
    def __init__(self) -> None:
        self._worker: Any = None
        self._asked = 0
        self._on_report: Callable[[Report], None] | None = None
        self._on_death: Callable[[], None] = lambda: None
        self._watchdog = Timer(self._tick)
        self._seconds_left = 0
        self._listeners = {
            "message": guarded(self._heard),
            "error": guarded(lambda _: self._died()),
        }

    def ask(
        self, question: Question, hear: Callable[[Report], None], on_death: Callable[[], None]
    ) -> None:
        """Any earlier question is stopped, and its answer dropped."""
        self._allow(_STARTING_SECONDS)
        if self._worker is None:
            self._worker = boot.startWorker()
            for kind, listener in self._listeners.items():
                self._worker.addEventListener(kind, listener)
        self._asked += 1
        self._on_report, self._on_death = hear, on_death
        self._worker.postMessage(id=self._asked, question=question.to_json())

    def stop(self, hear: Callable[[Report], None] | None = None) -> None:
        """Given a listener, stops only the question that was asked with it."""
        if self._on_report and hear in (None, self._on_report):
            self._on_report = None
            self._watchdog.stop()
            self._worker.postMessage(id=0)

    def _heard(self, event: Event) -> None:
        hear = self._on_report
        if hear and event.data.id == self._asked:
            report = Report.from_json(event.data.report)
            self._allow(_SILENCE_SECONDS)
            if report.done:
                self.stop()
            hear(report)

    def _allow(self, seconds: int) -> None:
        self._seconds_left = seconds
        self._watchdog.start(1000)

    def _tick(self) -> None:
        """Only time in sight counts: a hidden page is paused, and a sleep of any length is one
        tick."""
        if seconds := self._seconds_left - (not document.hidden):
            self._allow(seconds)
        else:
            self._died()

    def _died(self) -> None:
        waiting = self._on_report is not None
        self.stop()
        if self._worker is not None:
            self._worker.terminate()
            self._worker = None
        if waiting:
            self._on_death()


@cache
def solver_worker() -> SolverWorker:
    """One worker serves the whole page."""
    return SolverWorker()
