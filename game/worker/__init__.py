"""The questions that the page asks, and the worker's answers."""
