"""Asking the browser to keep the games."""
