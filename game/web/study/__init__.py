"""The screens for learning: hints, the review, comparing, puzzles, and a post's question."""
