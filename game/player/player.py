"""A player: the game on the table, and how it gives way to another."""

from datetime import date

from game.engine.lines import Node
from game.engine.rules import CLASSIC, Rules
from game.engine.starts import Start
from game.player.autosave import Autosave
from game.player.dealer import first_deal
from game.player.games import Games
from game.player.news import Happening, News, WayBack
from game.player.session import Session
from game.player.sharing.links import Link
from game.player.storage.format import Origin, Save
from game.player.storage.merging import merge
from game.player.storage.settings import Settings
from game.player.storage.shelf import Shelf
from game.player.storage.store import Store

_DEALT_ORIGINS = (Origin.DEALT, Origin.CHOSEN, Origin.DAILY)


class Player:
    """A command changes the session and says what happened; `save` then writes what changed."""

    def __init__(self, store: Store, embedded: Link | None = None) -> None:
        self.store, self.embedded = store, embedded
        self.settings = Settings(store)
        self.shelf = Shelf(store, f"embed:{embedded.key}:" if embedded else "")
        self.way_back: WayBack | None = None
        self._link = embedded  # the last one opened
        self._autosave = Autosave(store, self.shelf)
        self._games = Games(self.shelf, self.settings, self._autosave)
        self._deleted: dict[str, Save] = {}  # whole, where full storage let their moves go

    @property
    def session(self) -> Session:
        return self._autosave.session

    @property
    def is_behind(self) -> bool:
        return self._autosave.is_behind

    def save(self) -> None:
        self._autosave.save()

    def catch_up(self) -> None:
        self._autosave.catch_up()

    def arrive(self, link: Link, tab_game: str = "") -> News | None:
        """Lay the first table: the link's game, this tab's, the last one played, or a first."""
        ids = (self.shelf.find(id) for id in (tab_game, self._autosave.last_played) if id)
        own = next(filter(None, (self._games.by_id(id) for id in ids if id)), None)
        if own and own.save.is_deleted:
            own = None
        if own is None and not link.rules:
            own = self._games.latest(lambda save: save.touched and not save.result)
        if own and (self.embedded or not link.rules):
            self._autosave.take(own)
            return self._away_from_post()
        if own:
            self._autosave.take(own, remember=False)
            if own.id == tab_game and own.save.link == link.key and link.is_plain:
                return None  # a reload
            return self.open_link(link)
        if link.rules:
            self._autosave.take(self._games.linked(link))
            return self._link_news(link, None)
        self._autosave.take(self._games.fresh(Start(CLASSIC, first_deal(CLASSIC)), Origin.DEALT))
        return None

    def new_game(self) -> News | None:
        """Give the game up and deal another."""
        old, was_unfinished = self.session, not self.session.save.result
        old.give_up()
        news = self._switch(self._games.next_dealt(old.save.rules))
        if was_unfinished and old.save.result:
            self.way_back = WayBack(old.id, gave_up=old.save.gave_up)
        # Through deals that were only looked at, the offer to take the loss back stays.
        is_latest = old.save.is_only_looked_at or (was_unfinished and old.save.result)
        if is_latest and self.way_back and self.way_back.gave_up:
            return News(Happening.GIVEN_UP, self.way_back)
        return news

    def choose(self, rules: Rules) -> News | None:
        """Go to a solitaire: to its game that was set aside, or else to a new one."""

        def is_waiting(save: Save) -> bool:
            return save.game == rules.id and not save.result and save.origin in _DEALT_ORIGINS

        if is_waiting(self.session.save):
            return None
        return self._switch(self._games.latest(is_waiting) or self._games.next_dealt(rules))

    def begin(self, start: Start) -> News | None:
        """A deal by its number, or a board."""
        session = self._games.fresh(start, Origin.CHOSEN if start.deal else Origin.BOARD)
        session.update(touched=not start.deal)  # entering a board was work
        return self._switch(session)

    def deal_of_the_day(self, day: date) -> News | None:
        return self._switch(self._games.daily(day))

    def open_puzzle(self, name: str, start: Start) -> News | None:
        return self._switch(self._games.puzzle(name, start))

    def leave_puzzles(self) -> News | None:
        """Back to the game that was set aside last, or else to a new one."""
        waiting = self._games.latest(lambda save: not save.result and save.origin in _DEALT_ORIGINS)
        return self._switch(waiting or self._games.next_dealt(CLASSIC))

    def open_link(self, link: Link) -> News | None:
        return self._link_news(link, self._switch(self._games.linked(link)))

    def open_game(self, id: str) -> News | None:
        session = self._games.by_id(id)
        return self._switch(session) if session else News(Happening.GONE)

    def restart(self) -> News | None:
        """Go back to the shared position, from there to the start. An embed stays at the first."""
        session, shared = self.session, self.shared_place
        is_behind_the_player = shared in session.node.path()[:-1]
        if shared and shared is not session.first and (self.embedded or is_behind_the_player):
            return self._jump(shared, Happening.BACK_AT_SHARED)
        return self._jump(session.first, Happening.RESTARTED)

    def take_line(self, end: Node) -> News | None:
        """Lay another line: the player's own where it left off, a suggested one where it begins."""
        place = end
        while not place.is_own and place.parent and place not in self.session.line:
            place = place.parent
        return self._jump(place, Happening.ANOTHER_LINE, end)

    def go_back(self, way: WayBack) -> News | None:
        self.way_back = None
        if way.deleted:
            self._autosave.amend(way.game, lambda save: self._restored(way, save))
        if not way.was_on_table:
            return None
        if not (session := self._games.by_id(self.shelf.find(way.game) or way.game)):
            return News(Happening.GONE)
        self._switch(session)
        session.update(deleted=session.save.restored.deleted)
        if way.gave_up == session.save.gave_up:
            session.take_up()
        if way.line is not None:
            end = session.find(way.line)
            session.go_to(end.path()[min(way.cursor, end.depth)], end)
        return None

    def delete(self, id: str) -> News | None:
        was_on_table, now = id == self.session.id, self.shelf.next_order()
        save = self._autosave.amend(
            id, lambda s: s._replace(deleted=s.restored.deleted + 1, deleted_at=now)
        )
        if save is None:
            return News(Happening.GONE)
        if was_on_table:
            self._switch(self._games.next_dealt(save.rules))
        if not self.shelf.is_written(id):  # storage is full, and the player is making room
            self._deleted[id] = save
            self.shelf.put(id, save.without_moves)
        self.way_back = WayBack(id, deleted=save.deleted, was_on_table=was_on_table)
        return News(Happening.DELETED, self.way_back)

    def reset_statistics(self) -> None:
        """Take every finished game out of the count. Nothing is deleted."""
        self.save()
        for id, save in self.shelf.saves().items():
            if save.counted and save.result and not save.is_reset:
                self._autosave.amend(id, lambda save: save._replace(reset=save.standing))

    def _restored(self, way: WayBack, save: Save) -> Save:
        if whole := self._deleted.pop(way.game, None):
            save = merge(save, whole)
        return save.restored if save.deleted == way.deleted else save

    def _jump(self, node: Node, happening: Happening, end: Node | None = None) -> News | None:
        session = self.session
        if node is session.node and end in (None, session.line[-1]):
            return None
        line = tuple(step.word for step in session.line[1:])
        self.way_back = WayBack(session.id, line, session.cursor)
        session.go_to(node, end)
        return News(happening, self.way_back)

    @property
    def shared_place(self) -> Node | None:
        """The position that the last link showed, if its game is on the table."""
        link, session = self._link, self.session
        if not (link and link.start and session.save.link == link.key):
            return None
        return session.find(link.words[: link.at]) if link.has_moves else session.first

    def _away_from_post(self) -> News | None:
        """In an embed, the way back to the posted game while another is on the table."""
        post = self.embedded
        if post and post.start and self.session.save.link != post.key:
            posted = self._games.latest(lambda save: save.link == post.key)
            return News(Happening.AWAY_FROM_POST, WayBack(posted.id)) if posted else None
        return None

    def _link_news(self, link: Link, news: News | None) -> News | None:
        self._link, session = link, self.session
        if link.carried:
            there = Session(*link.carried)
            words = tuple(node.word for node in there.line[1:])
            if session.find(words[: there.cursor]) is not session.node:
                return News(Happening.CARRIED_APART, WayBack(session.id, words, there.cursor))
            return News(Happening.CARRIED, news.way_back if news else None)
        if link.rival and link.rival in session.save.rival.split():
            happening = Happening.ANSWERED if session.save.result else Happening.CHALLENGED
            return News(happening, news.way_back if news else None)
        if (shared := self.shared_place) and shared is not session.node:
            self.way_back = self.way_back if news else None
            line = tuple(link.words)
            return News(Happening.RESUMED, WayBack(session.id, line, shared.depth))
        return news

    def _switch(self, session: Session) -> News | None:
        old = self.session
        if session is old:
            self._autosave.remember()
            return None
        old.update()
        self.save()
        self._autosave.take(session)
        self.shelf.prune(session.id, old.id)
        if old.save.is_only_looked_at or old.save.puzzle:
            return self._away_from_post()  # and the way back to the game before it stays
        self.way_back = WayBack(old.id)
        return News(Happening.SET_ASIDE, self.way_back) if not old.save.result else None
