"""This package is the model: one player's games, results and settings, and nothing of the page."""
