"""The store: text under keys, in a browser's storage that may be full or denied."""

from collections.abc import Mapping
from enum import Enum
from time import time_ns
from typing import Protocol

from game.engine.text import translatable

# Every Pages site of one account shares an origin.
PREFIX = "forty-thieves:"
_SET_ASIDE = "damaged:"
_CACHE = "cache:"
_PROBE = "probe"


class Trouble(Enum):
    DAMAGED = translatable("Some saved data was damaged and is set aside. The rest is intact.")
    TOO_NEW = translatable("Some games come from a newer version and are left untouched.")


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> bool:
        """Write a value, or remove it with None. False if storage is full or denied."""

    def under(self, prefix: str) -> dict[str, str]: ...


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.troubles: list[Trouble] = []  # those that the player has yet to close
        self.visit = str(time_ns())  # tells this tab from the others
        self._told: set[str] = set()
        self._unwritten: dict[str, str | None] = {}
        self._caches: dict[str, tuple[str | None, dict[str, str]]] = {}  # as stored, and as read

    def get(self, key: str) -> str | None:
        return self._unwritten[key] if key in self._unwritten else self._storage.get(PREFIX + key)

    def under(self, prefix: str) -> dict[str, str]:
        """All written values whose key starts with `prefix`, by the rest of the key."""
        start = len(PREFIX + prefix)
        return {key[start:]: text for key, text in self._storage.under(PREFIX + prefix).items()}

    def write(self, key: str, text: str | None) -> bool:
        """Write a value, or remove it with None. False if storage is full or denied."""
        if self._storage.put(PREFIX + key, text):
            return True
        for name in self.under(_CACHE):  # they give way to anything
            self._storage.put(PREFIX + _CACHE + name, None)
        return self._storage.put(PREFIX + key, text)

    def cached(self, name: str) -> Mapping[str, str]:
        """Read a cache: entries that can be worked out again, and may be lost without a word."""
        text = self._storage.get(PREFIX + _CACHE + name)
        known, entries = self._caches.get(name, (None, {}))
        if text and text != known:
            entries = dict(line.partition(" ")[::2] for line in text.splitlines())
            self._caches[name] = text, entries
        return entries

    def cache(self, name: str, entries: dict[str, str]) -> None:
        """Replace a cache. If there is no room for it, it lasts only for this visit."""
        key, text = PREFIX + _CACHE + name, "\n".join(map(" ".join, entries.items()))
        self._storage.put(key, text)
        self._caches[name] = self._storage.get(key), entries

    def put(self, key: str, text: str | None) -> None:
        """Write a value, or else remember it and try again with the next."""
        self._unwritten[key] = text
        for waiting, value in list(self._unwritten.items()):
            if self.write(waiting, value):
                del self._unwritten[waiting]

    def put_all(self, values: Mapping[str, str | None]) -> bool:
        """Write every value or none. Those that make room go first."""
        before = {key: self._storage.get(PREFIX + key) for key in values}
        keys = sorted(values, key=lambda key: len(values[key] or "") - len(before[key] or ""))
        for count, key in enumerate(keys):
            if not self.write(key, values[key]):
                for written in reversed(keys[:count]):
                    self.write(written, before[written])
                return False
        return True

    def has_room(self, characters: int) -> bool:
        """Browsers tell only by refusing a write."""
        return self.write(_PROBE, " " * characters) and self.write(_PROBE, None)

    def set_aside(self, key: str, text: str) -> None:
        """Move a broken value out of the way. With no room for the copy, it stays where it is."""
        if self.write(f"{_SET_ASIDE}{key}:{time_ns()}", text):
            self.write(key, None)
        self.report(Trouble.DAMAGED, key)

    def report(self, trouble: Trouble, key: str) -> None:
        """Tell the player, once for each value."""
        if key not in self._told:
            self._told.add(key)
            self.troubles.append(trouble)

    def damaged(self) -> dict[str, str]:
        return self.under(_SET_ASIDE)
