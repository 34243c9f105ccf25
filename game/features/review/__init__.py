"""The review tells where a game was lost, and lets the player try its mistakes again."""

from game.engine.text import translatable
from game.page.offers import Occasion, Offer

ACTIONS = ("review", "review-game", "review-again")
OFFERS = (
    Offer(Occasion.GAME_OVER, "review", translatable("Review")),
    Offer(Occasion.LISTED, "review-game", translatable("Review")),
)
