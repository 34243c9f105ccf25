"""A game keeps every line that was tried, and the player can lay any of them."""

from game.page.state import State

ACTIONS = ("lines", "count-lines")


def due(state: State) -> str:
    return "count-lines" if state.session.ends[1:] and "lines" not in state.companions else ""
