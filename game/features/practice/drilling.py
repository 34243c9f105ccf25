"""One past mistake on the table, with the answer hidden. The player's own game stays as it is."""

from collections.abc import Sequence
from typing import Any

from game.engine.lines import Node
from game.engine.moves import Move
from game.features.practice.drills import Drill
from game.page.contents import Contents
from game.page.state import Activity, Button, Message, State
from game.parts.coach import coaching
from game.parts.coach.questions import judgement_of
from game.parts.trial import Trial
from game.player.session import Session
from game.player.storage.format import Damaged
from game.player.text.language import _
from game.solver.coach.advice import Judgement, Line
from game.solver.coach.steps import opening
from game.solver.sight import first_turn
from game.worker.reports import NO_REPORT, Question


class Drilling(Activity):
    """It is its own `Study`."""

    ends_with_its_message = True

    def __init__(self, drill: Drill, session: Session, line: Sequence[Node]) -> None:
        """`line` runs from the mistake's position to the end of the game."""
        self.study, self.drill, self.session = self, drill, session
        self.trial, self.shows_the_answer = Trial(line[0]), False
        self._played = first_turn(line[0].position, [node.move for node in line[1:]])
        self._counted: Judgement | None = None  # as a try: once, even if it stays past midnight

    @classmethod
    def of(cls, drill: Drill) -> "Drilling | None":
        """None if the game no longer has that line."""
        try:
            session = Session(drill.game.id, drill.game.save)
        except Damaged:
            return None
        end = drill.game.assessment.end_in(session.root)
        if end is None or not session.save.dealt <= drill.mistake.at < end.depth:
            return None
        session.jump(end)
        return cls(drill, session, end.path()[drill.mistake.at :])

    @property
    def node(self) -> Node:
        return self.trial.node

    def play(self, moves: Sequence[Move]) -> None:
        rest = self._rest_of_the_answer
        self.trial.play(moves)
        # A long answer is shown a part at a time, for as long as it is followed.
        is_followed = rest[: len(moves)] == tuple(moves) and len(rest) > len(moves)
        self.shows_the_answer = is_followed and not self.trial.handed_in

    @property
    def _rest_of_the_answer(self) -> Line:
        judgement = self.trial.judgement if self.shows_the_answer else None
        return judgement.best.moves[len(self.trial.moves) :] if judgement else ()

    def step(self, direction: int) -> None:
        if direction < 0:
            self.shows_the_answer = False
            self.trial.take_back()

    def begin_again(self, with_the_answer: bool) -> None:
        self.trial, self.shows_the_answer = Trial(self.trial.start), with_the_answer

    def questions(self, state: State) -> list[Question[Any]]:
        # A judgement of any attempt brings the best plan with it.
        attempt = self._played if self.shows_the_answer else self.trial.handed_in
        start = self.session.save.start
        return [judgement_of(start, self.trial.start, attempt)] if attempt else []

    def keep_up(self, state: State) -> None:
        report = next((state.report(q) for q in self.questions(state)), NO_REPORT)
        self.trial.judgement = judgement = report.value
        if state.sheet:  # every dialog is about the player's own game
            state.rest()
        elif judgement and judgement != self._counted:
            self._counted = judgement
            is_right = judgement.passes and not self.shows_the_answer
            save = state.player.shelf.get(self.session.id)
            if save and self.drill.tried(save, is_right) != save:
                state.player.autosave.amend(
                    self.session.id, lambda s: self.drill.tried(s, is_right)
                )
                state.player.mark_deal_coached(save)

    def plan(self, state: State) -> Sequence[Move]:
        rest = self._rest_of_the_answer
        return opening(self.node.position, rest) if rest else ()

    def message(self, state: State) -> Message:
        trial, position = self.trial, self.trial.start.position
        answer, onward = Button(_("Show the answer"), "drill-answer"), Button(_("Next"), "drill")
        if not self.questions(state):
            text = _("You went wrong here. What would be better?")
            check = [Button(_("Check"), "drill-check")] if trial.moves else []
            return Message(text, (*check, answer))
        if not trial.judgement:
            return Message(_("Thinking…"))
        if self.shows_the_answer:
            rest = trial.judgement.best._replace(moves=self._rest_of_the_answer)
            text = coaching.hint_text(self.node.position, rest)
            return Message(text, (onward,), names_columns=True)
        text = coaching.judgement_text(position, trial.judgement)
        if trial.judgement.passes:
            return Message(text, (onward,))
        return Message(text, (Button(_("Try again"), "drill-again"), answer))

    def contents(self, state: State) -> Contents:
        return {
            "html": {"data-study": False},  # that look is the review's
            "#deal-kind": _("practice"),
            "#tools [data-action=undo]": {
                "disabled": not (self.trial.moves or self.trial.handed_in)
            },
            "#tools [data-action=redo]": {"disabled": True},
        }
