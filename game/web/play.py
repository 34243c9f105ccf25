"""The one loop: a gesture becomes an engine call, the game is saved, and the page is redrawn."""

from collections.abc import Callable, Sequence

from game.engine.assist.finish import finishing_moves
from game.engine.cards import Card
from game.engine.history import status_of
from game.engine.moves import Move
from game.engine.notation.records import RecordError
from game.engine.text import translatable
from game.player.input.gestures import Gestures, Held, Outcome, Refusal
from game.player.places import moved_cards, source_spot, target_spot
from game.player.player import Player
from game.player.session import Session
from game.player.text.language import _
from game.player.text.summaries import win_text
from game.player.text.wording import held_text, narrate, record_error
from game.web.browser.dom import Timer, boot
from game.web.view.bars import StatusBars
from game.web.view.notices import Notices
from game.web.view.table import Table

_SLOWEST_STEP_MS, _WHOLE_PLAYBACK_MS = 170, 3000
_DEAD_END = translatable("A dead end: no move leads anywhere.")
_NOT_SAVING = translatable("This game is not being saved: the browser’s storage is full or denied.")


class Play:
    def __init__(self, player: Player, notices: Notices) -> None:
        self.player, self.notices = player, notices
        self.table, self._bars = Table(), StatusBars()
        self.held: Held | None = None
        self.after_draw: list[Callable[[], None]] = []
        self._drawn: Session | None = None
        self._drawn_id = ""
        self._was_saving = True
        self._ending = "playing", False
        self._playback = Timer(self._play_out)
        self._behind = 0  # moves that are played and saved, and not yet shown
        self._step_ms = 0.0
        self._finishing = False

    @property
    def session(self) -> Session:
        return self.player.session

    @property
    def gestures(self) -> Gestures:
        return Gestures(self.session.position, self.player.settings.shortcut, self.held)

    def apply(self, outcome: Outcome) -> None:
        if isinstance(outcome, list):
            self.move(outcome)
            return
        self.hold(outcome if isinstance(outcome, Held) else None)
        if isinstance(outcome, Held):
            self.notices.announce(held_text(self.session.position, *outcome))
        elif isinstance(outcome, Refusal):
            offer = [(translatable("Switch the shortcut on"), "shortcut-on")]
            self.notices.show("passing", outcome.text, *offer[: outcome.shortcut_would_work])

    def hold(self, held: Held | None) -> None:
        self.held, marks = held, {}
        if held:
            position, table = self.session.position, self.table
            marks = {table.node_at(target_spot(position, move)): "place" for move in held.places}
            spot = source_spot(position, Move(held.source, 0, held.size))
            marks |= dict.fromkeys(table.nodes_from(spot), "held")
        self.table.mark("data-choice", marks)

    def move(self, moves: Sequence[Move]) -> None:
        """Play one gesture. If it takes several moves, they are shown one by one."""
        game = self.session.game
        start = game.cursor
        try:
            self.session.play(moves, self.player.settings.autoplay)
        except RecordError as error:
            self.apply(Refusal(record_error(error)))
            return
        played, before = game.moves[start : game.cursor], game.positions[start : game.cursor + 1]
        if not self._finishing:
            self.notices.announce(narrate(before, played))
        self.save()
        if len(moves) > 1:
            self._behind = len(played)
            self._step_ms = min(_SLOWEST_STEP_MS, _WHOLE_PLAYBACK_MS / len(played))
            self._play_out()
        else:
            self._finishing = False
            self.draw(followers=moved_cards(before[1:], played[1:]))

    def finish(self) -> None:
        if moves := finishing_moves(self.session.position):
            self._finishing = True
            self.move(moves)

    def _play_out(self) -> None:
        self._behind -= 1
        if self._behind:
            self._playback.start(self._step_ms)
        else:
            self._finishing = False
        self.draw()

    def catch_up_display(self) -> bool:
        """Show the end of any moves being played out. True if that was Auto-finish, which uses
        the input up."""
        finishing = self._finishing
        if self._behind:
            self._stop_playback()
            self.draw()
        return finishing

    def _stop_playback(self) -> None:
        self._playback.stop()
        self._behind, self._finishing = 0, False

    def changed(self) -> None:
        """Save and show what was just done to the session."""
        self._stop_playback()
        self.save()
        self.draw()

    def save(self) -> None:
        self.player.save()
        saving = self.player.store.is_saving
        if saving:
            self.notices.clear("storage")
        elif self._was_saving:
            self.notices.warn("storage", _NOT_SAVING)
        self._was_saving = saving

    def redraw(self) -> None:
        """Draw everything afresh, after a change of language or one made by another tab."""
        self._stop_playback()
        self.table.forget()
        self._bars.introduce(self.session)
        self.notices.draw()
        self.draw()

    def draw(self, followers: Sequence[Card] = ()) -> None:
        session = self.session
        cursor = session.game.cursor - self._behind
        position = session.game.positions[cursor]
        if session is not self._drawn or session.id != self._drawn_id:
            self._introduce(session)
        self.table.render(position, followers)
        self.hold(None)
        self.notices.clear("passing", "replaced")
        status = "playing" if self._behind else status_of(position)
        can_finish = not self._behind and bool(finishing_moves(position))
        self._bars.show(cursor, status, can_finish)
        if (status, can_finish) != self._ending:
            self._ending = status, can_finish
            self._tell_of_the_end(status, can_finish)
        for listener in self.after_draw:
            listener()

    def _introduce(self, session: Session) -> None:
        dealt = self._drawn and self._drawn.game.positions[0]
        if session.game.positions[0] != dealt:
            self.table.lay(session.position)
        self._drawn, self._drawn_id = session, session.id
        self._bars.introduce(session)
        boot.remember(session.id, self.player.shelf.key(session.id))

    def _tell_of_the_end(self, status: str, can_finish: bool) -> None:
        if status == "lost":
            self.notices.show("end", _DEAD_END, (translatable("Post-mortem"), "review-end"))
            return
        self.notices.clear("end")
        if status == "won":
            self.notices.announce(_("You won!"))
            self.notices.announce(win_text(self.session.save, self.session.game.cursor))
        elif can_finish:
            self.notices.announce(_("Every card can go home now. Auto-finish is ready."))
