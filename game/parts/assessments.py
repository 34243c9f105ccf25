"""A game has one accuracy and one list of mistakes: those of its judged line.

They can be worked out again, so they are kept in a small cache, and made only for a screen that
shows them. Such a screen keeps an `Assessor`, and reads the figures with `assessment_of`.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from game.engine.lines import Node
from game.page.state import State
from game.parts.reviewed import review_question
from game.player.session import Session
from game.player.sharing.rivals import attempt_of, is_whole
from game.player.storage.assessment import Assessment, PastMistake, judged_end, line_digest
from game.player.storage.digest import digest
from game.player.storage.format import ASSESSMENT, Damaged, Save
from game.player.storage.store import Store
from game.solver.coach.advice import Review
from game.worker.reports import Question

KEPT = 100  # games; no screen shows more
_CACHE, _TURN = "assessments", "assessing"


def judged_line(session: Session) -> Node:
    """Give the end of the line that the accuracy is of: the farthest, until that is settled."""
    settled = session.save.judged and judged_end(session.root, session.save.judged)
    return settled or attempt_of(session).end


def settle_judged_line(session: Session) -> None:
    """Fix the judged line for good. Call this before a review or a second chance is shown."""
    if session.save.counted and not session.save.judged:
        attempt = attempt_of(session)
        session.update(judged=f"{attempt.home} {attempt.end.depth} {line_digest(attempt.end)}")


def assessment_of(store: Store, id: str, save: Save) -> Assessment | None:
    """Give a game's figures, if they are at hand. An earlier release kept them in the save."""
    text = _cached(store, id, save) or save.assessment
    return Assessment.from_text(text) if text and text.startswith(save.judged) else None


def _cached(store: Store, id: str, save: Save) -> str:
    """An entry holds while its line is the judged one, or until the game has more moves."""
    lines, _space, text = store.cached(_CACHE).get(id, "").partition(" ")
    is_fresh = text.startswith(save.judged) if save.judged else lines == digest(save.lines)
    return text if is_fresh and re.fullmatch(ASSESSMENT, text) else ""


class _Case(NamedTuple):
    """A case is one game on its way through the review."""

    id: str
    lines: str
    question: Question[Review]
    blank: Assessment  # of the right line, without the figures


def _case(id: str, save: Save) -> _Case:
    copy = Session(id, save)
    end, home = judged_line(copy), int(save.judged.partition(" ")[0] or attempt_of(copy).home)
    blank = Assessment(home, end.depth, line_digest(end), None, ())
    return _Case(id, save.lines, review_question(copy, end), blank)


class Assessor:
    """An assessor has the worker review the games that one screen shows, one at a time."""

    def __init__(self) -> None:
        self._case: _Case | None = None
        self._passed: set[tuple[str, str]] = set()  # games that are done with, and their lines
        self._was_hidden = True

    @property
    def questions(self) -> list[Question[Any]]:
        return [self._case.question] if self._case else []

    def keep_up(self, state: State, games: Iterable[tuple[str, Save]]) -> None:
        """Call this after every command, with the games shown, the most wanted first."""
        store, case, self._case = state.player.store, self._case, None
        if self._was_hidden and not state.is_hidden:  # the tab with the latest screen takes over
            store.cache(_TURN, {"by": store.visit})
        self._was_hidden = state.is_hidden
        if state.is_hidden or store.cached(_TURN).get("by", store.visit) != store.visit:
            return
        for id, save in games:
            if save.pruned or (id, save.lines) in self._passed or _cached(store, id, save):
                continue
            is_same = case and (case.id, case.lines) == (id, save.lines)
            self._case = case if is_same else _case_if_whole(id, save)
            if self._case and not (report := state.report(self._case.question)).done:
                return
            if self._case and report.value:
                _keep(store, self._case, report.value)
            self._passed.add((id, save.lines))
            self._case = None


def _case_if_whole(id: str, save: Save) -> _Case | None:
    try:
        return _case(id, save) if is_whole(attempt_of(Session(id, save)), save) else None
    except Damaged:  # opening the game will say so
        return None


def _keep(store: Store, case: _Case, review: Review) -> None:
    mistakes = (PastMistake(m.at, m.habit or "", round(1000 * m.loss)) for m in review.mistakes)
    text = case.blank._replace(accuracy=review.accuracy, mistakes=tuple(mistakes)).to_text()
    others = [item for item in store.cached(_CACHE).items() if item[0] != case.id]
    store.cache(_CACHE, dict([*others, (case.id, f"{digest(case.lines)} {text}")][-KEPT:]))
