"""These modules search for a win."""
