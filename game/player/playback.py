"""Showing the moves of one gesture one by one, after they have been played and saved."""

from collections.abc import Sequence

from game.engine.lines import Node

_SLOWEST_STEP_MS, _WHOLE_MS = 170, 3000


class Playback:
    def __init__(self, nodes: Sequence[Node] = (), is_finish: bool = False) -> None:
        self._waiting = list(nodes[:-1])  # the last one is what the session shows anyway
        self._is_finish = is_finish
        self.step_ms = min(_SLOWEST_STEP_MS, _WHOLE_MS / max(1, len(nodes)))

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
