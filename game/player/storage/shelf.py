"""The shelf holds all of a player's saves, each under its own key."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from game.player import clock
from game.player.storage.arrivals import received
from game.player.storage.format import Damaged, Save, TooNew, parse
from game.player.storage.identity import identity, ids_by_identity, natural_id, random_name
from game.player.storage.merging import merge
from game.player.storage.migration import read_save
from game.player.storage.pruning import expendable, looked_at_long_ago
from game.player.storage.store import Store, Trouble

_ROOM_TO_MAKE = 25_000  # characters: about twenty games
_PAINTED = "painted:"  # the boot script notes there which save an address opens


class Shelf:
    def __init__(self, store: Store, prefix: str = "") -> None:
        """`prefix` starts every key, and keeps an embed's games apart from the reader's own."""
        self._store, self.prefix = store, prefix
        self._parsed: dict[str, tuple[str, Save]] = {}
        self._unwritten: dict[str, Save] = {}  # storage had no room for these
        self._unwritten_moves: set[str] = (
            set()
        )  # those of them that have moves which are not stored
        self._aliased: set[str] = set()  # these may be copies of other saves
        self._order = 0
        self.imports = 0  # how often a backup or another tab has changed the saves

    @property
    def is_saving(self) -> bool:
        return not self._unwritten

    def key(self, id: str) -> str:
        return f"{self.prefix}game:{id}"

    def get(self, id: str) -> Save | None:
        return self._with_unwritten(id, self._stored(id))

    def saves(self) -> dict[str, Save]:
        """Every readable save by id."""
        texts = self._store.under(self.key(""))
        saves = {id: save for id, text in texts.items() if (save := self._read(id, text))}
        for id in self._unwritten:
            if save := self._with_unwritten(id, saves.get(id)):
                saves[id] = save
        self._join_copies(saves)
        return saves

    def id_for(self, save: Save) -> str:
        """Give the one id that this game has on the shelf, or will have."""
        same_deal = {id: s for id, s in self.saves().items() if s.deal == save.deal}
        if known := ids_by_identity(same_deal).get(identity(save)):
            return known
        is_taken = self._store.get(self.key(natural_id(save))) is not None  # by a later release
        return random_name() if is_taken else natural_id(save)

    def join(self, id: str, copy_id: str, copy: Save) -> None:
        """Merge a second save of one game into the first, and remove the second."""
        with suppress(Damaged):
            if self.put(id, received(id, self.get(id), copy_id, copy)):
                self._remove(copy_id)

    def _join_copies(self, saves: dict[str, Save]) -> None:
        """A tab of an earlier release copies a game that it can no longer read to a new id."""
        aliased, self._aliased = self._aliased & saves.keys(), set()
        for copy_id in sorted(aliased):
            copy = saves[copy_id]
            for id in [name for name in copy.aliases.split() if name in saves and name != copy_id]:
                if identity(saves[id]) == identity(copy) and not saves[id].is_deleted:
                    self.join(id, copy_id, saves.pop(copy_id))
                    saves[id] = self.get(id) or saves[id]
                    break

    def read_ahead(self) -> Iterator[str]:
        """Read one save at each step, and give its id, so that `saves` has less to do later."""
        for id in self._store.under(self.key("")):
            self._stored(id)
            yield id

    def put(self, id: str, save: Save) -> bool:
        """Write a save, which must not lack anything that is stored. False if there was no room."""
        self._unwritten.pop(id, None)
        if not self._write(id, save):
            self._unwritten[id] = save
            stored = self._stored(id)
            if not stored or (stored.lines, stored.notes) != (save.lines, save.notes):
                self._unwritten_moves.add(id)
            return False
        self.retry()
        return True

    def retry(self) -> None:
        """Write what storage had no room for, as far as it now has."""
        for waiting in list(self._unwritten):
            if (merged := self.get(waiting)) is None or self._write(waiting, merged):
                del self._unwritten[waiting]

    def put_all(self, saves: Mapping[str, Save]) -> bool:
        """Write every save or none."""
        texts = {self.key(id): save.to_text() for id, save in saves.items()}
        if not self._store.put_all(texts):
            return False
        for id in saves:
            self._unwritten.pop(id, None)
        self.imports += 1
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

    def expendable(self, spared: str) -> list[str]:
        """The stored games whose moves `make_room` may drop, in the order that it would."""
        saves = self.saves()
        stored = {id: self._stored(id) for id in saves.keys() - self._unwritten_moves - {spared}}
        may_go = set(expendable({id: save for id, save in stored.items() if save}))
        return [id for id in expendable(saves) if id in may_go]

    def make_room(self, spared: str) -> int:
        """Drop old games' moves until all fits with room to spare. Gives how many games."""
        self.retry()
        count, waiting = 0, self.expendable(spared)
        while waiting and not (self.is_saving and self._store.has_room(_ROOM_TO_MAKE)):
            save = self._stored(id := waiting.pop(0))
            if not (save and self._write(id, save.without_moves)):
                break
            count += 1
            self.retry()
            waiting = waiting or self.expendable(spared)  # a game just written may be among them
        return count

    def tidy(self, *spared: str) -> None:
        """Forget games that were only looked at long ago, and the boot script's notes of them."""
        for id in looked_at_long_ago(self.saves()):
            if id not in spared:
                self._remove(id)
        for address, key in self._store.under(_PAINTED).items():
            if self._store.get(key) is None:
                self._store.write(_PAINTED + address, None)

    def _remove(self, id: str) -> None:
        self._unwritten.pop(id, None)
        self._store.write(self.key(id), None)

    def _write(self, id: str, save: Save) -> bool:
        text = save.to_text()
        if written := self._store.write(self.key(id), text):
            self._unwritten_moves.discard(id)
            self._parsed[id] = text, save
            self._order = max(self._order, save.order)
        return written

    def _stored(self, id: str) -> Save | None:
        text = self._store.get(self.key(id))
        return None if text is None else self._read(id, text)

    def _with_unwritten(self, id: str, stored: Save | None) -> Save | None:
        unwritten = self._unwritten.get(id)
        if unwritten and stored:
            if stored.pruned and id not in self._unwritten_moves:  # another tab has made room
                unwritten = unwritten.without_moves
            with suppress(Damaged):
                return merge(unwritten, stored)
        return unwritten or stored

    def _read(self, id: str, text: str) -> Save | None:
        known = self._parsed.get(id)
        if known and known[0] == text:
            return known[1]
        try:
            save = read_save(parse(text))
        except TooNew:
            self._store.report(Trouble.TOO_NEW, self.key(id))
            return None
        except Damaged:
            self._store.set_aside(self.key(id), text)
            return None
        self._parsed[id] = text, save
        if save.aliases:
            self._aliased.add(id)
        if save.order > self._order:
            self._order = save.order
        return save
