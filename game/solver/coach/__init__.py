"""The coach advises and judges by what a player can see. docs/coach.md explains how."""
