"""These commands ask for advice, and follow it."""

from typing import Any

from game.engine.lines import Node
from game.engine.notation.errors import RecordError
from game.features.advice.following import Guided, Hinted, ways_out
from game.page.hand import play
from game.page.messages import thinking
from game.page.state import Activity, Button, Message, State, action
from game.parts.coach.coaching import answer_text
from game.parts.second_chance.wins import help_notice, known_win, remember_win
from game.player.text.language import _
from game.player.text.wording import record_error
from game.solver.catalogue import known_of
from game.solver.coach.advice import Hint
from game.solver.verdict import Answer, Verdict
from game.worker.reports import Question, about


class _AtOnePosition(Activity):
    ends_with_its_message = True
    node: Node

    def keep_up(self, state: State) -> None:
        if state.node is not self.node:
            state.rest()


class Waiting(_AtOnePosition):
    def __init__(self, state: State, job: str, *arguments: object) -> None:
        self.node, start = state.node, state.session.save.start
        self._question = about(f"game.features.advice.jobs.{job}", start, self.node, *arguments)

    def questions(self, state: State) -> list[Question[Any]]:
        return [self._question]

    def keep_up(self, state: State) -> None:
        found = state.report(self._question).value
        if state.node is not self.node:
            state.rest()
        elif isinstance(found, Hint):
            state.activity = Hinted(self.node, found, _mark_helped(state))
        elif found:
            answer, chance = found
            if answer.line:
                remember_win(state, self.node, answer.line)
            elif answer.verdict is Verdict.LOST:
                state.session.prove_lost(self.node)
            state.activity = Answered(state, answer, chance, bool(self._question.arguments))

    def message(self, state: State) -> Message:
        return thinking(state.report(self._question))


class Answered(_AtOnePosition):
    """The solver has answered "Can I win?". A win that was known already comes with no chance."""

    def __init__(
        self, state: State, answer: Answer, chance: float | None = None, was_patient: bool = False
    ) -> None:
        self.node, self.answer, self._notice = state.node, answer, _mark_helped(state)
        self._chance, self._was_patient = chance, was_patient

    def message(self, state: State) -> Message | None:
        if state.node is not self.node:  # another tab has moved
            return None
        position, buttons = self.node.position, []
        if self.answer.line:
            buttons = [
                Button(_("Step by step"), "next-move"),
                Button(_("Whole line"), "whole-line"),
            ]
        elif self.answer.verdict is Verdict.LOST:
            buttons = ways_out(state)
        elif len(position.unknown_faces) <= 1 and not self._was_patient:
            buttons = [Button(_("Search longer"), "search-longer")]
        text = _("Yes, this game can still be won.")
        if self._chance is not None:
            known = known_of(state.session.save.start)
            text = answer_text(position, self.answer.verdict, self._chance, known)
        return Message(f"{text} {self._notice}".strip(), tuple(buttons))


def _mark_helped(state: State) -> str:
    """Mark the game, and give the words that say so if it was not marked before."""
    notice = help_notice(state.session.save)
    state.player.mark_helped(is_about_the_future=True)
    return notice


def _can_ask(state: State) -> bool:
    return not (state.activity.study or state.node.position.is_won)


@action("hint")
def _ask_for_hint(state: State, value: str) -> None:
    if isinstance(state.activity, Hinted):
        state.activity.shows_moves = True
    elif _can_ask(state):
        state.sheet, state.activity = None, Waiting(state, "hint")


@action("solve")
def _ask_solver(state: State, value: str) -> None:
    if _can_ask(state):
        line, state.sheet = known_win(state, state.node), None
        known = Answer(Verdict.WINNABLE, line, 0)
        state.activity = Answered(state, known) if line else Waiting(state, "solve")


@action("search-longer")
def _search_longer(state: State, value: str) -> None:
    if isinstance(state.activity, Answered):
        state.activity = Waiting(state, "solve", True)


@action("follow")
def _follow(state: State, value: str) -> None:
    if moves := state.activity.plan(state):
        play(state, moves)


@action("next-move")
def _show_next_move(state: State, value: str) -> None:
    if isinstance(answered := state.activity, Answered):
        state.activity = Guided(answered.node, answered.answer.line)


@action("whole-line")
def _lay_whole_line(state: State, value: str) -> None:
    session = state.session
    _show_next_move(state, value)
    if isinstance(guided := state.activity, Guided):
        try:
            session.go_to(session.node, session.suggest(session.node, guided.ahead(state).line))
            guided.is_on_the_timeline = True
        except RecordError as error:
            state.tell(record_error(error))
