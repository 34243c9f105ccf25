"""The review of a game."""

from game.engine.text import translatable
from game.page.offers import Occasion, Offer

ACTIONS = ("review", "review-game", "review-again")
OFFERS = (
    Offer(Occasion.GAME_OVER, "review-game", translatable("Review")),
    Offer(Occasion.GIVEN_UP, "review-game", translatable("Review"), lambda save: not save.rival),
    Offer(Occasion.LISTED, "review-game", translatable("Review")),
)
