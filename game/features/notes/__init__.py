"""A move can carry a mark and a comment, which show when the game reaches it."""

from game.page.state import State

ACTIONS = ("note", "show-notes")


def due(state: State) -> str:
    return "show-notes" if state.session.save.notes and "notes" not in state.companions else ""
