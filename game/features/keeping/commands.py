"""Decides when to ask the browser to keep the games, and when to offer a backup or the app."""

from game.engine.lines import Node
from game.page.offers import Occasion
from game.page.state import Button, Concern, Kind, Message, State, action
from game.player import clock
from game.player.text.language import _

# The store's keys. The last two hold a time in milliseconds.
_ASKED, _OFFERED, _BACKED_UP = "asked-to-keep", "offered-to-keep", "last-backup"
_WORTH_KEEPING, _MUCH_PLAYED = 3, 10  # results; one win is worth keeping too


class Host:
    """The host is what the browser says of itself. browser.py has the real one."""

    is_kept: bool | None = None  # whether its storage is persistent; None until it has answered
    is_app = False  # the page runs as an installed app
    is_safari_tab = False  # which loses a site's storage after a week without a visit

    def can_install(self) -> bool:
        """Whether one tap installs the app."""
        return False

    def ask_to_keep(self) -> None:
        """Ask for persistent storage. `is_kept` is None until the answer comes."""


class Keeping(Concern):
    host = Host()

    def __init__(self) -> None:
        self._counted_for: object = None  # the game on the table, and its result, at the last count
        self._endings: list[int] = []  # when each result came; empty until they are worth keeping
        self._offered_at: Node | None = None  # the offer lasts until the next move

    def keep_up(self, state: State) -> None:
        store, host = state.player.store, self.host
        if host.is_kept is not False or state.player.is_guest:
            return
        self._count_results(state)
        if not self._endings:
            return
        # Firefox puts the question to the player, so it is asked once. An app gets its own answer.
        asker = "app" if host.is_app else "tab"
        if store.get(_ASKED) not in (asker, "app"):
            store.put(_ASKED, asker)
            host.ask_to_keep()
        elif _is_a_pause(state) and self._has_much_to_lose(state):
            store.put(_OFFERED, str(clock.now()))
            self._offered_at = state.node
        elif state.node is not self._offered_at:
            self._offered_at = None

    def message(self, state: State) -> Message | None:
        if state.node is not self._offered_at or self.host.is_kept:
            return None
        buttons = state.offered(Occasion.NO_ROOM)
        # Safari's app starts empty, so it is of no use without a backup.
        if self.host.can_install() or (self.host.is_safari_tab and buttons):
            buttons.append(Button(_("Install"), "install"))
        if not buttons or _time(state, _BACKED_UP) >= _time(state, _OFFERED):
            return None
        if self.host.is_safari_tab:
            text = _("Safari may erase your games.")
        else:
            text = _("This browser may erase your games.")
        return Message(text, tuple(buttons), Kind.ASIDE)

    def _count_results(self, state: State) -> None:
        now = state.session.id, state.session.save.result
        if now != self._counted_for:
            saves = state.player.shelf.saves().values()
            over = [save for save in saves if save.counted and save.result and not save.is_deleted]
            is_worth_it = len(over) >= _WORTH_KEEPING or any(save.won for save in over)
            self._counted_for = now
            self._endings = [save.ended for save in over] if is_worth_it else []

    def _has_much_to_lose(self, state: State) -> bool:
        since = max(_time(state, _OFFERED), _time(state, _BACKED_UP))
        return not since or sum(ended > since for ended in self._endings) >= _MUCH_PLAYED


def _is_a_pause(state: State) -> bool:
    """Whether a new game lies there with nothing else to read. Its first move ends any news."""
    session = state.session
    is_new = session.save.is_own and not session.save.result and len(session.stops) <= 2
    is_busy = state.sheet or state.is_hidden or (state.news and not session.can_undo)
    return is_new and state.is_at_rest and not is_busy


def _time(state: State, key: str) -> int:
    text = state.player.store.get(key) or ""
    return int(text) if text.isdecimal() else 0


@action("keeping")
def _begin(state: State, value: str) -> None:
    state.companions["keeping"] = Keeping()
