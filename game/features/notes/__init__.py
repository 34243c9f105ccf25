"""Writing a mark and a comment on a move."""

from game.engine.text import translatable
from game.page.offers import Occasion, Offer

ACTIONS = ("note",)
OFFERS = (Offer(Occasion.NOTE, "note", translatable("Edit")),)
