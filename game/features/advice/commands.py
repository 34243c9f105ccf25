"""Asking for advice, and following it. Advice lasts while the table keeps to its line."""

from typing import Any

from game.engine.lines import Node
from game.engine.moves import Move
from game.engine.notation.errors import RecordError
from game.engine.position import Position
from game.page.hand import play
from game.page.messages import thinking
from game.page.state import Activity, Button, Message, State, action
from game.parts.coach.coaching import answer_text, hint_text
from game.parts.coach.plans import Teller
from game.parts.reviewed import mark_advised
from game.player.text.language import _
from game.player.text.wording import move_name, record_error
from game.solver.catalogue import known_of
from game.solver.coach.advice import Hint, Line
from game.solver.coach.following import Suggestion
from game.solver.coach.steps import opening, table_moves
from game.solver.verdict import Answer, Verdict
from game.worker.reports import Question, about

_JOBS = "game.features.advice.jobs"


class Waiting(Activity):
    ends_with_its_message = True

    def __init__(self, state: State, job: str, *arguments: object) -> None:
        self._node, start = state.node, state.session.save.start
        self._question = about(f"{_JOBS}.{job}", start, self._node, *arguments)

    def questions(self, state: State) -> list[Question[Any]]:
        return [self._question]

    def keep_up(self, state: State) -> None:
        found, node = state.report(self._question).value, self._node
        if state.node is not self._node:
            state.rest()
        elif isinstance(found, Hint):
            state.activity = Hinted(node, found)
            state.player.mark_helped(is_about_the_future=True)
        elif found:
            state.activity = Answered(node, found[0], found[1], bool(self._question.arguments))
            state.player.mark_helped(is_about_the_future=True)

    def message(self, state: State) -> Message:
        return thinking(state.report(self._question))


class _Following(Activity):
    ends_with_its_message = True

    def __init__(self, node: Node, line: Line) -> None:
        self.node, self.line, self._suggestion = node, line, Suggestion(node.position, line)

    @property
    def position(self) -> Position:
        return self.node.position

    def keep_up(self, state: State) -> None:
        if (before := self.node) is state.node:
            return
        rest = self._suggestion.rest_from(state.node.position)
        made = state.node.path()[before.depth + 1 :] if before in state.node.path() else []
        # Any card may go home without leaving the line, but only one that it named was advice.
        is_advised = made and made[0].move.showing(None) in self.line
        if rest is not None and state.node.is_own and is_advised:
            mark_advised(state.session)
        self.node, self.line = state.node, rest or ()
        if self.is_over:
            state.rest()

    @property
    def is_over(self) -> bool:
        return not self.line


class Hinted(_Following):
    def __init__(self, node: Node, hint: Hint) -> None:
        super().__init__(node, hint.moves)
        self._hint = hint

    @property
    def is_over(self) -> bool:
        return not table_moves(self.line)

    def plan(self, state: State) -> Line:
        return opening(self.position, self.line)

    def message(self, state: State) -> Message:
        buttons = [Button(_("Play it"), "follow")]
        if not self.line:
            is_lost = self._hint.verdict is Verdict.LOST
            further = Button(_("Review"), "review") if is_lost else Button(_("Can I win?"), "solve")
            buttons = [] if self.position.is_won else [Button(_("Undo"), "undo"), further]
        text = hint_text(self.position, self._hint._replace(moves=self.line))
        return Message(text, tuple(buttons), names_columns=True)


class Answered(_Following):
    def __init__(self, node: Node, answer: Answer, chance: float, was_patient: bool) -> None:
        super().__init__(node, ())
        self.answer, self._chance, self._was_patient = answer, chance, was_patient

    def message(self, state: State) -> Message:
        buttons = []
        if self.answer.line:
            buttons = [Button(_("Next move"), "next-move"), Button(_("Whole line"), "whole-line")]
        elif self.answer.verdict is Verdict.LOST:
            buttons = [Button(_("Review"), "review")]
        elif len(self.position.unknown_faces) <= 1 and not self._was_patient:
            buttons = [Button(_("Search longer"), "search-longer")]
        known = known_of(state.session.save.start)
        text = answer_text(self.position, self.answer.verdict, self._chance, known)
        return Message(text, tuple(buttons))


class Guided(_Following):
    """Along a winning line."""

    is_on_the_timeline = False

    def plan(self, state: State) -> Line:
        return self.line[:1]

    def message(self, state: State) -> Message:
        text = _("On the way to a win: {move}.").format(move=_name(self.position, self.line[0]))
        if self.is_on_the_timeline:
            text += " " + _("Redo steps through the line.")
        return Message(text, (Button(_("Play it"), "follow"),), names_columns=True)


def _name(position: Position, move: Move) -> str:
    teller = Teller(position, [move])
    if teller.differs([move], []):
        return teller.steps(_("{cards} {place}"), [move])
    return move_name(position, move)


@action("hint")
def _ask_for_hint(state: State, value: str) -> None:
    if not state.activity.study:
        state.sheet, state.activity = None, Waiting(state, "hint")


@action("solve")
def _ask_solver(state: State, value: str) -> None:
    if not state.activity.study:
        state.sheet, state.activity = None, Waiting(state, "solve")


@action("search-longer")
def _search_longer(state: State, value: str) -> None:
    if isinstance(state.activity, Answered):
        state.activity = Waiting(state, "solve", True)


@action("follow")
def _follow(state: State, value: str) -> None:
    play(state, state.activity.plan(state))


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
            session.go_to(session.node, session.suggest(session.node, guided.line))
            guided.is_on_the_timeline = True
        except RecordError as error:
            state.tell(record_error(error))
