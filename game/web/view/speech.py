"""What a screen reader is told."""

from game.page.scene import Scene
from game.player.text.wording import spoken
from game.web.browser.dom import by_id, document, guarded, window


class Speech:
    def __init__(self) -> None:
        self._announcer, self._speak = by_id("announcer"), guarded(self._write)
        self._unspoken: list[str] = []
        self._lasting: tuple[str, ...] = ()

    def follow(self, scene: Scene, said: list[str]) -> None:
        """What the command said, and then whatever is new in the scene."""
        before, self._lasting = (
            self._lasting,
            (scene.message.text if scene.message else "", scene.ending),
        )
        for text in (*said, *(text for text in self._lasting if text not in (*before, *said))):
            self.say(text)

    def say(self, text: str) -> None:
        """All that one gesture says is spoken together."""
        if text:
            if not self._unspoken:
                window.queueMicrotask(self._speak)
            self._unspoken.append(text)

    def _write(self) -> None:
        # A new node each time, or the same words twice would be read once.
        text = " ".join(f"{spoken(part).rstrip('.…')}." for part in self._unspoken)
        self._unspoken.clear()
        self._announcer.replaceChildren(document.createTextNode(text))
