"""Everybody gets the same deal of the day, and a calendar keeps how each one went."""

from game.page.state import State
from game.player import clock

ACTIONS = ("daily", "today-or-calendar")
COMPANIONS = ("follow-days",)
LAST_VISIT = "last-visit"


def is_new_day(state: State) -> bool:
    return not state.player.is_guest and state.player.store.get(LAST_VISIT) != str(clock.today())


def due(state: State) -> str:
    """A new day cannot wait for the companions to start, since it may lay another deal."""
    return "follow-days" if "daily" not in state.companions and is_new_day(state) else ""
