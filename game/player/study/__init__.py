"""Learning from positions: hints, the review, puzzles and lessons, without a DOM."""
