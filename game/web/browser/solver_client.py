"""The page's end of the solver's worker, which starts on first need."""

import json
from collections.abc import Callable
from typing import Any

from game.web.browser.dom import Event, Timer, boot, document, guarded
from game.worker.reports import Report

# A worker that is killed sends no event, so silence has to be noticed.
_STARTING_SECONDS, _SILENCE_SECONDS = 60, 20


class SolverWorker:
    def __init__(self, on_death: Callable[[], None]) -> None:
        self._worker: Any = None
        self._asked = 0
        self._on_report: Callable[[Report], None] | None = None
        self._on_death = on_death
        self._watchdog = Timer(self._tick)
        self._seconds_left = 0
        self._listeners = {
            "message": guarded(self._heard),
            "error": guarded(lambda _: self._died()),
        }

    def ask(self, task: str, record: str, winnable: bool, hear: Callable[[Report], None]) -> None:
        """Any earlier question is stopped, and its answer dropped."""
        self._allow(_STARTING_SECONDS)
        if self._worker is None:
            self._worker = boot.startWorker()
            for kind, listener in self._listeners.items():
                self._worker.addEventListener(kind, listener)
        self._asked += 1
        self._on_report = hear
        question = json.dumps({"task": task, "record": record, "winnable": winnable})
        self._worker.postMessage(id=self._asked, question=question)

    def stop(self) -> None:
        if self._on_report:
            self._on_report = None
            self._watchdog.stop()
            self._worker.postMessage(id=0)

    def _heard(self, event: Event) -> None:
        hear = self._on_report
        if hear and event.data.id == self._asked:
            report = Report(**json.loads(event.data.report))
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
