"""Autosave keeps the game on the table and its stored copy in step, whichever tab changes it."""

from collections.abc import Callable

from game.player.session import Session
from game.player.storage.fields import with_words
from game.player.storage.format import Damaged, Save
from game.player.storage.shelf import Shelf
from game.player.storage.store import Store


class Autosave:
    session: Session

    def __init__(self, store: Store, shelf: Shelf) -> None:
        self._store, self._shelf = store, shelf
        self._current = shelf.prefix + "current"
        self._has_session = False
        self._stored: Save | None = None  # as this tab last read or wrote it
        self._own_then: Save | None = None  # the session's own save at that time
        self._may_answer = False  # once for each change made here, or two tabs could go on for ever

    @property
    def last_played(self) -> str | None:
        """The id of the game that any tab had on its table last."""
        return self._store.get(self._current)

    def holds(self, id: str) -> bool:
        return self._has_session and id == self.session.id

    def take(self, session: Session, remember: bool = True) -> None:
        self.session, self._has_session, self._may_answer = session, True, False
        self._own_then = self._stored = self._shelf.get(session.id)
        self.save()
        if remember:
            self.remember()

    def save(self) -> None:
        """Write the game if it has changed, with whatever another tab has added to it."""
        session = self.session
        stored = self._shelf.get(session.id)
        if session.save == self._own_then and stored and self._shelf.is_saving:
            return
        if stored is None:  # it is new, or it was tidied away, or a later release has taken its key
            if self._shelf.is_foreign(session.id):
                session.update(aliases=with_words(session.save.aliases, session.id))
            session.id = self._shelf.id_for(session.save)
            stored = self._shelf.get(session.id)
        self._absorb(stored)
        save = session.save
        if not stored or _moves_up(stored, save):
            if stored and save.result:
                self._shelf.saves()  # so that the next order is above that of other tabs' games
            session.update(order=self._shelf.next_order())
        self._may_answer = True
        self._write()
        self.remember()

    def catch_up(self) -> None:
        """Follow what another tab, or an import, has done to this game."""
        stored = self._shelf.get(self.session.id)
        if stored and self._absorb(stored):
            self._own_then = self.session.save
            # If both tabs wrote at once, theirs lacks what this one did.
            ours = self.session.save._replace(seconds=stored.seconds)
            if self._may_answer and ours.shared_part != stored.shared_part and not stored.pruned:
                self._may_answer = False
                self._write()

    def amend(self, id: str, change: Callable[[Save], Save]) -> Save | None:
        """Change a game on the shelf, and on the table if it lies there."""
        if id == self.session.id:
            self.save()
        if save := self._shelf.get(id):
            self._shelf.put(id, save := change(save))
        if id == self.session.id:
            self.catch_up()
        return save

    def remember(self) -> None:
        """Note this game as the last one played, unless storage had no room for it."""
        id = self.session.id
        if self._shelf.is_saving and self._store.get(self._current) != id:
            self._store.write(self._current, id)

    def _absorb(self, stored: Save | None) -> bool:
        if stored is None or stored == self._stored:
            return False
        self._stored = stored
        try:
            self.session.absorb(stored)
        except Damaged:
            self._shelf.set_aside(self.session.id)
        return True

    def _write(self) -> None:
        self._own_then = self._stored = self.session.save
        self._shelf.put(self.session.id, self.session.save)


def _moves_up(old: Save, new: Save) -> bool:
    """Playing makes a game the latest until it first ends. A later win takes the loss's place."""
    return not old.stage and (old.stage, old.played) != (new.stage, new.played)
