"""Advice from what a player can see."""
