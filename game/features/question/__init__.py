"""The coach's answer to a reader's move in an embed."""

from game.page.state import State

ACTIONS = ("answering",)


def due(state: State) -> str:
    return "answering" if state.is_at_rest and state.player.embedded else ""
