"""These commands begin a round, and show a dot while a task is due.

Every visit loads this file, so the round itself is loaded only when one begins.
"""

import json
from typing import Any

from game.features.train.choosing import due_task
from game.features.train.lessons import LESSONS
from game.features.train.results import Result, results_in
from game.features.train.tasks import set_task
from game.page.contents import Contents, shown_if
from game.page.state import Concern, State, action
from game.parts.assessments import Assessor
from game.player import clock
from game.player.storage.format import Save
from game.player.text.language import _
from game.worker.reports import Question


class Reminder(Concern):
    """A reminder knows what is due. It has each game that ends reviewed, to find its mistakes."""

    def __init__(self) -> None:
        self._is_due, self._met, self._just_ended = False, set[str](), ""
        self._stamp: object = None
        self.assess([])

    def assess(self, games: list[tuple[str, Save]]) -> None:
        self._assessor, self._games = Assessor(), games

    def questions(self, state: State) -> list[Question[Any]]:
        return self._assessor.questions

    def keep_up(self, state: State) -> None:
        player, id = state.player, state.just_ended
        if id != self._just_ended and (save := player.shelf.get(id)) and not player.is_guest:
            self._just_ended = id
            self.assess([(id, save)])
        if self._games:
            self._assessor.keep_up(state, self._games)
        # Reading every save is too slow for each move, and only these can change what is due.
        looks = state.sheet, bool(state.activity.study)
        stamp = clock.today(), player.shelf.imports, id, self.questions(state), looks
        if stamp != self._stamp:
            results, self._stamp = results_in(player.shelf.saves()), stamp
            self._is_due = not player.is_guest and bool(due_task(player, results))
            self._met = {result.task for result in results}

    def contents(self, state: State) -> Contents:
        lessons: Contents = {
            f"[data-action=lesson][value={name}]": _("Done ✓") if name in self._met else _("Try it")
            for name in (LESSONS if state.sheet else ())
        }
        return lessons | {
            "html": {"data-train": "due" if self._is_due else None},
            "#train-due": shown_if(self._is_due),
            ".in-round": shown_if(False),
        }


def reminder_of(state: State) -> Reminder:
    reminder = state.companions.setdefault("train", Reminder())
    assert isinstance(reminder, Reminder)
    return reminder


@action("train-watch")
def _watch(state: State, value: str) -> None:
    reminder_of(state).keep_up(state)


@action("train")
def _begin(state: State, habit: str) -> None:
    _open(state, habit if habit in LESSONS else "", "")


@action("puzzle", "lesson")
def _begin_with(state: State, name: str) -> None:
    _open(state, "", name) if set_task(name) else state.tell(_("There is no such puzzle"))


@action("train-resume")
def _resume(state: State, bookmark: str) -> None:
    habit, name, results = json.loads(bookmark)
    _open(state, habit, name, *map(Result._make, results))


def _open(state: State, habit: str, first: str, *results: Result) -> None:
    from game.features.train.rounds import Round

    state.sheet, state.activity = None, Round(state, habit, first, list(results))
