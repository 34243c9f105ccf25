"""Share hands a game over as a result, a link, a record, a picture or an embed."""

from game.engine.text import translatable
from game.page.offers import Occasion, Offer

ACTIONS = ("share", "share-back", "send-result")
OFFERS = (
    Offer(Occasion.GAME_OVER, "share", translatable("Share"), lambda save: not save.day),
    Offer(Occasion.GAME_OVER, "send-result", translatable("Send"), lambda save: save.day),
)
