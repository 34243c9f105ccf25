"""Hints and "can I still win?", and what every question to the solver shares."""

from collections.abc import Callable

from game.engine.moves import TURN, Move
from game.engine.notation.records import RecordError
from game.engine.text import translatable
from game.player.places import source_spot, target_spot, top_spot
from game.player.text.language import _
from game.player.text.wording import move_name, record_error
from game.web.browser.solver_client import SolverWorker
from game.web.input.buttons import Buttons, close_dialog
from game.web.play import Play
from game.web.view.notices import Button
from game.worker.reports import Report, answer_text, hint_text

_HINT_MARKS = translatable("A hint marks this game as assisted.")
_SOLVER_MARKS = translatable("The solver looks at the hidden cards and marks the game as assisted.")
_LINE_LAID = translatable("The winning line is on the timeline. Redo steps through it.")
_DIED = translatable("The solver stopped unexpectedly. Your game is safe; try again.")
CLOSE = (translatable("Close"), "stop")
_STOP = (translatable("Stop"), "stop")


class Advisor:
    def __init__(self, play: Play, actions: Buttons) -> None:
        self._play, self._notices = play, play.notices
        self._worker = SolverWorker(self._died)
        self._warned_of: Callable[[], None] | None = None
        self._line: list[Move] = []
        # Once this no longer gives the same value, the advice is about another position.
        self._subject: Callable[[], object] | None = None
        self._subject_was: object = None
        self.on_stop: Callable[[], None] = lambda: None
        actions.on("hint", lambda: self.with_consent(self._hint, _HINT_MARKS))
        actions.on("solve", lambda: self.with_consent(self._solve))
        actions.on("agree", lambda: self.with_consent(self._warned_of or self.stop))
        actions.on("stop", self.stop)
        actions.on("follow", lambda: play.move(self._line[:1]))
        actions.on("next-move", self._show_next_move)
        actions.on("whole-line", self._lay_line)
        play.after_draw.append(self._drop_if_stale)

    def with_consent(self, ask: Callable[[], None], warning: str = _SOLVER_MARKS) -> None:
        """Say first that help marks the game. Asking again, or agreeing, goes ahead."""
        close_dialog()
        agreed = self._warned_of == ask
        self.stop()
        self._watch(self._position)
        if agreed or not self._play.session.help_would_mark:
            ask()
        else:
            self._warned_of = ask
            self._notices.show("advice", warning, (translatable("Go ahead"), "agree"), CLOSE)

    def ask(
        self, task: str, record: str, hear: Callable[[Report], None], waiting: str, stop: Button
    ) -> None:
        def heard(report: Report) -> None:
            self._notices.show_progress(None if report.done else report.progress)
            if (report.done or task == "review") and self._play.session.help_would_mark:
                self._play.session.mark_assisted()
                self._play.save()
            hear(report)

        if task == "review":
            self._watch(lambda: (self._play.session.id, self._play.session.words[:]))
        self._notices.show("advice", waiting, stop)
        self._notices.show_progress(0)
        self._worker.ask(task, record, self._play.session.save.winnable, heard)

    def stop_searching(self) -> None:
        self._worker.stop()
        self._notices.show_progress(None)

    def stop(self) -> None:
        self.stop_searching()
        self._subject = self._warned_of = None
        self._notices.clear("advice")
        self.point_at(None)
        self.on_stop()

    def point_at(self, move: Move | None, mistake: Move | None = None) -> None:
        table, marks = self._play.table, {}
        for shown, kind in ((mistake, "played"), (move, "card")):
            if shown == TURN:
                marks[table.node_at(top_spot(table.position, "stock"))] = kind
            elif shown:
                marks |= dict.fromkeys(table.nodes_from(source_spot(table.position, shown)), kind)
        if move and move != TURN:
            marks[table.node_at(target_spot(table.position, move))] = "place"
        table.mark("data-advice", marks)

    def _position(self) -> object:
        return self._play.session.id, self._play.session.position

    def _watch(self, subject: Callable[[], object]) -> None:
        self._subject, self._subject_was = subject, subject()

    def _drop_if_stale(self) -> None:
        if self._subject and self._subject() != self._subject_was:
            self.stop()

    def _died(self) -> None:
        self.stop()
        self._notices.warn("error", _DIED)

    def _hint(self) -> None:
        record = self._play.session.game.record
        self.ask("hint", record, self._hinted, translatable("Thinking…"), _STOP)

    def _hinted(self, report: Report) -> None:
        if report.done:
            self._suggest(report.moves, hint_text(self._play.session.position, report))

    def _suggest(self, line: list[Move], text: str) -> None:
        self._line = line
        self.point_at(line[0] if line else None)
        self._notices.show("advice", text, (translatable("Play it"), "follow") if line else CLOSE)

    def _solve(self) -> None:
        record = self._play.session.game.record
        self.ask("solve", record, self._solved, translatable("Looking at the hidden cards…"), _STOP)

    def _solved(self, report: Report) -> None:
        if not report.done:
            return
        self._line = report.moves
        if self._line:
            offers = (
                (translatable("Next move"), "next-move"),
                (translatable("Whole line"), "whole-line"),
            )
        else:
            offers = (translatable("Post-mortem"), "review-answer"), CLOSE
        self._notices.show("advice", answer_text(report), *offers)

    def _show_next_move(self) -> None:
        move = move_name(self._play.session.position, self._line[0])
        self._suggest(self._line, _("On the way to a win: {move}").format(move=move))

    def _lay_line(self) -> None:
        try:
            self._play.session.lay_ahead(self._line)
        except RecordError as error:
            self._notices.show("advice", record_error(error), CLOSE)
            return
        self._play.changed()
        self.point_at(self._line[0])
        self._notices.show("advice", _LINE_LAID, CLOSE)
