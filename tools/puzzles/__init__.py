"""These tools find the puzzles, check them against the coach, and estimate their difficulty."""
