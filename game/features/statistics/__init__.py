"""The statistics show the player's results, and what is getting better."""

ACTIONS = ("statistics",)
