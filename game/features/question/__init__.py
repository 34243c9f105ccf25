"""In an embed, the coach answers the reader's moves."""

from game.page.state import State

ACTIONS = ("answering",)


def due(state: State) -> str:
    return "answering" if state.is_at_rest and state.player.is_guest else ""
