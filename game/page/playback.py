"""Showing the moves of one gesture in turn, after they have been played and saved."""

from collections.abc import Sequence

from game.engine.cards import Card
from game.engine.lines import Node
from game.player.places import moved_cards

_SLOWEST_STEP_MS, _WHOLE_MS = 170, 3000


class Playback:
    """Several moves by hand are shown one by one. After a single one, auto-play's cards follow."""

    def __init__(
        self, nodes: Sequence[Node] = (), by_hand: int = 0, is_finish: bool = False
    ) -> None:
        # The last node is what the session shows anyway.
        self._waiting = list(nodes[:-1]) if by_hand > 1 else []
        self._is_finish = is_finish
        self.step_ms = min(_SLOWEST_STEP_MS, _WHOLE_MS / max(1, len(nodes)))
        self.followers: list[Card] = []
        if by_hand == 1:
            self.followers = moved_cards((n.position for n in nodes), (n.move for n in nodes[1:]))

    @property
    def node(self) -> Node | None:
        """What to show in place of the session's own position, while it lasts."""
        return self._waiting[0] if self._waiting else None

    @property
    def swallows_input(self) -> bool:
        """A tap during Auto-finish only skips to its end."""
        return self._is_finish and bool(self._waiting)

    def step(self) -> None:
        del self._waiting[:1]
