"""These modules prove that no win exists."""
