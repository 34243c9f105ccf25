"""Playing with the cards on one's own table: entering them, and saying what turns up."""

from game.page.offers import Occasion, Offer

ACTIONS = ("edit", "edit-this", "declare", "correct", "unshuffle")
OFFERS = (Offer(Occasion.UNKNOWN_CARD, "declare"),)
