"""The coach judges the reader's moves from the posted position, until a new card shows."""

from typing import Any

from game.page.hand import play
from game.page.messages import thinking
from game.page.state import Activity, Button, Message, State, action
from game.parts.coach.coaching import plan_text
from game.parts.coach.mistakes import ruling_text
from game.parts.coach.questions import ruling_of
from game.player.branches import last_gesture, playable
from game.player.text.language import _
from game.solver.coach.advice import Line, Mark, Ruling
from game.solver.sight import first_turn
from game.worker.reports import Question


class Answering(Activity):
    """The ruling follows from the position on the table, so an interruption loses nothing."""

    answer: Line = ()  # while it is shown, at the posted position

    def keep_up(self, state: State) -> None:
        if state.node is not state.player.shared_place:
            self.answer = ()
        self.ends_with_its_message = bool(self.answer)

    def plan(self, state: State) -> Line:
        return self.answer

    def questions(self, state: State) -> list[Question[Any]]:
        posted, attempt = state.player.shared_place, _attempt(state)
        return [ruling_of(state.session.save.start, posted, attempt)] if posted and attempt else []

    def ruling(self, state: State) -> Ruling | None:
        return next((state.report(question).value for question in self.questions(state)), None)

    def message(self, state: State) -> Message | None:
        questions, posted = self.questions(state), state.player.shared_place
        if self.answer:
            text = plan_text(state.node.position, self.answer)
            return Message(text, (Button(_("Play it"), "answer-play"),), names_columns=True)
        if not (questions and posted):
            return None
        if not (ruling := self.ruling(state)):
            return thinking(state.report(questions[0]))
        again = Button(_("Try again"), "to-post"), Button(_("The better plan"), "answer-better")
        text = ruling_text(posted.position, _attempt(state), ruling)
        buttons = again if ruling.mark is Mark.WRONG else ()
        return Message(text, buttons, names_columns=True, verdict=ruling.mark)


def _attempt(state: State) -> Line:
    """Give the reader's own moves from the posted position, while they are still its answer."""
    session, posted = state.session, state.player.shared_place
    if posted is None or posted not in session.node.path()[:-1]:
        return ()
    nodes = session.node.path()[posted.depth + 1 :]
    if any(node.notes or not node.is_own for node in nodes):  # the author's own answer
        return ()
    turn = first_turn(posted.position, [node.move for node in nodes])
    has_played_on = last_gesture(session, session.node)[0].depth > posted.depth + len(turn)
    return () if has_played_on else turn


@action("answering")
def _begin(state: State, value: str) -> None:
    state.activity = Answering()


@action("answer-better")
def _show_better(state: State, value: str) -> None:
    answering = state.activity
    if isinstance(answering, Answering) and (ruling := answering.ruling(state)):
        state.run("to-post")
        answering.answer = ruling.answer


@action("answer-play")
def _play_better(state: State, value: str) -> None:
    moves = state.activity.plan(state)
    play(state, playable(state.node, moves) or moves)
