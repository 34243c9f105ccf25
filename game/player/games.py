"""Which game a request opens: one that is on the shelf already, or a fresh one."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from game.engine.rules import CLASSIC, Rules
from game.engine.starts import Start
from game.player.autosave import Autosave
from game.player.dealer import next_deal
from game.player.session import Session
from game.player.sharing.links import Link
from game.player.sharing.rivals import write_rival
from game.player.storage.format import Damaged, Origin, Save
from game.player.storage.merging import all_words, merge
from game.player.storage.settings import Settings
from game.player.storage.shelf import Shelf
from game.solver.catalogue import daily_deal, winnable_deals


class Games:
    def __init__(self, shelf: Shelf, settings: Settings, autosave: Autosave) -> None:
        self._shelf, self._settings, self._autosave = shelf, settings, autosave

    def by_id(self, id: str) -> Session | None:
        if self._autosave.holds(id):
            return self._autosave.session
        if (save := self._shelf.get(id)) is None or save.pruned:
            return None
        try:
            return Session(id, save)
        except Damaged:
            self._shelf.set_aside(id)
            return None

    def latest(self, is_wanted: Callable[[Save], bool]) -> Session | None:
        """The game last played of those wanted; one only looked at comes after all others."""
        found = [
            (save.touched, save.order, id)
            for id, save in self._shelf.saves().items()
            if not (save.pruned or save.is_deleted) and is_wanted(save)
        ]
        return self.by_id(max(found)[-1]) if found else None

    def fresh(self, start: Start, origin: Origin) -> Session:
        session = Session.dealt(start, origin, self._settings.autoplay)
        session.update(winnable=_is_winnable(start))
        return session

    def next_dealt(self, rules: Rules) -> Session:
        number = next_deal(rules, self._settings["deals"], self._shelf.saves().values())
        return self.fresh(Start(rules, number), Origin.DEALT)

    def daily(self, day: date) -> Session:
        """Each device may have begun its own game of the day. A won one comes first."""
        session = self.latest(lambda save: save.day == day.isoformat() and save.won)
        if not (session := session or self.latest(lambda save: save.day == day.isoformat())):
            session = self.fresh(Start(CLASSIC, daily_deal(day)), Origin.DAILY)
            session.update(day=day.isoformat(), winnable=True)
        return session

    def puzzle(self, name: str, start: Start) -> Session:
        if not (session := self.latest(lambda save: save.puzzle == name)):
            session = Session.dealt(start, Origin.PUZZLE, None)
            session.update(puzzle=name, winnable=True)
        return session

    def linked(self, link: Link) -> Session:
        if link.carried and (session := self._receive(*link.carried)):
            return session
        if link.puzzle and link.start:
            return self.puzzle(link.puzzle, link.start)
        if link.day:
            session = self.daily(link.day)
        elif link.rival and (played := self.latest(lambda s: s.counted and s.start == link.start)):
            session = played  # a friend answers the player's own result
        elif known := self.latest(
            lambda save: save.link == link.key and bool(link.start or not save.result)
        ):
            return known
        else:
            session = self._first_opened(link)
            session.update(link=link.key)
        if link.rival and not (session.save.counted and link.rival == write_rival(session)):
            session.update(rival=all_words(session.save.rival, link.rival))
        return session

    def _first_opened(self, link: Link) -> Session:
        if link.start is None:
            return self.next_dealt(link.rules or CLASSIC)
        if link.end and (link.has_moves or link.end.notes):
            session = Session.from_moves(link.start, link.end, link.at)
            session.update(winnable=_is_winnable(link.start))
            return session
        return self.fresh(link.start, Origin.CHOSEN if link.start.deal else Origin.BOARD)

    def _receive(self, id: str, theirs: Save) -> Session | None:
        """A game from the player's other device."""
        id = self._shelf.find(id) or id
        with suppress(Damaged):
            if not self._shelf.is_foreign(id):
                mine = self._shelf.get(id)
                save = merge(mine, theirs) if mine else theirs
                self._shelf.put(id, save.restored)
        if self._autosave.holds(id):
            self._autosave.catch_up()
        return self.by_id(id)


def _is_winnable(start: Start) -> bool:
    return start.deal in winnable_deals(start.rules.plain.id)
