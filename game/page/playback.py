"""Shows the moves of one gesture in turn, after they have all been played and saved."""

from collections.abc import Sequence

from game.engine.cards import Card
from game.engine.lines import Node
from game.player.places import moved_cards

_SLOWEST_STEP_MS, _WHOLE_MS = 170, 3000


class Playback:
    """A playback steps through the positions of a run, a sweep or Auto-finish.

    A single move `by_hand` needs no steps: auto-play's cards, its `followers`, glide after it.
    """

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
        """The position to show in place of the session's own, or None once the playback is over."""
        return self._waiting[0] if self._waiting else None

    @property
    def swallows_input(self) -> bool:
        """Whether a tap should only skip to the end, as it does during Auto-finish."""
        return self._is_finish and bool(self._waiting)

    def step(self) -> None:
        del self._waiting[:1]
