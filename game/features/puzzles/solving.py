"""Solving a puzzle or a lesson, and being shown why a move loses it."""

from typing import Any

from game.engine.assist.finish import is_as_good_as_won
from game.engine.lines import Node
from game.features.puzzles.referee import LostWin, Referee
from game.page.state import Activity, Button, Message, State
from game.parts.coach.coaching import refutation_text
from game.parts.lessons import LESSONS
from game.player.places import FOUNDATIONS, Spot, named_piles
from game.player.storage.format import Save
from game.player.text.language import _
from game.player.text.wording import label, move_name
from game.solver.coach.advice import Line, Refutation
from game.worker.reports import NO_REPORT, Question, about

_VERDICT = "game.features.puzzles.jobs.verdict"


class Solving(Activity):
    """The verdicts are among the state's answers, so an interruption loses none."""

    def __init__(self, root: Node) -> None:
        self.referee = Referee(root)

    def questions(self, state: State) -> list[Question[Any]]:
        start = state.session.save.start
        if is_as_good_as_won(state.node.position):
            return []
        if node := self.referee.open_node(state.node):
            return [about(_VERDICT, start, node)]
        lost = self.referee.lost_win(state.node)
        if lost and lost.is_exact and lost.after is state.node:
            return [about("game.features.puzzles.jobs.refutation", start, lost.before, lost.moves)]
        return []

    def keep_up(self, state: State) -> None:
        session, save = state.session, state.session.save
        while node := self.referee.open_node(state.node):
            report = state.report(about(_VERDICT, save.start, node))
            if not report.value:
                break
            self.referee.record(node, report.value)
        if _was_helped(save) and session.is_unaided and is_as_good_as_won(state.node.position):
            session.update(solved_clean=True)

    def plan(self, state: State) -> Line:
        refutation = self._refutation(state)
        return refutation.line if refutation else ()

    def stranded(self, state: State) -> list[Spot]:
        refutation = self._refutation(state)
        return [
            Spot(pile, depth)
            for pile, cards, hidden in named_piles(state.node.position)
            for depth, card in enumerate(cards)
            if refutation and card.face == refutation.stranded
            if depth >= hidden and pile not in FOUNDATIONS
        ]

    def message(self, state: State) -> Message | None:
        save = state.session.save
        for question in self.questions(state):
            report = state.report(question)
            if question.job == _VERDICT or not report.done:
                return None
        way_back = (Button(_("Back to the game"), "lesson-done"),) * (save.puzzle in LESSONS)
        if lost := self.referee.lost_win(state.node):
            buttons = Button(_("Try again"), "puzzle-again"), *way_back
            return Message(self._lost_text(state, lost), buttons, names_columns=True)
        return None if state.node.parent else Message(_task(save, state.node), way_back)

    def _refutation(self, state: State) -> Refutation | None:
        reports = (state.report(q) for q in self.questions(state) if q.job != _VERDICT)
        return next(reports, NO_REPORT).value

    def _lost_text(self, state: State, lost: LostWin) -> str:
        if not lost.is_exact:
            return _("No, there is no win from here.")
        move, lesson = lost.moves[0], LESSONS.get(state.session.save.puzzle)
        is_trap = lesson and not lost.before.parent and str(move) == lesson.trap
        why = _(lesson.why) if lesson and is_trap else ""
        if lost.after is not state.node:
            name = move_name(lost.before.position, move)
            return (
                _("An earlier move lost the win: {move}.").format(move=name) + f" {why}"
            ).strip()
        if refutation := self._refutation(state):
            return refutation_text(lost.before.position, refutation, why)
        return why or _("That move loses.")


def _was_helped(save: Save) -> bool:
    return save.won and save.assisted and not save.solved_clean


def _task(save: Save, start: Node) -> str:
    if save.puzzle in LESSONS:
        return _(LESSONS[save.puzzle].task)
    parts = [_("There is a win, but a natural first move loses it.")]
    if stock := start.position.stock:
        parts.append(_("The stock’s last card is the {card}.").format(card=label(stock[-1])))
    if _was_helped(save):
        parts.append(_("You have solved it with help. Now try without."))
    return " ".join(parts)
