"""Compare sets the player's result beside their friends' and the computer's."""

from game.engine.text import translatable
from game.page.offers import Occasion, Offer

ACTIONS = ("compare", "compare-game", "watching")
OFFERS = (
    Offer(Occasion.GAME_OVER, "compare-game", translatable("Compare"), lambda save: save.rival),
    Offer(Occasion.ANSWERED, "compare-game", translatable("Compare")),
)
