"""A player: the game on the table, and how it gives way to another."""

from dataclasses import replace
from datetime import date

from game.engine.history import Game
from game.engine.rules import CLASSIC
from game.player.dealer import first_deal, next_deal
from game.player.links import Link
from game.player.session import Session
from game.player.storage.settings import Settings
from game.player.storage.shelf import Shelf
from game.player.storage.store import Store
from game.solver.catalogue import daily_deal, winnable_deals


class Player:
    session: Session

    def __init__(self, store: Store, embedded: Link | None = None) -> None:
        self.store, self.embedded = store, embedded
        self.settings = Settings(store)
        self.shelf = Shelf(store, f"embed:{embedded.key}:" if embedded else "")
        self._current = self.shelf.room + "current"

    def arrive(self, link: Link, tab_game: str = "") -> None:
        """Lay the first table: the link's game, this tab's, the last one played, or a first."""
        if link.rules and not self.embedded:
            own = self.shelf.open(tab_game)
            self._take(own if own and own.save.link == link.key else self._linked(link))
            return
        for id in dict.fromkeys((tab_game, self.store.get(self._current))):
            if id and (session := self.shelf.open(id)):
                self._take(session)
                return
        if link.rules:
            self._take(self._linked(link))
        else:
            self._take(self._deal(CLASSIC.id, first_deal(CLASSIC.id), "dealt"))

    def save(self) -> None:
        self.shelf.put(self.session)
        if self.store.get(self._current) != self.session.id:
            self.store.put(self._current, self.session.id)

    def catch_up(self) -> bool:
        """Follow what another tab has done to this game. False if there was nothing."""
        if not self.shelf.changed_elsewhere(self.session):
            return False
        if session := self.shelf.open(self.session.id):
            self.session = session
        return session is not None

    def new_game(self) -> None:
        """Give the game up and deal another."""
        self.session.give_up()
        self._switch(self._next(self.session.save.game))
        self.shelf.prune(keep=self.session.id)

    def choose(self, game: str) -> None:
        """Go to another solitaire: to the game of it that was set aside, or else to a new one."""
        if game != self.session.save.game:
            last = self.shelf.latest("game", game)
            waiting = last and not last.save.result and last.save.origin != "moves"
            self._switch(last if last and waiting else self._next(game))

    def deal_number(self, game: str, number: int) -> None:
        self._switch(self._deal(game, number, "chosen"))

    def deal_of_the_day(self, day: date) -> None:
        if not (session := self.shelf.latest("day", day.isoformat())):
            session = self._deal(CLASSIC.id, daily_deal(day), "daily")
            session.save.day, session.save.winnable = day.isoformat(), True
        self._switch(session)

    def open_link(self, link: Link) -> None:
        self._switch(self._linked(link))

    def open_game(self, id: str) -> bool:
        """Take a game from the shelf. False if its moves are gone."""
        if session := self.shelf.open(id):
            self._switch(session)
        return session is not None

    def restart(self) -> None:
        posted = self.embedded.game if self.embedded else None
        if posted and posted.moves:
            self.session.restart_from(_copy(posted))
        else:
            self.session.restart()

    @property
    def can_bring_back(self) -> bool:
        return bool(self.session.save.earlier or self.session.save.replaced)

    def bring_back(self) -> bool:
        """Return to what a restart or another game replaced."""
        if self.session.save.earlier:
            self.session.swap_lines()
        elif self.open_game(self.session.save.replaced):
            self.session.reopen()
        else:
            return False
        return True

    def reset_statistics(self) -> None:
        """Forget the finished games. Unfinished ones stay, and count again from their next move."""
        for id, save in self.shelf.saves().items():
            if id != self.session.id:
                self.shelf.rewrite(id, None if save.result else replace(save, counted=False))
        save = self.session.save
        if save.result == "won":
            save.origin, save.day = "moves", ""
        save.counted, save.result, save.ended = False, "", 0
        self.session.watch(True)
        self.save()

    def _linked(self, link: Link) -> Session:
        known = self.shelf.latest("link", link.key)
        if known and (link.game or not known.save.result):
            return known
        if link.game is None:
            session = self._next((link.rules or CLASSIC).id)
        elif link.game.moves:
            session = Session.from_moves(_copy(link.game))
            session.save.winnable = link.game.deal in winnable_deals(link.game.rules.id)
        else:
            session = self._deal(link.game.rules.id, link.game.deal, "chosen")
        session.save.link = link.key
        return session

    def _next(self, game: str) -> Session:
        saves = self.shelf.saves(containing=f'"{game}"').values()
        return self._deal(game, next_deal(game, self.settings["deals"], saves), "dealt")

    def _deal(self, game: str, number: int, origin: str) -> Session:
        session = Session.dealt(Game(game, number), origin, self.settings.autoplay)
        session.save.winnable = number in winnable_deals(game)
        return session

    def _switch(self, session: Session) -> None:
        if session.id == self.session.id:
            return
        self.save()
        session.save.replaced = self.session.id
        self._take(session)

    def _take(self, session: Session) -> None:
        self.session = session
        self.save()


def _copy(game: Game) -> Game:
    twin = Game(game.rules.id, game.deal)
    for move in game.moves:
        twin.play(move)
    twin.seek(game.cursor)
    return twin
