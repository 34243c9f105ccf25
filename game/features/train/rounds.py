"""A round lays five tasks over the player's own game, which stays as it is."""

import json
from collections.abc import Sequence
from typing import Any

from game.engine.moves import TURN, Move
from game.features.train.choosing import ROUND, next_task
from game.features.train.progress import Progress, marks_of
from game.features.train.results import Result, results_in
from game.features.train.tasks import task_named
from game.features.train.words import task_text, title_of
from game.page.contents import Contents, shown_if
from game.page.messages import thinking
from game.page.state import Activity, Button, Message, State
from game.parts.assessments import Assessor
from game.parts.progress import LATELY, finished_games
from game.parts.trial import Try
from game.player import clock
from game.player.text.language import _
from game.solver.coach.advice import Mark
from game.worker.reports import NO_REPORT, Question


class Round(Activity):
    study: Try | None = None

    def __init__(self, state: State, habit: str, first: str, results: list[Result]) -> None:
        """Without a first task, it waits for the review of the last game, and then chooses."""
        self.habit, self.results = habit, results
        self.ends_with_its_message = not state.player.is_guest  # an embed is this one puzzle
        self._lay(state, first)

    def bookmark(self) -> tuple[str, str]:
        name = self.task.name if self.task else ""
        return "train-resume", json.dumps([self.habit, name, self.results])

    def _lay(self, state: State, name: str) -> None:
        saves, task = state.player.shelf.saves(), task_named(state.player, name)
        self.task = task
        self.study = task and Try(task.session, task.start, task.missed, task.answer)
        self._solved = {each.task for each in results_in(saves) if each.is_right}
        # Recent games are reviewed meanwhile, to find their mistakes.
        self._assessor, self._games = Assessor(), finished_games(saves, LATELY if task else 1)

    def press(self, state: State, button: str) -> None:
        if button == "next":
            self._go_on(state)
        elif button == "progress":
            state.sheet = Progress(self.results, self.habit)
        elif self.study:
            self.study.begin_again(shows_answer=button == "answer")

    def _go_on(self, state: State) -> None:
        if len(self.results) < ROUND:
            self._lay(state, next_task(state.player, len(self.results), self.habit))
        else:
            state.rest()
            state.sheet = Progress(self.results, self.habit)

    @property
    def is_answered(self) -> bool:
        return bool(self.task and self.results and self.results[-1].task == self.task.name)

    def questions(self, state: State) -> list[Question[Any]]:
        return (self.study.questions if self.study else []) + self._assessor.questions

    def keep_up(self, state: State) -> None:
        """Only the first outcome counts: a wrong move, a look at the answer, or the point made."""
        self._assessor.keep_up(state, self._games)
        if not (self.task and self.study):
            if not self._assessor.questions:
                self._go_on(state)
            return
        task, attempt = self.task, self.study
        attempt.keep_up(state)
        is_decided = attempt.mark is Mark.RIGHT or not attempt.is_clean
        is_judged = attempt.answer or state.report(attempt.questions[0]).value
        if is_decided and is_judged and not self.is_answered:
            earlier = results_in(state.player.shelf.saves())
            order = max([clock.now(), *(each.order + 1 for each in earlier)])
            facts = task.name, attempt.is_clean, task.habit, attempt.answer == (TURN,)
            self.results.append(Result(clock.today().isoformat(), order, *facts))
            task.record(state.player, self.results[-1])

    def plan(self, state: State) -> Sequence[Move]:
        return self.study.plan if self.study else ()

    def message(self, state: State) -> Message:
        if not (self.task and self.study):
            return thinking(NO_REPORT)
        attempt, buttons = self.study, []
        if attempt.mark is Mark.WRONG:
            buttons.append(Button(_("Try again"), "train-again"))
        elif self.is_answered and not state.player.is_guest:
            is_last = len(self.results) == ROUND
            buttons.append(Button(_("Sum up") if is_last else _("Next"), "train-next"))
        text = task_text(self.task, attempt)
        return Message(text, tuple(buttons), names_columns=True, verdict=attempt.mark or "")

    def contents(self, state: State) -> Contents:
        if not (self.task and self.study):
            return {}
        name = self.task.name
        return {
            "html": {"data-train": "round"},
            "#deal-label": shown_if(False),
            "#deal-number": title_of(name),
            "#deal-kind": _("solved before") if name in self._solved else "",
            ".in-round": shown_if(True),
            ".in-round:not([data-action=train-answer])": shown_if(not state.player.is_guest),
            "#train-steps": marks_of(self.results),
            "#tools [data-action=undo]": {"disabled": not self.study.attempt},
            "#tools [data-action=redo]": {"disabled": not self.study.plan},
        }
