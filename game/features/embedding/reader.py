"""The reader of a post has a shelf for that post alone, and can always return to its position."""

from game.player.news import Happening, News
from game.player.player import Player
from game.player.session import Session
from game.player.sharing.links import Link
from game.player.storage.store import Store


class Reader(Player):
    is_guest = True

    def __init__(self, store: Store, post: Link) -> None:
        super().__init__(store, f"embed:{post.key}:")
        self.post = post

    def arrive(self, link: Link, tab_game: str = "") -> News | None:
        """Go on with the reader's last game in this frame, or else lay the post's."""
        if own := self._own_game(tab_game):
            self.autosave.take(posted := self._posted_game(link), remember=False)
            self._link, self._linked_game = link, posted.id
            self.autosave.take(posted if own.id == posted.id else own)
            return None
        news = super().arrive(link)
        if not link.rules:
            self._link, self._linked_game = link, self.session.id
            self.session.update(link=link.key)
        return news

    def restart(self) -> News | None:
        shared, first = self.shared_place, self.session.first
        happening = Happening.RESTARTED if shared in (None, first) else Happening.BACK_AT_SHARED
        return self._jump(shared or first, happening, self.shared_end)

    def return_to_post(self) -> None:
        """Lay the author's game, line and position."""
        self._switch(session := self._posted_game(self._link))
        self._linked_game = session.id
        session.jump(self.shared_place or session.first, self.shared_end)

    def _posted_game(self, link: Link) -> Session:
        return self._games.latest(lambda save: save.link == link.key) or self._games.linked(link)
