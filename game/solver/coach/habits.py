"""A habit is one of the few kinds of mistake that a player can learn to stop making."""

from enum import StrEnum


class Habit(StrEnum):
    """Each value is also the key of a lesson. They are stored, so they never change."""

    EMPTY_COLUMN = "empty-column"
    LOW_CARDS = "low-cards"
    BLOCKED_SUIT = "blocked-suit"
    BURIED_WASTE = "buried-waste"
    PATIENCE = "patience"
    WRONG_TWIN = "wrong-twin"
    EARLY_HOME = "early-home"
