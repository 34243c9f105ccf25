"""Where a game slipped away, and the way to a win from there."""
