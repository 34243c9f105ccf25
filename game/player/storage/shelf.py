"""The shelf: all of a player's saves, each under its own key."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from game.player import clock
from game.player.storage.format import VERSION, Damaged, Save, TooNew, parse, version_of
from game.player.storage.merging import merge
from game.player.storage.migration import originals, read_save
from game.player.storage.pruning import pruned
from game.player.storage.store import Store, Trouble

_PAINTED = "painted:"  # the boot script notes there which save an address opens


class Shelf:
    def __init__(self, store: Store, prefix: str = "") -> None:
        """`prefix` starts every key, and keeps an embed's games apart from the reader's own."""
        self._store, self.prefix = store, prefix
        self._parsed: dict[str, tuple[str, Save]] = {}
        self._old: dict[str, Save] = {}  # read as version 1, and not yet written back
        self._unwritten: dict[str, Save] = {}  # storage had no room for these
        self._order = 0

    @property
    def is_saving(self) -> bool:
        return not self._unwritten

    def is_written(self, id: str) -> bool:
        return id not in self._unwritten

    def key(self, id: str) -> str:
        return f"{self.prefix}game:{id}"

    def get(self, id: str) -> Save | None:
        save = self._stored(id)
        if id in self._old:
            return self.saves().get(id)
        return self._with_unwritten(id, save)

    def find(self, id: str) -> str | None:
        """The id under which a game is kept now, if it is."""
        if self.get(id):
            return id
        return next((own for own, s in self.saves().items() if id in s.aliases.split()), None)

    def saves(self) -> dict[str, Save]:
        """Every readable save by id. Any of version 1 is migrated on the way."""
        texts = self._store.under(self.key(""))
        saves = {id: save for id, text in texts.items() if (save := self._read(id, text))}
        if self._old:
            self._migrate(saves)
        for id in self._unwritten:
            if save := self._with_unwritten(id, saves.get(id)):
                saves[id] = save
        return saves

    def read_ahead(self) -> Iterator[str]:
        """Read one save at each step, and give its id, so that `saves` has less to do later."""
        for id in self._store.under(self.key("")):
            self._stored(id)
            yield id

    def put(self, id: str, save: Save) -> bool:
        """Write a save that holds all that `get` has just given. False if there was no room."""
        self._unwritten.pop(id, None)
        if not self._write(id, save):
            self._unwritten[id] = save
            return False
        for waiting in list(self._unwritten):
            if (merged := self.get(waiting)) is None or self._write(waiting, merged):
                del self._unwritten[waiting]
        return True

    def put_all(self, saves: Mapping[str, Save | None]) -> bool:
        """Write every save or none."""
        texts = {self.key(id): save.to_text() if save else None for id, save in saves.items()}
        if not self._store.put_all(texts):
            return False
        for id in saves:
            self._unwritten.pop(id, None)
        return True

    def is_foreign(self, id: str) -> bool:
        """Whether the key holds something that this release must not overwrite."""
        return self._stored(id) is None and self._store.get(self.key(id)) is not None

    def set_aside(self, id: str) -> None:
        if text := self._store.get(self.key(id)):
            self._store.set_aside(self.key(id), text)

    def next_order(self) -> int:
        """Higher than that of any save met so far, even if the clock has been set back."""
        self._order = max(clock.now(), self._order + 1)
        return self._order

    def prune(self, *spared: str) -> None:
        for id, save in pruned(self.saves(), spared).items():
            if save:
                self.put(id, save)
            else:
                self._unwritten.pop(id, None)
                self._store.write(self.key(id), None)
        for address, key in self._store.under(_PAINTED).items():
            if self._store.get(key) is None:
                self._store.write(_PAINTED + address, None)

    def _write(self, id: str, save: Save) -> bool:
        text = save.to_text()
        if written := self._store.write(self.key(id), text):
            self._parsed[id] = text, save
            self._order = max(self._order, save.order)
        return written

    def _stored(self, id: str) -> Save | None:
        text = self._store.get(self.key(id))
        return None if text is None else self._read(id, text)

    def _with_unwritten(self, id: str, stored: Save | None) -> Save | None:
        unwritten = self._unwritten.get(id)
        if unwritten and stored:
            with suppress(Damaged):
                return merge(unwritten, stored)
        return unwritten or stored

    def _read(self, id: str, text: str) -> Save | None:
        known = self._parsed.get(id)
        if known and known[0] == text:
            return known[1]
        try:
            data = parse(text)
            save = read_save(data)
        except TooNew:
            self._store.report(Trouble.TOO_NEW, self.key(id))
            return None
        except Damaged:
            self._store.set_aside(self.key(id), text)
            return None
        if version_of(data) < VERSION:
            self._old[id] = save
        self._parsed[id] = text, save
        if save.order > self._order:
            self._order = save.order
        return save

    def _migrate(self, saves: dict[str, Save]) -> None:
        """Version 2 is the shorter, so there is room for it even when storage is full."""
        old = {id: save for id, save in self._old.items() if saves.get(id) is save}
        self._old = {}
        copies = originals(old, {id: save for id, save in saves.items() if id not in old})
        for id, save in old.items():
            if original := copies.get(id):
                with suppress(Damaged):
                    saves[original] = merge(saves[original], save._replace(aliases=id))
                    both = {id: None, original: saves[original]}
                    if not self.put_all(both):
                        self._unwritten[original] = saves[original]
                        del self._parsed[id]
                    del saves[id]
                    continue
            self._write(id, save)
