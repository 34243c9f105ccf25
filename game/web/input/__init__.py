"""Pointers, keys and buttons."""
