"""Finds the games to assess, and asks the worker about one at a time, the latest first."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.page.state import Concern, State, action
from game.player.storage.format import Save

if TYPE_CHECKING:
    from game.features.accuracy.case import Case
    from game.worker.reports import Question

_CHORE = "assess"


class Assessor(Concern):
    def __init__(self) -> None:
        self._looked_at: object = None
        self._case: Case | None = None

    def questions(self, state: State) -> "list[Question]":
        return [self._case.question] if self._case else []

    def keep_up(self, state: State) -> None:
        # Reading every save takes too long to do at each move.
        now = state.session, state.session.save.standing, state.player.shelf.imports
        if now != self._looked_at:
            self._looked_at, state.chores[_CHORE] = now, self._take_the_next(state)
        report = state.answers.get(self._case.question) if self._case else None
        if self._case and report and report.done:
            # After a failure nothing more is asked until another game is laid.
            if report.review:
                state.player.autosave.amend(self._case.id, self._case.entered(report.review))
                state.chores[_CHORE] = self._take_the_next(state)
            self._case = None

    def _take_the_next(self, state: State) -> Iterator[None]:
        saves = state.player.shelf.saves()
        waiting = sorted(
            (id for id in saves if _is_waiting(saves[id])), key=lambda id: -saves[id].order
        )
        self._case = None
        for id in waiting:
            from game.features.accuracy.case import case_of  # most visits never need it

            if case := case_of(id, saves[id]):
                self._case = case
                return
            yield


def _is_waiting(save: Save) -> bool:
    is_kept = not (save.pruned or save.is_deleted)
    return bool(save.counted and save.result and is_kept and save.assessed < save.standing)


@action("assess-games")
def _begin(state: State, value: str) -> None:
    if not state.player.embedded:
        state.companions.append(Assessor())
