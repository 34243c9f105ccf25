"""The deal of the day, and its calendar."""

from game.page.state import State
from game.player import clock

ACTIONS = ("daily", "today-or-calendar", "new-day")
COMPANIONS = ("mark-today",)


LAST_VISIT = "last-visit"


def due(state: State) -> str:
    """The first look at the table on a new day may bring the day's deal."""
    is_busy = state.player.is_guest or state.is_hidden or state.sheet
    is_seen = is_busy or state.player.store.get(LAST_VISIT) == clock.today().isoformat()
    return "" if is_seen else "new-day"
