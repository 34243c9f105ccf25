"""Thin wrappers around what the browser provides."""
