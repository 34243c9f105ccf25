"""All of a player's games in one file."""

from game.engine.text import translatable
from game.page.offers import Occasion, Offer

ACTIONS = ("backup", "export")
OFFERS = (Offer(Occasion.NO_ROOM, "export", translatable("Save a backup")),)
