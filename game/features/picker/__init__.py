"""Choosing a game and its house rules, typing a deal number, pasting a record."""

from game.engine.text import translatable
from game.page.offers import Occasion, Offer

ACTIONS = ("games", "pick", "house-rules")
OFFERS = (Offer(Occasion.MISSING_RULE, "house-rules", translatable("House rules")),)
