"""Undo, redo, the timeline, and the ways in which one game gives way to another."""

from collections.abc import Callable

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.text import translatable
from game.player.links import read_link
from game.player.session import Session
from game.player.text.language import _
from game.player.text.wording import narrate, undone_text
from game.web.browser.dom import Event, boot, by_id, listen, window
from game.web.input.buttons import Buttons, close_dialog
from game.web.play import Play

BRING_BACK = (translatable("Bring back"), "bring-back")
_GAME_KEYS = ("game", "deal", "moves", "at", "table")


class Commands:
    def __init__(self, play: Play, actions: Buttons) -> None:
        self._play, self._player, self._notices = play, play.player, play.notices
        actions.on("undo", self._undo)
        actions.on("redo", self._redo)
        actions.on("finish", play.finish)
        actions.on("new again", self._new_game)
        actions.on("restart", self._restart)
        actions.on("bring-back return", self._bring_back)
        actions.on("dismiss", play.notices.dismiss)
        listen(by_id("timeline"), "input", self._scrub)

    def _undo(self) -> None:
        self._step(self._play.session.undo, undone_text)

    def _redo(self) -> None:
        self._step(self._play.session.redo, narrate)

    def _step(
        self, go: Callable[[], None], tell: Callable[[list[Position], list[Move]], str]
    ) -> None:
        game = self._play.session.game
        before = game.cursor
        go()
        start, end = sorted((before, game.cursor))
        if start != end:
            self._notices.announce(tell(game.positions[start : end + 1], game.moves[start:end]))
            self._play.changed()

    def _scrub(self, event: Event) -> None:
        step, session = int(event.target.value), self._play.session
        if not self._play.catch_up_display():
            session.seek(session.stops[step])
            self._play.changed()

    def _new_game(self) -> None:
        old = self._play.session.save
        self.switch(self._player.new_game)
        if old.result == "lost":
            review = (translatable("Post-mortem"), "review-replaced")
            self._notices.show("replaced", translatable("Last game given up."), BRING_BACK, review)

    def _restart(self) -> None:
        line = self._play.session.line
        self._player.restart()
        if self._play.session.line != line:
            self._play.changed()
            self._notices.show("replaced", translatable("Back at the start."), BRING_BACK)

    def _bring_back(self) -> None:
        before = self._play.session
        self.switch(self._player.bring_back, offer_back=False)
        if self._play.session is before and not before.save.earlier:
            self._notices.show("passing", translatable("That game is no longer kept"))

    def switch(self, change: Callable[[], object], offer_back: bool = True) -> None:
        """Put another game on the table. The address stops naming the old one."""
        before = self._play.session
        close_dialog()
        change()
        if self._play.session is not before and not self._player.embedded:
            boot.dropFromLink(*_GAME_KEYS)
        self._show_switch(before, offer_back)

    def follow_address(self) -> None:
        link, before = read_link(window.location.hash), self._play.session
        if link.rules:
            close_dialog()
            self._player.open_link(link)
            self._show_switch(before, offer_back=True)
        self.report(link.problem)

    def report(self, problem: str) -> None:
        if problem:
            self._notices.warn("link", _("Opened as far as it is valid. {why}").format(why=problem))

    def _show_switch(self, before: Session, offer_back: bool) -> None:
        session = self._play.session
        self._play.changed()
        if session is before:
            return
        self._notices.clear("link")
        self._notices.announce(f"{_(session.game.rules.name)}, {_('Deal #')}{session.save.deal}")
        if offer_back and not before.save.result and not before.save.is_untouched:
            self._notices.show("replaced", translatable("Last game set aside."), BRING_BACK)
