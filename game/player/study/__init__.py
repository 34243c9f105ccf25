"""Learning from positions: puzzles, lessons and the review, without a DOM."""
