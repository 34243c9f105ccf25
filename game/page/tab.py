"""A tab remembers its news, its way back and its activity across a reload."""

import json
from contextlib import suppress

from game.page.state import State
from game.player.news import Happening, News, WayBack
from game.player.storage.store import PREFIX, Storage


class Tab:
    def __init__(self, storage: Storage, prefix: str) -> None:
        self._storage, self._key, self._written = storage, f"{PREFIX}{prefix}tab-state", ""

    def remember(self, state: State) -> None:
        news = state.news and [state.news.happening.name, *state.news[1:]]
        bookmark = state.activity.bookmark()
        text = json.dumps([state.session.id, state.player.way_back, news, bookmark])
        if text != self._written:
            self._written = text
            self._storage.put(self._key, text)

    def restore(self, state: State) -> None:
        # Another release may have written it, and nothing here is needed to keep a game.
        with suppress(ValueError, TypeError, LookupError):
            game, way_back, news, bookmark = json.loads(self._storage.get(self._key) or "")
            if game == state.session.id:
                state.player.way_back = state.player.way_back or _way_back(way_back)
                if news and not state.news:
                    state.news = News(Happening[news[0]], _way_back(news[1]), news[2])
                if bookmark:
                    state.run(*bookmark)


def _way_back(values: list[object] | None) -> WayBack | None:
    return WayBack._make(values) if values else None
