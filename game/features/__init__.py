"""The features. Each is one folder, and its `__init__.py` declares the `ACTIONS` that begin it.

Its `commands.py` is loaded when one of those is first run, and in the page its `browser.py` too.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

# Their buttons stand in this order.
FEATURES = (
    "accuracy",
    "advice",
    "ending",
    "lost_game",
    "review",
    "puzzles",
    "practice",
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
    "tutorial",
    "menu",
)


class Features:
    def __init__(self, in_browser: bool) -> None:
        self._modules = ("commands", "browser") if in_browser else ("commands",)

    def offer(self, action: str) -> bool:
        return action in _owners("ACTIONS")

    def load(self, action: str) -> None:
        if feature := _owners("ACTIONS").get(action) or _owners("COMPANIONS").get(action):
            for module in self._modules:
                if find_spec(f"{feature}.{module}"):
                    import_module(f"{feature}.{module}")

    def companions(self) -> list[str]:
        """The actions that features want run once, soon after the page has started."""
        return list(_owners("COMPANIONS"))


@cache
def _owners(declaration: str) -> dict[str, str]:
    packages = [import_module(f"{__name__}.{name}") for name in FEATURES]
    return {action: p.__name__ for p in packages for action in getattr(p, declaration, ())}
