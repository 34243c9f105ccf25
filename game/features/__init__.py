"""Each feature is one folder, whose `__init__.py` declares how it joins the page.

docs/recipes.md lists the declarations. A feature's `commands.py` is loaded when one of its actions
is first run, and in the page its `browser.py` too.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from game.player.player import Player
from game.player.sharing.links import Link
from game.player.storage.store import Store

# Their buttons stand in this order.
FEATURES = (
    "advice",
    "ending",
    "review",
    "train",
    "embedding",
    "question",
    "history",
    "statistics",
    "guide",
    "settings",
    "picker",
    "real_cards",
    "daily",
    "sharing",
    "compare",
    "notes",
    "lines",
    "backup",
    "keeping",
    "tutorial",
    "menu",
)


class Features:
    def __init__(self, in_browser: bool) -> None:
        self._modules = ("commands", "browser") if in_browser else ("commands",)
        self._packages = [import_module(f"{__name__}.{name}") for name in FEATURES]
        self._owners = {
            action: package.__name__
            for package in self._packages
            for action in (*getattr(package, "ACTIONS", ()), *getattr(package, "COMPANIONS", ()))
        }

    def begins_with(self, action: str) -> bool:
        return action in self._owners

    def load(self, action: str) -> None:
        """Import the feature that this action begins. An unknown action raises KeyError."""
        for module in self._modules:
            if find_spec(name := f"{self._owners[action]}.{module}"):
                import_module(name)

    def player(self, store: Store, link: Link) -> Player:
        """Make the player for a visit by this link, unless a feature has one of its own."""
        players = (make(store, link) for make in self.declared("player_for"))
        return next(filter(None, players), None) or Player(store)

    def declared(self, name: str) -> list[Any]:
        """List what the features have declared under a name."""
        return [vars(package)[name] for package in self._packages if name in vars(package)]
