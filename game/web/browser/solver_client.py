"""The page's end of the solver's worker, which starts on first need."""

import pickle
from collections.abc import Callable
from typing import Any

from pyodide.ffi import to_js

from game.web.browser.dom import Event, Timer, boot, document, guarded
from game.worker.reports import FAILURE, Question, Report

# A worker that is killed sends no event, so silence has to be noticed.
_STARTING_SECONDS, _SILENCE_SECONDS = 60, 20


class SolverWorker:
    def __init__(self, hear: Callable[[Report[Any]], None]) -> None:
        self._hear = hear
        self._worker: Any = None
        self._asked = 0
        self._watchdog, self._seconds_left = Timer(self._tick), 0
        self._listeners = {"message": guarded(self._heard), "error": guarded(self._died)}

    def ask(self, question: Question[Any] | None) -> None:
        self._asked += 1
        self._allow(_STARTING_SECONDS if question else 0)
        if self._worker is None:
            self._worker = boot.startWorker()
            for kind, listener in self._listeners.items():
                self._worker.addEventListener(kind, listener)
        self._worker.postMessage(
            id=self._asked, question=question and to_js(pickle.dumps(question))
        )

    def _heard(self, event: Event) -> None:
        if event.data.id == self._asked:
            report: Report[Any] = pickle.loads(event.data.report.to_bytes())
            self._allow(0 if report.done else _SILENCE_SECONDS)
            self._hear(report)

    def _allow(self, seconds: int) -> None:
        self._seconds_left = seconds
        self._watchdog.start(1000) if seconds else self._watchdog.stop()

    def _tick(self) -> None:
        """Only time in sight counts: a hidden page is paused, and any sleep is one tick."""
        if seconds := self._seconds_left - (not document.hidden):
            self._allow(seconds)
        else:
            self._died()

    def _died(self, event: Event = None) -> None:
        self._allow(0)
        if self._worker is not None:
            self._worker.terminate()
            self._worker = None
        self._hear(FAILURE)
