"""All of a player's games, each under its own key."""

from dataclasses import replace

from game.player.session import Session, new_id
from game.player.storage.saves import Damaged, Save, TooNew, read_save
from game.player.storage.store import Store, Trouble

KEPT_WITH_MOVES = 200  # besides the unfinished games


class Shelf:
    def __init__(self, store: Store, room: str = "") -> None:
        """`room` starts every key, and keeps an embed's games apart from the reader's own."""
        self._store, self.room = store, room
        self._parsed: dict[str, tuple[str, Save]] = {}

    def key(self, id: str) -> str:
        return f"{self.room}game:{id}"

    def open(self, id: str) -> Session | None:
        text = self._store.get(self.key(id))
        if text is None or not (save := self._read(id, text)) or not save.line:
            return None
        try:
            session = Session.resume(id, replace(save))
        except Damaged:
            self._store.set_aside(self.key(id), text)
            return None
        session.stored = text
        return session

    def changed_elsewhere(self, session: Session) -> bool:
        text = self._store.get(self.key(session.id))
        return text is not None and text != session.stored

    def put(self, session: Session) -> None:
        """Save a game. If another tab has written it meanwhile, this copy becomes its own game."""
        if self.changed_elsewhere(session):
            session.id = new_id()
        session.stored = session.snapshot().to_text()
        self._store.put(self.key(session.id), session.stored)

    def rewrite(self, id: str, save: Save | None) -> None:
        """Change or remove a game that is not being played."""
        self._store.put(self.key(id), save.to_text() if save else None)

    def saves(self, containing: str = "") -> dict[str, Save]:
        """The readable games by id. Callers copy a save before they change it."""
        return {
            id: save
            for id, text in self._store.under(self.key("")).items()
            if containing in text and (save := self._read(id, text))
        }

    def latest(self, field: str, value: str) -> Session | None:
        """The game last played of those with this value in a field."""
        found = [
            (save.updated, id)
            for id, save in self.saves(containing=f'"{value}"').items()
            if getattr(save, field) == value
        ]
        return self.open(max(found)[1]) if found else None

    def prune(self, keep: str) -> None:
        """Drop the moves of old finished games, other than `keep`. Their results stay."""
        finished = [(s.ended, id, s) for id, s in self.saves().items() if s.result and s.line]
        for _, id, save in sorted(finished)[:-KEPT_WITH_MOVES]:
            if id != keep:
                self.rewrite(id, replace(save, line=None, earlier=None, table="", replaced=""))

    def _read(self, id: str, text: str) -> Save | None:
        known = self._parsed.get(id)
        if known and known[0] == text:
            return known[1]
        try:
            save = read_save(text)
        except TooNew:
            self._store.report(Trouble.TOO_NEW, self.key(id))
            return None
        except Damaged:
            self._store.set_aside(self.key(id), text)
            return None
        self._parsed[id] = text, save
        return save
