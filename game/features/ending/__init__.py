"""The end of a game."""

from game.page.state import State

ACTIONS = ("ending",)


def due(state: State) -> str:
    return (
        "ending"
        if "ending" not in state.companions
        and (state.session.save.result or state.cannot_be_won or state.node.position.is_won)
        else ""
    )
