"""These commands run a round, and show a dot while a task is due.

Every visit loads this file, so the round itself is loaded only when one begins.
"""

import json
from functools import partial

from game.features.train.choosing import due_task
from game.features.train.lessons import LESSONS
from game.features.train.results import Result, results_in
from game.features.train.tasks import set_task
from game.page.contents import Contents, shown_if
from game.page.state import Concern, State, action
from game.parts.assessments import assessment_of
from game.player import clock
from game.player.text.language import _


class Reminder(Concern):
    """A reminder knows whether a task is due, and which lessons are done."""

    def __init__(self) -> None:
        self._is_due, self._met = False, set[str]()
        self._stamp: object = None

    def keep_up(self, state: State) -> None:
        player, ended = state.player, state.player.shelf.get(state.just_ended)
        figures = ended and assessment_of(player.store, state.just_ended, ended)
        # Reading every save is too slow for each move, and only these can change what is due.
        stamp = clock.today(), player.shelf.imports, figures, state.sheet, not state.activity.study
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


@action("train-watch")
def _watch(state: State, value: str) -> None:
    state.companions.setdefault("train", Reminder()).keep_up(state)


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
    _watch(state, "")  # the reminder hides the round's buttons again


@action("train-leave")
def _leave(state: State, value: str) -> None:
    state.rest()


def _press(button: str, state: State, value: str) -> None:
    from game.features.train.rounds import Round

    if isinstance(state.activity, Round):
        state.activity.press(state, button)


for _button in "next", "again", "answer", "progress":
    action(f"train-{_button}")(partial(_press, _button))
