"""The core announces occasions, and features declare what they offer on each."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.player.storage.format import Save


class Occasion(Enum):
    """An offer's action is given the id of the game, unless the occasion says otherwise."""

    GAME_OVER = auto()  # beside a game's result
    GIVEN_UP = auto()  # in the news of the game that New has ended
    ANSWERED = auto()  # in the news of a friend's result
    LISTED = auto()  # in a game's row in a list
    NO_ROOM = auto()  # in the warning that storage is full
    MISSING_RULE = auto()  # beside the refusal of a move that a house rule would allow
    UNKNOWN_CARD = auto()  # run at once, with the moves that would show the card


class Offer(NamedTuple):
    """An offer is a feature's button for an occasion, shown for the games that `suits` accepts."""

    occasion: Occasion
    action: str
    label: str = ""  # untranslated
    suits: Callable[[Save], object] = lambda save: True
