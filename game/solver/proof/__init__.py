"""Proving that no win exists."""
