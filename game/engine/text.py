"""Marks the engine's English phrases, so that the page can translate them."""


def translatable(message: str) -> str:
    return message
