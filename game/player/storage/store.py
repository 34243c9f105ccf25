"""Text under keys. What the browser will not keep stays in memory, so play goes on."""

from collections.abc import Callable
from enum import Enum
from time import time_ns
from typing import Protocol

from game.engine.text import translatable

# Every Pages site of one account shares an origin.
PREFIX = "forty-thieves:"
_SET_ASIDE = "damaged:"


class Trouble(Enum):
    DAMAGED = translatable("Some saved data was damaged and is set aside. The rest is intact.")
    TOO_NEW = translatable("Some games come from a newer version and are left untouched.")


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> bool:
        """Write a value, or remove it with None. False if storage is full or denied."""

    def under(self, prefix: str) -> dict[str, str]: ...


class Store:
    def __init__(self, storage: Storage, tell: Callable[[Trouble], None]) -> None:
        self._storage, self._tell = storage, tell
        self._told: set[str] = set()
        self._unsaved: dict[str, str | None] = {}

    @property
    def is_saving(self) -> bool:
        return not self._unsaved

    def get(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._storage.get(PREFIX + key)

    def under(self, prefix: str) -> dict[str, str]:
        """All values whose key starts with `prefix`, by the rest of the key."""
        start = len(PREFIX + prefix)
        found = {key[start:]: text for key, text in self._storage.under(PREFIX + prefix).items()}
        for key, text in self._unsaved.items():
            if key.startswith(prefix):
                found.pop(key[len(prefix) :], None)
                if text is not None:
                    found[key[len(prefix) :]] = text
        return found

    def put(self, key: str, text: str | None) -> None:
        """Write a value, and whatever could not be written before."""
        self._unsaved[key] = text
        for waiting, value in list(self._unsaved.items()):
            if self._storage.put(PREFIX + waiting, value):
                del self._unsaved[waiting]

    def put_all(self, values: dict[str, str]) -> bool:
        """Write every value or none."""
        before: dict[str, str | None] = {}
        for key, text in values.items():
            before[key] = self._storage.get(PREFIX + key)
            if not self._storage.put(PREFIX + key, text):
                for written, old in reversed(before.items()):
                    self._storage.put(PREFIX + written, old)
                return False
        for key in values:
            self._unsaved.pop(key, None)
        return True

    def set_aside(self, key: str, text: str) -> None:
        """Move a broken value out of the way. With no room for the copy, it stays where it is."""
        if self._storage.put(f"{PREFIX}{_SET_ASIDE}{key}:{time_ns()}", text):
            self.put(key, None)
        self.report(Trouble.DAMAGED, key)

    def report(self, trouble: Trouble, key: str) -> None:
        """Tell the player, once for each value."""
        if key not in self._told:
            self._told.add(key)
            self._tell(trouble)

    def damaged(self) -> dict[str, str]:
        return self.under(_SET_ASIDE)
