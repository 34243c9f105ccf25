"""The game can stand in a frame of somebody's post, where the player is a reader."""

from game.page.state import State
from game.player.player import Player
from game.player.sharing.links import Link
from game.player.storage.store import Store

ACTIONS = ("watch-post", "to-post", "tab")


def player_for(store: Store, link: Link) -> Player | None:
    if not link.is_embed:
        return None
    from game.features.embedding.reader import Reader  # most visits never need it

    return Reader(store, link)


def due(state: State) -> str:
    return "watch-post" if state.player.is_guest and "embedding" not in state.companions else ""
