"""Asks the browser to keep the games, and where it will not, offers other ways to keep them."""

COMPANIONS = ("keeping",)
