"""Which game a request opens. One deal is one game, so a fresh one is the last resort."""

from collections.abc import Callable
from datetime import date

from game.engine.rules import CLASSIC, Rules
from game.engine.starts import Start
from game.player.autosave import Autosave
from game.player.dealer import next_deal
from game.player.session import Session
from game.player.sharing.links import Link
from game.player.storage.fields import with_words
from game.player.storage.format import Damaged, Origin, Save
from game.player.storage.settings import Settings
from game.player.storage.shelf import Shelf
from game.solver.catalogue import daily_deal, winnable_deals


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

    def latest(self, is_wanted: Callable[[Save], bool]) -> Session | None:
        """Of those wanted, a won game, else the one last played, else one only looked at."""
        found = [
            (save.won, save.touched, save.order, id)
            for id, save in self._shelf.saves().items()
            if is_wanted(save) and not save.is_deleted
        ]
        return self.by_id(max(found)[-1]) if found else None

    def of(self, start: Start, origin: Origin, day: str = "") -> Session:
        """The player's game of these cards under these rules."""
        cards = start.rules.id, str(start.deal or ""), start.board

        def is_it(save: Save) -> bool:
            is_another_day = day and save.day not in ("", day)  # the list of days starts again
            return (
                (save.game, save.deal, save.board) == cards and save.is_own and not is_another_day
            )

        if session := self.latest(is_it):
            return session
        session = Session.dealt(start, origin, self._settings.autoplay)
        kin = self.of_the_same_deal(session.save).values()
        was_helped = any(save.has_had_help for save in kin)
        session.update(winnable=_is_winnable(start), coached=was_helped)
        return session

    def of_the_same_deal(self, game: Save) -> dict[str, Save]:
        """Under any rules that deal these cards alike, deleted and shared games too."""
        saves, cards = self._shelf.saves().items(), cards_of(game)
        return {
            id: save
            for id, save in saves
            if save.deal == game.deal and cards_of(save) == cards and not save.puzzle
        }

    def next_dealt(self, rules: Rules) -> Session:
        number = next_deal(rules, self._settings["deals"], self._shelf.saves().values())
        return self.of(Start(rules, number), Origin.DEALT)

    def daily(self, day: date) -> Session:
        session = self.of(Start(CLASSIC, daily_deal(day)), Origin.DAILY, day.isoformat())
        session.update(day=day.isoformat(), winnable=True)
        return session

    def puzzle(self, name: str, start: Start) -> Session:
        if not (session := self.latest(lambda save: save.puzzle == name)):
            session = Session.dealt(start, Origin.PUZZLE, None)
            session.update(puzzle=name, winnable=True)
        return session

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
            session = self.latest(lambda save: save.link == link.key and not save.result)
            session = session or self.next_dealt(link.rules or CLASSIC)
        elif not (end and (link.has_moves or end.notes)):
            session = self.of(start, Origin.CHOSEN if start.deal else Origin.BOARD)
        elif not (session := self.latest(lambda save: save.link == link.key and not save.pruned)):
            session = Session.from_moves(start, end, link.at)
            session.update(winnable=_is_winnable(start))
        session.update(link=session.save.link or link.key)
        return session


def cards_of(save: Save) -> tuple[object, ...]:
    """Equal for games that begin from the same cards, laid out alike."""
    rules = save.rules
    return save.deal, save.board, rules.columns, rules.depth, rules.aces_start_home


def _is_winnable(start: Start) -> bool:
    return start.deal in winnable_deals(start.rules.plain.id)
