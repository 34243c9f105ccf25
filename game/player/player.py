"""A player has one game on the table, and each method here lays another or changes its place."""

from datetime import date

from game.engine.lines import Node
from game.engine.rules import CLASSIC, Rules
from game.engine.starts import Start
from game.player.autosave import Autosave
from game.player.dealer import first_deal
from game.player.games import Games, cards_of
from game.player.news import Happening, News, WayBack
from game.player.session import Session
from game.player.sharing.links import Link
from game.player.storage.arrivals import places_for, received
from game.player.storage.format import Damaged, Origin, Save
from game.player.storage.settings import Settings
from game.player.storage.shelf import Shelf
from game.player.storage.store import Store

_NEWSWORTHY = ("lines", "notes", "result")  # what a carried game can bring


class Player:
    """Most methods change the session and say what happened; `save` then writes what changed."""

    is_guest = False  # a guest plays in somebody's page, and has nothing of their own at stake

    def __init__(self, store: Store, prefix: str = "") -> None:
        """`prefix` starts the key of every game, to keep a guest's games apart."""
        self.store, self.settings, self.shelf = store, Settings(store), Shelf(store, prefix)
        self.way_back: WayBack | None = None  # to where the player was; it changes no result
        self.autosave = Autosave(store, self.shelf)
        self._games = Games(self.shelf, self.settings, self.autosave)
        self._link, self._linked_game = Link(), ""  # the last link opened, and its game's id
        self._loss: WayBack | None = None  # the last one, while no other game has been played

    @property
    def session(self) -> Session:
        return self.autosave.session

    def save(self) -> None:
        self.autosave.save()

    def catch_up(self) -> None:
        self.autosave.catch_up()

    def arrive(self, link: Link, tab_game: str = "") -> News | None:
        """Lay the first table: the link's game, this tab's, the last one played, or a first."""
        own = self._own_game(tab_game)
        if own is None and (link.carried or not link.rules):
            own = self._games.latest(lambda s: s.is_a_game and s.touched and not s.result)
        if own is None and link.rules and not link.carried:
            self.autosave.take(self._games.linked(link))
            return self._link_news(link, None)
        own = own or self._games.of(Start(CLASSIC, first_deal(CLASSIC)), Origin.DEALT)
        self.autosave.take(own, remember=not link.rules)
        if own.id == tab_game and _opens(link, own.save):  # a reload
            self._link, self._linked_game = link, own.id
            return None
        return self.open_link(link) if link.rules else None

    def _own_game(self, tab_game: str) -> Session | None:
        """Open this tab's game, or else the last one played in any tab."""
        sessions = (self._games.by_id(id) for id in (tab_game, self.autosave.last_played) if id)
        return next((s for s in sessions if s and s.save.is_a_game and not s.save.is_deleted), None)

    def new_game(self) -> News | None:
        """Give the game up and deal another."""
        old = self.session
        is_lost = old.give_up()
        news = self._switch(self._games.next_dealt(old.save.rules))
        if is_lost:
            self._loss = WayBack(old.id, gave_up=old.save.gave_up)
        return News(Happening.GIVEN_UP, self._loss) if self._loss else news

    def choose(self, rules: Rules) -> News | None:
        """Go to a solitaire: to its game that was set aside, or else to a new one."""
        save = self.session.save
        if save.game == rules.id and save.deal and save.is_under_way:
            return None
        return self._switch(self._games.waiting(rules) or self._games.next_dealt(rules))

    def deal_another(self, rules: Rules) -> News | None:
        """Set the game aside for a new deal."""
        return self._switch(self._games.next_dealt(rules))

    def begin(self, start: Start) -> News | None:
        """Lay a deal by its number, or a board. One that was played before opens as it was left."""
        session = self._games.of(start, Origin.CHOSEN if start.deal else Origin.BOARD)
        if start.board:  # entering it was work
            session.update(touched=True, deleted=session.save.restored.deleted)
        was_played, news = session.save.counted, self._switch(session)
        return News(Happening.PLAYED_BEFORE, news and news.way_back) if was_played else news

    def deal_of_the_day(self, day: date) -> News | None:
        return self._switch(self._games.daily(day))

    def open_link(self, link: Link) -> News | None:
        if link.carried:
            return self._receive(*link.carried)
        return self._link_news(link, self._switch(self._games.linked(link)))

    def open_game(self, id: str) -> News | None:
        session = self._games.by_id(id)
        return self._switch(session) if session else News(Happening.GONE)

    def restart(self) -> News | None:
        """Go back to the shared position, and from there to the start."""
        session, shared = self.session, self.shared_place
        if shared and shared is not session.first and shared in session.node.path()[:-1]:
            return self._jump(shared, Happening.BACK_AT_SHARED, self.shared_end)
        return self._jump(session.first, Happening.RESTARTED)

    def take_line(self, end: Node) -> News | None:
        """Lay another line: the player's own where it left off, a suggested one where it begins."""
        node = end
        while not node.is_own and node.parent and node not in self.session.line:
            node = node.parent
        return self._jump(node, Happening.ANOTHER_LINE, end)

    def go_back(self, way: WayBack) -> News | None:
        if way.deleted and (save := self.shelf.get(way.game)) and save.deleted == way.deleted:
            way = way._replace(game=self.restore(way.game))
        if not way.was_on_table:
            return None
        session = self._games.by_id(way.game)
        if not session or session.save.is_deleted:
            return News(Happening.GONE)
        self.way_back = self._loss = None
        self._switch(session)
        if way.gave_up == session.save.gave_up:
            session.take_up()
        if way.line is not None:
            end = session.find(way.line.split())
            session.jump(end.path()[min(way.cursor, end.depth)], end)
        return None

    def restore(self, id: str) -> str:
        """Bring a deleted game back, and give its id.

        An earlier release may have begun its deal again since. Then the two become one game.
        """
        self.save()
        if save := self.shelf.get(id):
            later = self.shelf.get(later_id := self.shelf.id_for(save))
            if later and later_id != id and later.order > save.deleted_at and not later.is_deleted:
                self.shelf.join(later_id, id, save.restored)
                self.catch_up()
                return later_id
        self.autosave.amend(id, lambda save: save.restored)
        return id

    def delete(self, id: str) -> News | None:
        was_on_table, now = id == self.session.id, self.shelf.next_order()
        save = self.autosave.amend(
            id, lambda s: s._replace(deleted=s.deleted.turned(True), deleted_at=now)
        )
        if save is None:
            return News(Happening.GONE)
        if was_on_table:
            self._switch(self._games.next_dealt(save.rules))
        if self.way_back and self.way_back.game == id:
            self.way_back = None
        self._loss = None
        return News(Happening.DELETED, WayBack(id, deleted=save.deleted, was_on_table=was_on_table))

    def reset_statistics(self) -> None:
        """Take every finished game out of the count. Nothing is deleted."""
        self.save()
        for id, save in self.shelf.saves().items():
            if save.counted and save.result and not save.is_reset:
                self.autosave.amend(id, lambda save: save._replace(reset=save.stage))

    def mark_helped(self, is_about_the_future: bool) -> None:
        """Mark the game and its deal. A hint assists at once; a review, once it is played on."""
        session = self.session
        before = session.save
        session.mark_assisted() if is_about_the_future else session.mark_coached()
        if (session.save.assisted, session.save.coached) != (before.assisted, before.coached):
            self.save()
            self.mark_deal_coached(before)

    def spread_help(self) -> None:
        """Mark the deals of games that have arrived from elsewhere with help."""
        self.mark_deal_coached(*(s for s in self.shelf.saves().values() if s.has_had_help))

    def mark_deal_coached(self, *games: Save) -> None:
        """Make playing on count as assisted in every game of these games' cards."""
        helped = {cards_of(game) for game in games if game.is_a_game}
        for id, save in self.shelf.saves().items():
            if save.is_own and not (save.won or save.has_had_help) and cards_of(save) in helped:
                self.autosave.amend(id, lambda save: save._replace(coached=True))

    @property
    def shared_place(self) -> Node | None:
        """The position that the last link showed, if its game is on the table."""
        link, session = self._link, self.session
        if session.id != self._linked_game:
            return None
        return session.find(link.words[: link.at]) if link.has_moves else session.first

    @property
    def shared_end(self) -> Node | None:
        """The end of that link's own line, if it goes on past the position."""
        link = self._link
        is_going_on = self.shared_place and link.end and link.at < link.end.depth
        return self.session.find(link.words) if is_going_on else None

    def _link_news(self, link: Link, news: News | None) -> News | None:
        session = self.session
        self._link, self._linked_game = link, session.id
        if link.rival and link.rival in session.save.rival.split():
            from game.player.sharing.rivals import Rival  # most visits never need it

            happening = Happening.ANSWERED if session.save.result else Happening.CHALLENGED
            return News(happening, news and news.way_back, Rival.from_word(link.rival).name)
        shared = self.shared_place
        if link.start and shared and shared is not session.node and not session.save.result:
            return News(Happening.RESUMED, WayBack(session.id, " ".join(link.words), shared.depth))
        return news

    def _receive(self, their_id: str, theirs: Save) -> News | None:
        """Merge in a game from the player's other device, and lay it."""
        self.save()
        id = places_for(self.shelf.saves(), {their_id: theirs})[their_id]
        mine = self.shelf.get(id)
        try:
            save = received(id, mine, their_id, theirs.restored)
        except Damaged:  # another game has its id
            return News(Happening.GONE)
        if self.shelf.is_foreign(id):
            return News(Happening.GONE)
        self.shelf.put(id, save)
        if save.is_deleted:
            return News(Happening.CARRIED_DELETED, WayBack(id, deleted=save.deleted))
        self.catch_up()
        self.spread_help()
        news, session, there = self.open_game(id), self.session, Session(their_id, theirs)
        words = there.line[-1].words()
        their_node = session.find(words[: there.cursor])
        if mine and (mine.is_only_looked_at or (theirs.won and not mine.won)):
            session.jump(their_node, session.find(words))
        if their_node not in session.node.path():
            return News(Happening.CARRIED_APART, WayBack(id, " ".join(words), there.cursor))
        is_new = not mine or any(getattr(mine, n) != getattr(save, n) for n in _NEWSWORTHY)
        happening = Happening.CARRIED if is_new else Happening.CARRIED_AGAIN
        return News(happening, news and news.way_back)

    def _jump(self, node: Node, happening: Happening, end: Node | None = None) -> News | None:
        session = self.session
        if node is session.node and end in (None, session.line[-1]):
            return None
        self.way_back = way_to(session)
        session.jump(node, end)
        return News(happening, self.way_back)

    def _switch(self, session: Session) -> News | None:
        old = self.session
        if session is old:
            self.autosave.remember()
            return None
        old.update()
        self.save()
        self.autosave.take(session)
        self.shelf.tidy(session.id, old.id)
        if old.save.is_only_looked_at:  # so the earlier way back stays
            return None
        self.way_back, self._loss = WayBack(old.id), None
        is_over = old.save.result and not old.save.is_under_way
        return None if is_over else News(Happening.SET_ASIDE, self.way_back)


def way_to(session: Session) -> WayBack:
    """Give the way back to the line and the position that are on the table now."""
    return WayBack(session.id, " ".join(session.line[-1].words()), session.cursor)


def _opens(link: Link, save: Save) -> bool:
    """Whether a link names this game, and brings nothing that it lacks."""
    is_deal = link.start == save.start and save.is_own and not link.has_moves
    is_day = not link.day or link.day.isoformat() == save.day
    is_its_solitaire = not link.start and link.rules == save.rules and save.is_own
    is_named = save.link == link.key or is_deal or is_its_solitaire
    return bool(
        link.rules and is_named and is_day and link.rival in save.rival and not link.carried
    )
