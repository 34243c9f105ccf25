"""Fits the fair player's weights and the chances."""
