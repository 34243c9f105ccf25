"""Hints and "can I still win?"."""

from collections.abc import Callable

from game.engine.moves import Move
from game.engine.notation.errors import RecordError
from game.engine.notation.writer import write_record
from game.engine.text import translatable
from game.player.places import source_spot, target_spot, top_spot
from game.player.text.language import _
from game.player.text.wording import move_name, record_error
from game.web.browser.solver_client import SolverWorker
from game.web.input.buttons import close_dialog
from game.web.page import Page
from game.web.view.notices import Button, Kind
from game.web.view.scene import Scene
from game.worker.reports import Report, answer_text, hint_text

_HINT_MARKS = translatable("A hint marks this game as assisted.")
_SOLVER_MARKS = translatable("The solver looks at the hidden cards and marks the game as assisted.")
_LINE_LAID = translatable("The winning line is on the timeline. Redo steps through it.")
_DIED = translatable("The solver stopped unexpectedly. Your game is safe; try again.")
_CLOSE = Button(translatable("Close"), "stop")
_STOP = Button(translatable("Stop"), "stop")


def install(page: Page) -> None:
    Advisor(page)


class Advisor:
    def __init__(self, page: Page) -> None:
        self._loop, self._notices, self._table = page.loop, page.notices, page.table
        self._worker = SolverWorker(self._died)
        self._warned_of: Callable[[], None] | None = None
        self._line: list[Move] = []
        page.buttons.on("hint", lambda: self._with_consent(self._hint, _HINT_MARKS))
        page.buttons.on("solve", lambda: self._with_consent(self._solve))
        page.buttons.on("agree", lambda: self._with_consent(self._warned_of or self._stop))
        page.buttons.on("stop", self._stop)
        page.buttons.on("follow", lambda: page.hand.move(self._line[:1]))
        page.buttons.on("next-move", self._show_next_move)
        page.buttons.on("whole-line", self._lay_line)
        page.loop.watch(self._drop_if_stale)

    def _with_consent(self, ask: Callable[[], None], warning: str = _SOLVER_MARKS) -> None:
        """Say first that help marks the game. Asking again, or agreeing, goes ahead."""
        close_dialog()
        agreed = self._warned_of == ask
        self._stop()
        if agreed or not self._loop.session.help_would_mark:
            ask()
        else:
            self._warned_of = ask
            agree = Button(translatable("Go ahead"), "agree")
            self._notices.show(Kind.ADVICE, warning, agree, _CLOSE)

    def _ask(self, task: str, hear: Callable[[Report], None], waiting: str) -> None:
        session = self._loop.session

        def heard(report: Report) -> None:
            self._notices.show_progress(None if report.done else report.progress)
            if report.done:
                self._loop.change(session.mark_assisted)
                hear(report)

        self._notices.show(Kind.ADVICE, waiting, _STOP)
        self._notices.show_progress(0)
        record = write_record(session.save.start, session.node, annotated=False)
        self._worker.ask(task, record, session.save.winnable, heard)

    def _stop(self) -> None:
        self._worker.stop()
        self._notices.show_progress(None)
        self._warned_of = None
        self._notices.clear(Kind.ADVICE)
        self._point_at(None)

    def _point_at(self, move: Move | None) -> None:
        table, marks = self._table, {}
        if move and move.is_turn:
            marks[table.node_at(top_spot(table.position, "stock"))] = "card"
        elif move:
            marks |= dict.fromkeys(table.nodes_from(source_spot(table.position, move)), "card")
            marks[table.node_at(target_spot(table.position, move))] = "place"
        table.mark("data-advice", marks)

    def _drop_if_stale(self, scene: Scene) -> None:
        if scene.moved:
            self._stop()

    def _died(self) -> None:
        self._stop()
        self._notices.warn(Kind.ERROR, _DIED)

    def _hint(self) -> None:
        self._ask("hint", self._hinted, translatable("Thinking…"))

    def _hinted(self, report: Report) -> None:
        self._suggest(report.moves, hint_text(self._loop.session.position, report))

    def _suggest(self, line: list[Move], text: str) -> None:
        self._line = line
        self._point_at(line[0] if line else None)
        follow = Button(translatable("Play it"), "follow")
        self._notices.show(Kind.ADVICE, text, follow if line else _CLOSE)

    def _solve(self) -> None:
        self._ask("solve", self._solved, translatable("Looking at the hidden cards…"))

    def _solved(self, report: Report) -> None:
        self._line = report.moves
        offers = Button(translatable("Review"), "review-answer"), _CLOSE
        if self._line:
            offers = (
                Button(translatable("Next move"), "next-move"),
                Button(translatable("Whole line"), "whole-line"),
            )
        self._notices.show(Kind.ADVICE, answer_text(report), *offers)

    def _show_next_move(self) -> None:
        move = move_name(self._loop.session.position, self._line[0])
        self._suggest(self._line, _("On the way to a win: {move}").format(move=move))

    def _lay_line(self) -> None:
        session = self._loop.session
        try:
            self._loop.change(
                lambda: session.go_to(session.node, session.suggest(session.node, self._line))
            )
        except RecordError as error:
            self._notices.show(Kind.ADVICE, record_error(error), _CLOSE)
            return
        self._point_at(self._line[0])
        self._notices.show(Kind.ADVICE, _LINE_LAID, _CLOSE)
