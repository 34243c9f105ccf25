"""Everything around the cards that follows the game: its name, the buttons, moves and clock."""

from game.engine.history import Status
from game.player.session import Session
from game.player.text.language import _, ngettext
from game.player.text.summaries import deal_kind, duration, win_text
from game.web.browser.dom import Node, Timer, button, by_id


class StatusBars:
    _session: Session

    def __init__(self) -> None:
        self._board, self._moves = Node(by_id("board")), Node(by_id("moves"))
        self._timeline, self._clock = Node(by_id("timeline")), Node(by_id("clock"))
        self._home = Node(by_id("cards-home"))
        actions = ("undo", "redo", "hint", "solve", "finish")
        self._buttons = {action: Node(button(action)) for action in actions}
        self._ticker = Timer(self._tick)

    def introduce(self, session: Session) -> None:
        self._session, save = session, session.save
        self._board.update({"data-game": save.game, "data-deal": save.deal})
        by_id("game-name").textContent = _(session.game.rules.name)
        by_id("deal-number").textContent = save.deal
        by_id("deal-kind").textContent = deal_kind(save)
        self._tick()

    def show(self, cursor: int, status: Status, can_finish: bool) -> None:
        """`cursor` lags behind the session's while moves are being played out."""
        session, buttons = self._session, self._buttons
        self._board.set("data-state", status)
        buttons["undo"].flag("disabled", not session.can_undo)
        buttons["redo"].flag("disabled", not session.can_redo)
        buttons["hint"].flag("disabled", status == "won")
        buttons["solve"].flag("disabled", status == "won")
        buttons["finish"].flag("hidden", not can_finish)
        moves = ngettext("{count} move", "{count} moves", cursor)
        self._moves.write(moves)
        home = session.game.positions[cursor].cards_home
        self._home.write(_("On the foundations: {count} of 104").format(count=home))
        step, last = session.step_at(cursor), len(session.stops) - 1
        self._timeline.set("max", str(last))
        self._timeline.set("aria-valuetext", moves)
        self._timeline.element.value = step
        self._timeline.element.style.setProperty("--played", f"{100 * step / max(1, last):.1f}%")
        if status == "won":
            by_id("victory-text").textContent = win_text(session.save, cursor)

    def _tick(self) -> None:
        seconds = self._session.clock.seconds
        self._clock.write(duration(seconds))
        self._ticker.start(max(100, 1000 - seconds % 1 * 1000))
