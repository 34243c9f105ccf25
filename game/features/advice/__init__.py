"""The player can ask for a hint, or whether the game can still be won."""

ACTIONS = ("hint", "solve")
