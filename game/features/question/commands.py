"""The coach judges the reader's moves from the posted position, until a new card shows."""

from typing import Any

from game.engine.lines import Node
from game.page.hand import play
from game.page.messages import thinking
from game.page.state import Activity, Button, Message, State, action
from game.parts.coach import coaching
from game.parts.coach.questions import judgement_of
from game.player.branches import last_gesture, playable
from game.player.text.language import _
from game.solver.coach.advice import Hint, Judgement, Line
from game.solver.coach.steps import opening
from game.solver.sight import first_turn, played
from game.worker.reports import NO_REPORT, Question


class Answering(Activity):
    """All of it follows from the position on the table, so an interruption loses nothing."""

    def questions(self, state: State) -> list[Question[Any]]:
        session, posted = state.session, state.player.shared_place
        if posted is None or posted not in session.node.path()[:-1]:
            return []
        nodes = session.node.path()[posted.depth + 1 :]
        if any(node.notes or not node.is_own for node in nodes):  # the author's own answer
            return []
        turn = first_turn(posted.position, [node.move for node in nodes])
        if last_gesture(session, session.node)[0].depth > posted.depth + len(turn):
            return []
        return [judgement_of(session.save.start, posted, turn)]

    def judgement(self, state: State) -> Judgement | None:
        reports = (state.report(question) for question in self.questions(state))
        return next(reports, NO_REPORT).value

    def message(self, state: State) -> Message | None:
        questions, posted = self.questions(state), state.player.shared_place
        if not (questions and posted):
            return None
        if not (judgement := self.judgement(state)):
            return thinking(state.report(questions[0]))
        again = Button(_("The better plan"), "answer-better"), Button(_("Try again"), "to-post")
        return Message(
            _answer_text(posted, judgement), () if judgement.passes else again, names_columns=True
        )


class ShowingTheBetterPlan(Activity):
    ends_with_its_message = True

    def __init__(self, posted: Node, best: Hint) -> None:
        self._posted, self._best = posted, best

    def keep_up(self, state: State) -> None:
        if state.node is not self._posted:
            state.rest()

    def plan(self, state: State) -> Line:
        return opening(self._posted.position, self._best.moves)

    def message(self, state: State) -> Message:
        text = coaching.hint_text(self._posted.position, self._best)
        return Message(text, (Button(_("Play it"), "answer-play"),), names_columns=True)


def _answer_text(start: Node, judgement: Judgement) -> str:
    """How good a choice was, and why."""
    position, mistake = start.position, judgement.mistake
    verdict = coaching.judgement_text(position, judgement)
    if not mistake:
        plan = coaching.hint_text(position, judgement.best)
        return verdict + " " + _("The coach’s plan: {plan}").format(plan=plan)
    before = played(position, judgement.attempt[: mistake.at])
    return f"{verdict} {coaching.played_text(before, mistake)}"


@action("answering")
def _begin(state: State, value: str) -> None:
    state.activity = Answering()


@action("answer-better")
def _show_better(state: State, value: str) -> None:
    if judgement := Answering().judgement(state):
        state.player.return_to_post()
        state.activity = ShowingTheBetterPlan(state.node, judgement.best)


@action("answer-play")
def _play_better(state: State, value: str) -> None:
    moves = state.activity.plan(state)
    play(state, playable(state.node, moves) or moves)
