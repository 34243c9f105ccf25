"""The search for a win."""
