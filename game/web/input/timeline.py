"""Dragging the timeline."""

from game.web.browser.dom import Event, by_id, listen
from game.web.loop import Loop


class Timeline:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        listen(by_id("timeline"), "input", self._scrub)

    def _scrub(self, event: Event) -> None:
        step, session = int(event.target.value), self._loop.session
        if not self._loop.skip_playback():
            self._loop.change(lambda: session.seek(session.stops[step]))
