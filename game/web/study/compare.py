"""The player's result beside a friend's and the computer's, with the three games on one graph."""

from enum import StrEnum

from game.engine.lines import Node
from game.engine.notation.writer import write_record
from game.engine.text import translatable
from game.player.links import read_link
from game.player.rivals import Attempt, attempt_of, read_rival
from game.player.study.comparison import Curve, by_cards_turned
from game.player.text.coaching import percent
from game.player.text.language import _
from game.player.text.summaries import attempt_text, home_text, moves_text
from game.web.browser.dom import by_id, document, listen
from game.web.browser.solver_client import DIED, solver_worker
from game.web.input.buttons import open_dialog
from game.web.page import Page
from game.web.study.consent import with_consent
from game.web.study.graph import draw_curve
from game.worker.reports import Question, Report, Task


class Side(StrEnum):
    OWN = "own"
    FRIEND = "friend"
    COMPUTER = "computer"


def install(page: Page) -> None:
    Comparison(page)


class Comparison:
    def __init__(self, page: Page) -> None:
        self._page, self._start = page, page.loop.session.save.start
        self._ends: dict[Side, Node] = {}
        self._curves: dict[Side, Curve] = {}
        label = translatable("Compare")
        actions = "compare compare-win compare-answer"
        page.buttons.on(actions, lambda: with_consent(page, label, self._open))
        page.buttons.on_value("compare-game", self._open_game)
        page.buttons.on("watch-friend", self._watch_friend)
        listen(by_id("compare"), "close", lambda _: solver_worker().stop(self._heard))

    def _open_game(self, id: str) -> None:
        self._page.commands.switch(lambda: self._page.player.open_game(id))
        if self._page.loop.session.id == id:
            self._page.buttons.run("compare")

    def _open(self) -> None:
        session = self._page.loop.session
        self._start = session.save.start
        if not (friend := read_rival(self._start, session.save.rival)):
            return
        attempts = {Side.OWN: attempt_of(session), Side.FRIEND: friend}
        self._ends = {side: attempt.end for side, attempt in attempts.items()}
        for side, attempt in attempts.items():
            by_id(f"compare-{side}").textContent = attempt_text(attempt)
        by_id("compare-computer").textContent = _("Thinking…")
        self._curves = {}
        open_dialog("compare")
        self._go_on()

    def _go_on(self) -> None:
        """Draw what has arrived, and ask for the next game."""
        for drawn in Side:
            line = document.querySelector(f"polyline[data-player={drawn}]")
            draw_curve(line, self._curves.get(drawn, ()))
        by_id("compare-words").textContent = self._words()
        if side := self._waiting_side():
            task = Task.DEMO if side is Side.COMPUTER else Task.REVIEW
            end = Node(self._start.position) if side is Side.COMPUTER else self._ends[side]
            question = Question(task, write_record(self._start, end))
            solver_worker().ask(question, self._heard, self._died)
        else:
            solver_worker().stop(self._heard)

    def _waiting_side(self) -> Side | None:
        return next((side for side in Side if side not in self._curves), None)

    def _heard(self, report: Report) -> None:
        side = self._waiting_side()
        if report.review and side:
            self._curves[side] = by_cards_turned(self._ends[side], report.review.chances)
        elif report.demo:
            end = Node(self._start.position).play_all(report.demo.moves)
            attempt = Attempt(end, 0, False, False, self._page.loop.session.save.dealt)
            result = f"{home_text(attempt.home)} · {moves_text(attempt.moves)}"
            by_id("compare-computer").textContent = result
            self._curves[Side.COMPUTER] = by_cards_turned(end, report.demo.chances)
        else:
            return
        self._go_on()

    def _died(self) -> None:
        by_id("compare-computer").textContent = _(DIED)

    def _words(self) -> str:
        text = _("The chance of winning, card by card through the stock.")
        if self._waiting_side():
            return text
        best = {s.value: percent(max(y for _x, y in curve)) for s, curve in self._curves.items()}
        peaks = _("At best: you {own}, your friend {friend}, the computer {computer}.")
        return f"{text} {peaks.format(**best)}"

    def _watch_friend(self) -> None:
        link = read_link(write_record(self._start, self._ends[Side.FRIEND]))
        self._page.commands.switch(lambda: self._page.player.open_link(link))
        self._page.loop.change(lambda: self._page.loop.session.seek(0))
