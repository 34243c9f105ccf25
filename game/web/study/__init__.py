"""The screens for learning: the review, comparing, puzzles, and a post's question."""
