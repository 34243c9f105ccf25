"""A player: the game on the table, and how it gives way to another."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from game.engine.lines import Node
from game.engine.rules import CLASSIC, Rules
from game.engine.starts import Start
from game.player.dealer import first_deal, next_deal
from game.player.links import Link
from game.player.news import Happening, News, WayBack
from game.player.rivals import write_rival
from game.player.session import Session, new_id
from game.player.storage.format import Damaged, Origin, Save
from game.player.storage.merging import all_words, merge
from game.player.storage.settings import Settings
from game.player.storage.shelf import Shelf
from game.player.storage.store import Store
from game.solver.catalogue import daily_deal, winnable_deals

_DEALT_ORIGINS = (Origin.DEALT, Origin.CHOSEN, Origin.DAILY)


class Player:
    """A command changes the session and says what happened; `save` then writes what changed."""

    session: Session

    def __init__(self, store: Store, embedded: Link | None = None) -> None:
        self.store, self.embedded = store, embedded
        self.settings = Settings(store)
        self.shelf = Shelf(store, f"embed:{embedded.key}:" if embedded else "")
        self.way_back: WayBack | None = None
        self._link = embedded  # the last one opened
        self._current = self.shelf.prefix + "current"
        self._stored: Save | None = None  # as this tab last read or wrote it
        self._own_then: Save | None = None  # the session's own save at that time
        self._deleted: dict[str, Save] = {}  # whole, where full storage let their moves go
        self._may_answer = False  # another tab's write, once for each change made here

    def arrive(self, link: Link, tab_game: str = "") -> News | None:
        """Lay the first table: the link's game, this tab's, the last one played, or a first."""
        ids = (self.shelf.find(id) for id in (tab_game, self.store.get(self._current)) if id)
        own = next(filter(None, (self._open(id) for id in ids if id)), None)
        if own and own.save.is_deleted:
            own = None
        if own is None and not link.rules:
            own = self._latest(lambda save: save.touched and not save.result)
        if own and (self.embedded or not link.rules):
            self._take(own)
            return self._away_from_post()
        if own:
            self._take(own, remember=False)
            if own.id == tab_game and own.save.link == link.key and link.is_plain:
                return None  # a reload
            return self.open_link(link)
        if link.rules:
            self._take(self._linked(link))
            return self._link_news(link, None)
        self._take(self._deal(Start(CLASSIC, first_deal(CLASSIC)), Origin.DEALT))
        return None

    def save(self) -> None:
        """Write the game if it has changed, with whatever another tab has added to it."""
        session = self.session
        stored = self.shelf.get(session.id)
        if session.save == self._own_then and stored and self.shelf.is_saving:
            return
        if stored is None and self.shelf.is_foreign(session.id):
            session.note(aliases=f"{session.save.aliases} {session.id}".strip())
            session.id = new_id()
        self._absorb(stored)
        save = session.save
        if stored and save.standing != stored.standing:
            self.shelf.saves()  # so that the next order is above theirs
        if not stored or (save.standing, save.played) != (stored.standing, stored.played):
            session.note(order=self.shelf.next_order())
        self._may_answer = True
        self._write()
        self._remember()

    @property
    def is_behind(self) -> bool:
        """Whether the stored game has changed since this tab read or wrote it."""
        return self.shelf.get(self.session.id) not in (None, self._stored)

    def catch_up(self) -> None:
        """Follow what another tab, or an import, has done to this game."""
        stored = self.shelf.get(self.session.id)
        if stored and self._absorb(stored):
            self._own_then = self.session.save
            # If both tabs wrote at once, theirs lacks what this one did.
            ours = self.session.save._replace(seconds=stored.seconds)
            if self._may_answer and ours.shared_part != stored.shared_part and not stored.pruned:
                self._may_answer = False
                self._write()

    def new_game(self) -> News | None:
        """Give the game up and deal another."""
        old, was_unfinished = self.session, not self.session.save.result
        old.give_up()
        news = self._switch(self._next(old.save.rules))
        if was_unfinished and old.save.result:
            self.way_back = WayBack(old.id, gave_up=old.save.gave_up)
            return News(Happening.GIVEN_UP, self.way_back)
        return news

    def choose(self, rules: Rules) -> News | None:
        """Go to a solitaire: to its game that was set aside, or else to a new one."""

        def is_waiting(save: Save) -> bool:
            return save.game == rules.id and not save.result and save.origin in _DEALT_ORIGINS

        if is_waiting(self.session.save):
            return None
        return self._switch(self._latest(is_waiting) or self._next(rules))

    def begin(self, start: Start) -> News | None:
        """A deal by its number, or a board."""
        session = self._deal(start, Origin.CHOSEN if start.deal else Origin.BOARD)
        session.note(touched=not start.deal)  # entering a board was work
        return self._switch(session)

    def deal_of_the_day(self, day: date) -> News | None:
        return self._switch(self._daily(day))

    def open_puzzle(self, name: str, start: Start) -> News | None:
        return self._switch(self._puzzle(name, start))

    def leave_puzzles(self) -> News | None:
        """Back to the game that was set aside last, or else to a new one."""
        waiting = self._latest(lambda save: not save.result and save.origin in _DEALT_ORIGINS)
        return self._switch(waiting or self._next(CLASSIC))

    def open_link(self, link: Link) -> News | None:
        return self._link_news(link, self._switch(self._linked(link)))

    def open_game(self, id: str) -> News | None:
        session = self._open(id)
        return self._switch(session) if session else News(Happening.GONE)

    def restart(self) -> News | None:
        """Go back to the shared position, from there to the start. An embed stays at the first."""
        session, shared = self.session, self._shared_place()
        if shared and shared.depth and (self.embedded or shared in session.node.path()[:-1]):
            return self._jump(shared, Happening.BACK_AT_SHARED)
        return self._jump(session.line[session.stops[0]], Happening.RESTARTED)

    def take_line(self, end: Node) -> News | None:
        """Lay another line: the player's own where it left off, a suggested one where it begins."""
        place = end
        while not place.is_own and place.parent and place not in self.session.line:
            place = place.parent
        return self._jump(place, Happening.ANOTHER_LINE, end)

    def go_back(self, way: WayBack) -> News | None:
        self.way_back = None
        if way.deleted:
            self._amend(way.game, lambda save: self._restored(way, save))
        if not way.was_on_table:
            return None
        if not (session := self._open(self.shelf.find(way.game) or way.game)):
            return News(Happening.GONE)
        self._switch(session)
        session.note(deleted=session.save.restored.deleted)
        if way.gave_up == session.save.gave_up:
            session.take_up()
        if way.line is not None:
            end = session.find(way.line)
            session.go_to(end.path()[min(way.cursor, end.depth)], end)
        return None

    def delete(self, id: str) -> News | None:
        was_on_table, now = id == self.session.id, self.shelf.next_order()
        save = self._amend(id, lambda s: s._replace(deleted=s.restored.deleted + 1, deleted_at=now))
        if save is None:
            return News(Happening.GONE)
        if was_on_table:
            self._switch(self._next(save.rules))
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
                self._amend(id, lambda save: save._replace(reset=save.standing))

    def _restored(self, way: WayBack, save: Save) -> Save:
        if whole := self._deleted.pop(way.game, None):
            save = merge(save, whole)
        return save.restored if save.deleted == way.deleted else save

    def _amend(self, id: str, change: Callable[[Save], Save]) -> Save | None:
        """Change a game on the shelf, and on the table if it lies there."""
        if id == self.session.id:
            self.save()
        if save := self.shelf.get(id):
            self.shelf.put(id, save := change(save))
        if id == self.session.id:
            self.catch_up()
        return save

    def _jump(self, node: Node, happening: Happening, end: Node | None = None) -> News | None:
        session = self.session
        if node is session.node and end in (None, session.line[-1]):
            return None
        line = tuple(step.word for step in session.line[1:])
        self.way_back = WayBack(session.id, line, session.cursor)
        session.go_to(node, end)
        return News(happening, self.way_back)

    @property
    def posted_place(self) -> Node | None:
        """The position that the last link showed, if its game is on the table."""
        link, session = self._link, self.session
        if link and link.start and session.save.link == link.key:
            return self._shared_place() or session.line[session.stops[0]]
        return None

    def _shared_place(self) -> Node | None:
        link, save = self._link, self.session.save
        if not (link and link.start and save.link == link.key):
            return None
        return self.session.find(link.words[: link.at]) if link.has_moves else None

    def _away_from_post(self) -> News | None:
        """In an embed, the way back to the posted game while another is on the table."""
        post = self.embedded
        if post and post.start and self.session.save.link != post.key:
            posted = self._latest(lambda save: save.link == post.key)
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
        if (shared := self.posted_place) and shared is not session.node:
            self.way_back = self.way_back if news else None
            line = tuple(link.words)
            return News(Happening.RESUMED, WayBack(session.id, line, shared.depth))
        return news

    def _linked(self, link: Link) -> Session:
        if link.carried and (session := self._receive(*link.carried)):
            return session
        if link.puzzle and link.start:
            return self._puzzle(link.puzzle, link.start)
        if link.day:
            session = self._daily(link.day)
        elif link.rival and (played := self._latest(lambda s: s.counted and s.start == link.start)):
            session = played  # a friend answers the player's own result
        elif known := self._latest(
            lambda save: save.link == link.key and bool(link.start or not save.result)
        ):
            return known
        else:
            session = self._first_opened(link)
            session.note(link=link.key)
        if link.rival and not (session.save.counted and link.rival == write_rival(session)):
            session.note(rival=all_words(session.save.rival, link.rival))
        return session

    def _first_opened(self, link: Link) -> Session:
        if link.start is None:
            return self._next(link.rules or CLASSIC)
        if link.end and (link.has_moves or link.end.notes):
            session = Session.from_moves(link.start, link.end, link.at)
            session.note(winnable=_is_winnable(link.start))
            return session
        return self._deal(link.start, Origin.CHOSEN if link.start.deal else Origin.BOARD)

    def _receive(self, id: str, theirs: Save) -> Session | None:
        """A game from the player's other device."""
        id = self.shelf.find(id) or id
        with suppress(Damaged):
            if not self.shelf.is_foreign(id):
                mine = self.shelf.get(id)
                save = merge(mine, theirs) if mine else theirs
                self.shelf.put(id, save.restored)
        if self._stored and id == self.session.id:
            self.catch_up()
        return self._open(id)

    def _daily(self, day: date) -> Session:
        """Each device may have begun its own game of the day. A won one comes first."""
        session = self._latest(lambda save: save.day == day.isoformat() and save.won)
        if not (session := session or self._latest(lambda save: save.day == day.isoformat())):
            session = self._deal(Start(CLASSIC, daily_deal(day)), Origin.DAILY)
            session.note(day=day.isoformat(), winnable=True)
        return session

    def _puzzle(self, name: str, start: Start) -> Session:
        if not (session := self._latest(lambda save: save.puzzle == name)):
            session = Session.dealt(start, Origin.PUZZLE, None)
            session.note(puzzle=name, winnable=True)
        return session

    def _next(self, rules: Rules) -> Session:
        number = next_deal(rules, self.settings["deals"], self.shelf.saves().values())
        return self._deal(Start(rules, number), Origin.DEALT)

    def _deal(self, start: Start, origin: Origin) -> Session:
        session = Session.dealt(start, origin, self.settings.autoplay)
        session.note(winnable=_is_winnable(start))
        return session

    def _latest(self, is_wanted: Callable[[Save], bool]) -> Session | None:
        """The game last played of those wanted; one only looked at comes after all others."""
        found = [
            (save.touched, save.order, id)
            for id, save in self.shelf.saves().items()
            if not (save.pruned or save.is_deleted) and is_wanted(save)
        ]
        return self._open(max(found)[-1]) if found else None

    def _open(self, id: str) -> Session | None:
        if self._stored and id == self.session.id:
            return self.session
        if (save := self.shelf.get(id)) is None or save.pruned:
            return None
        try:
            return Session(id, save)
        except Damaged:
            self.shelf.set_aside(id)
            return None

    def _switch(self, session: Session) -> News | None:
        old = self.session
        if session is old:
            self._remember()
            return None
        old.note()
        self.save()
        self._take(session)
        self.shelf.prune(session.id, old.id)
        if old.save.is_only_looked_at or old.save.puzzle:
            return self._away_from_post()  # and the way back to the game before it stays
        self.way_back = WayBack(old.id)
        return News(Happening.SET_ASIDE, self.way_back) if not old.save.result else None

    def _take(self, session: Session, remember: bool = True) -> None:
        self.session, self._may_answer = session, False
        self._own_then = self._stored = self.shelf.get(session.id)
        self.save()
        if remember:
            self._remember()

    def _remember(self) -> None:
        """`current` never names a game that storage had no room for."""
        id = self.session.id
        if self.shelf.is_saving and self.store.get(self._current) != id:
            self.store.write(self._current, id)

    def _absorb(self, stored: Save | None) -> bool:
        if stored is None or stored == self._stored:
            return False
        self._stored = stored
        try:
            self.session.absorb(stored)
        except Damaged:
            self.shelf.set_aside(self.session.id)
        return True

    def _write(self) -> None:
        self._own_then = self._stored = self.session.save
        self.shelf.put(self.session.id, self.session.save)


def _is_winnable(start: Start) -> bool:
    return start.deal in winnable_deals(start.rules.plain.id)
