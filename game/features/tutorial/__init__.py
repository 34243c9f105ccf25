"""A newcomer's first moves, one lit card at a time. boot.js begins them before Python runs."""

from game.page.state import State

ACTIONS = ("tutorial", "continue-tutorial", "skip-tutorial")

GUIDED_GAME = "guided-game"  # the store's key for the id of a game whose guided moves are not over


def due(state: State) -> str:
    """Take the guided moves up again after a hint, another game or a closed tab."""
    is_due = state.is_at_rest and state.player.store.get(GUIDED_GAME) == state.session.id
    return "continue-tutorial" if is_due else ""
