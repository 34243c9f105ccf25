"""This module finds the game that a request opens. One deal is one game."""

from collections.abc import Callable
from datetime import date

from game.engine.rules import CLASSIC, Rules
from game.engine.starts import Start
from game.player import clock
from game.player.autosave import Autosave
from game.player.dealer import next_deal
from game.player.session import Session
from game.player.sharing.links import Link
from game.player.storage.fields import with_words
from game.player.storage.format import Damaged, Origin, Save
from game.player.storage.identity import day_of_deal, rank
from game.player.storage.settings import Settings
from game.player.storage.shelf import Shelf
from game.solver.catalogue import daily_deal, known_of


class Games:
    def __init__(self, shelf: Shelf, settings: Settings, autosave: Autosave) -> None:
        self._shelf, self._settings, self._autosave = shelf, settings, autosave

    def by_id(self, id: str) -> Session | None:
        if self._autosave.holds(id):
            return self._autosave.session
        if (save := self._shelf.get(id)) is None:
            return None
        if save.pruned:  # its result stands, over the cards as they were dealt
            save = save._replace(pruned=False, dealt=0)
        try:
            return Session(id, save)
        except Damaged:
            self._shelf.set_aside(id)
            return None

    def latest(self, is_wanted: Callable[[Save], object]) -> Session | None:
        """Of the games wanted, open a won one, else the last played, else one only looked at."""
        saves = self._shelf.saves().items()
        found = [(rank(save), id) for id, save in saves if is_wanted(save) and not save.is_deleted]
        return self.by_id(max(found)[-1]) if found else None

    def waiting(self, rules: Rules) -> Session | None:
        """Open the unfinished deal of a solitaire that was played last."""
        return self.latest(lambda save: save.game == rules.id and save.deal and save.is_under_way)

    def of(self, start: Start, origin: Origin, day: date | None = None) -> Session:
        """Open the player's game of these cards under these rules, or else deal it."""
        if start.rules == CLASSIC:  # a day's deal is that day's game, however it is opened
            day = day or day_of_deal(start.deal, clock.today())
        fresh = Session.dealt(start, origin, self._settings.autoplay)
        kin = self.of_the_same_deal(fresh.save).values()
        # The calendar also reaches back before the list began, to deals whose day is yet to come.
        played_on = max((save.day for save in kin if save.game == fresh.save.game), default="")
        was_helped = any(save.has_had_help for save in kin)
        fresh.update(day=day.isoformat() if day else played_on, coached=was_helped)
        session = self._stored_or(fresh)
        session.update(
            day=fresh.save.day or session.save.day,
            winnable=session.save.winnable or bool(known_of(start)),
        )
        return session

    def _stored_or(self, fresh: Session) -> Session:
        """Open the stored game of the same deal, if any. A deleted one opens at its start."""
        session = self.by_id(self._shelf.id_for(fresh.save)) or fresh
        if session.save.is_deleted:
            session.jump(session.first)
        return session

    def of_the_same_deal(self, game: Save) -> dict[str, Save]:
        """Find the games of these cards under any rules, deleted and shared ones too."""
        saves, cards = self._shelf.saves().items(), cards_of(game)
        return {
            id: save
            for id, save in saves
            if save.deal == game.deal and cards_of(save) == cards and save.is_a_game
        }

    def next_dealt(self, rules: Rules) -> Session:
        number = next_deal(rules, self._settings["deals"], self._shelf.saves().values())
        return self.of(Start(rules, number), Origin.DEALT)

    def daily(self, day: date) -> Session:
        return self.of(Start(CLASSIC, daily_deal(day)), Origin.DAILY, day)

    def linked(self, link: Link) -> Session:
        session = self.daily(link.day) if link.day else self._begun_by(link)
        if link.rival:
            from game.player.sharing.rivals import Rival, is_own_result  # seldom needed

            # The link may come from a game of this deal that has been deleted since.
            earlier = self.of_the_same_deal(session.save)
            if not is_own_result(session, Rival.from_word(link.rival), earlier):
                session.update(rival=with_words(session.save.rival, link.rival))
        return session

    def _begun_by(self, link: Link) -> Session:
        start, end = link.start, link.end
        if start is None:
            rules = link.rules or CLASSIC
            session = self.waiting(rules)
            session = session or self.latest(lambda s: s.link == link.key and not s.result)
            session = session or self.next_dealt(rules)
        elif not (end and (link.has_moves or end.notes)):
            session = self.of(start, Origin.CHOSEN if start.deal else Origin.BOARD)
        else:
            fresh = Session.from_moves(start, end, link.at)
            fresh.update(winnable=bool(known_of(start)), link=link.key)
            session = self.by_id(self._shelf.id_for(fresh.save)) or fresh
            if session is not fresh and (session.save.is_deleted or not session.save.lines):
                session.absorb(fresh.save._replace(deleted=session.save.restored.deleted))
        session.update(link=session.save.link or link.key)
        return session


def cards_of(save: Save) -> tuple[object, ...]:
    """Give a value that is equal for games which begin from the same cards, laid out alike."""
    rules = save.rules
    return save.deal, save.board, rules.columns, rules.depth, rules.aces_start_home
