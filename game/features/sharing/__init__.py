"""Links, records, pictures and embeds."""

from game.engine.text import translatable
from game.page.offers import Occasion, Offer

ACTIONS = ("share", "share-back", "tab")
OFFERS = (Offer(Occasion.GAME_OVER, "share", translatable("Share")),)
