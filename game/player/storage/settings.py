"""Settings hold the player's choices. Each has its own key, so no tab undoes another's."""

import re

from game.engine.assist.autoplay import AutoPlay
from game.player.storage.format import is_word
from game.player.storage.store import Store
from game.player.text.language import LANGUAGES
from game.solver.catalogue import Grade

KEY = "setting:"
NAME = "name"  # the player's, for friends. It is the one setting that is not a choice
_LONGEST_NAME = 24
# Python calls these unprintable: spaces, the two joiners, the newest emoji, and a flag's tags.
_ALSO_IN_NAMES = r"[\s\u200c\u200d\U0001f000-\U0001faff\U000e0020-\U000e007f]"

# The first value is the default.
CHOICES: dict[str, tuple[str, ...]] = {
    "language": ("auto", *LANGUAGES),
    "autoplay": (AutoPlay.SAFE, AutoPlay.ACES, AutoPlay.OFF),
    "shortcut": ("on", "off"),
    "deals": ("winnable", *Grade, "any"),  # the first follows the player: see dealer.py
    "theme": ("felt", "dark"),
    "back": ("thieves", "lattice", "night"),
    "sound": ("off", "on"),
    "colours": ("two", "four"),
    "indices": ("auto", "latin", "russian"),
    "print": ("normal", "large"),
    "hand": ("right", "left"),
    "waste": ("all", "top"),
    "clock": ("shown", "hidden"),
    "welcome": ("shown", "hidden"),  # the tutorial; hidden once it has been skipped
}


def plain_name(text: str) -> str:
    """Put a name on one line, without invisible characters that could reorder other text."""
    kept = "".join(char for char in text if char.isprintable() or re.match(_ALSO_IN_NAMES, char))
    return " ".join(kept.split())[:_LONGEST_NAME].strip()


def is_valid(name: str, value: object) -> bool:
    if name == NAME:
        return isinstance(value, str) and value == plain_name(value)
    return value in CHOICES.get(name, ())


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.chosen: dict[str, str] = {}
        self.reload()

    def reload(self) -> None:
        self.chosen = {}
        for name in (*CHOICES, NAME):
            value = self._store.get(KEY + name)
            if value is None:
                continue
            if is_valid(name, value):
                self.chosen[name] = value
            elif not is_word(value):
                self._store.set_aside(KEY + name, value)

    def __getitem__(self, name: str) -> str:
        return self.chosen.get(name, str(CHOICES[name][0]))

    def __setitem__(self, name: str, value: str) -> None:
        self.chosen[name] = value
        self._store.put(KEY + name, value)

    @property
    def name(self) -> str:
        return self.chosen.get(NAME, "")

    @property
    def autoplay(self) -> AutoPlay:
        return AutoPlay(self["autoplay"])

    @property
    def shortcut(self) -> bool:
        return self["shortcut"] == "on"
