"""These commands open and close the result card, and take a second chance."""

from game.features.ending.card import ResultCard
from game.features.ending.loss_watch import LossWatch
from game.features.ending.second_chance import GoingBack
from game.page.state import State, action


@action("watch-ending")
def _begin(state: State, value: str) -> None:
    # The watch comes first, so that the card knows of a loss as soon as it is proved.
    state.companions |= {"loss-watch": LossWatch(), "ending": ResultCard()}
    state.companions["ending"].keep_up(state)


@action("show-result")
def _show_result(state: State, id: str) -> None:
    if _lay_game(state, id):
        _begin(state, "")
        _card(state).is_open = True


@action("close-result")
def _close_result(state: State, value: str) -> None:
    _card(state).is_open = False


@action("second-chance")
def _take_second_chance(state: State, id: str) -> None:
    if _lay_game(state, id or state.session.id):
        state.activity = GoingBack(state)


def _card(state: State) -> ResultCard:
    card = state.companions["ending"]
    assert isinstance(card, ResultCard)
    return card


def _lay_game(state: State, id: str) -> bool:
    """Put a game on the table. Give False, with the news, if it is no longer kept."""
    news = None if id == state.session.id else state.player.open_game(id)
    state.lay(news)
    return state.session.id == id
