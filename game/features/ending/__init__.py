"""Every game ends in a result card, and a lost one gets a second chance."""

from game.engine.text import translatable
from game.page.offers import Occasion, Offer
from game.page.state import State
from game.player.news import Happening

ACTIONS = ("watch-ending", "show-result", "second-chance")
OFFERS = (Offer(Occasion.GIVEN_UP, "show-result", translatable("Result")),)

LAST_CARDS = 4


def due(state: State) -> str:
    """Nothing ends before the stock's last cards, but for giving up and the solver's proof."""
    has_given_up = state.news and state.news.happening is Happening.GIVEN_UP
    save, stock = state.session.save, state.session.position.stock
    is_near = has_given_up or save.result or save.proved_lost or len(stock) <= LAST_CARDS
    return "watch-ending" if is_near and "ending" not in state.companions else ""
