"""The one rule for a second press, on a card, a button or a key: it does no harm.

A press *repeats* the one before if it follows quickly on the same spot or key. A repeat goes
through only if it asks for more of the same, as on Undo or the stock. It is dropped if it meets
another control, or if the first press laid another game or offered a way back.
"""

from math import dist, inf
from typing import NamedTuple

from game.page.input.aim import Point
from game.page.state import State

_TAP_PAUSE_MS, _SAME_SPOT_PIXELS = 330, 20
_KEY_PAUSE_MS = 400


class Press(NamedTuple):
    control: object  # equal for two presses that ask for the same thing
    place: Point | str  # a spot on the screen, or a key
    time: float  # in milliseconds
    is_repeat: bool | None = None  # where the browser knows: a mouse's count, a key held down


class Presses:
    """Remembers the last press that went through, and judges the next by it."""

    def __init__(self, state: State) -> None:
        self._state, self._first = state, Press(None, "", -inf)
        self._game, self._news = state.shown_session, state.news
        self._released = -inf

    def admit(self, press: Press) -> bool:
        """Tell whether a press should go through. Ask before it has changed anything."""
        state = self._state
        has_way_back = state.news and state.news is not self._news and state.news.way_back
        is_done = state.shown_session is not self._game or has_way_back
        if self._repeats(press) and (is_done or press.control != self._first.control):
            return False
        self._first, self._game, self._news = press, state.shown_session, state.news
        self._released = -inf
        return True

    def release(self, time: float) -> None:
        """Note the end of a press, dropped or not. The pause before the next counts from here."""
        self._released = time

    def _repeats(self, press: Press) -> bool:
        here, there, pause = press.place, self._first.place, press.time - self._released
        if press.is_repeat is not None:
            return press.is_repeat
        if isinstance(here, str) or isinstance(there, str):
            return here == there and pause < _KEY_PAUSE_MS
        return dist(here, there) < _SAME_SPOT_PIXELS and pause < _TAP_PAUSE_MS
