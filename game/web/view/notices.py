"""The line of messages, and what a screen reader is told."""

from typing import Literal, NamedTuple

from game.engine.text import translatable
from game.player.text.language import _
from game.player.text.wording import spoken
from game.web.browser.dom import Node, Timer, by_id, document, make, with_suits

# One notice of each kind is kept, and the latest is shown.
Kind = Literal["passing", "advice", "replaced", "end", "link", "storage", "damage", "error"]
Button = tuple[str, str]  # a label and an action

_PASSING_MS = 5000
_DISMISS = (translatable("OK"), "dismiss")


class _Notice(NamedTuple):
    text: str
    buttons: tuple[Button, ...]


class Notices:
    def __init__(self) -> None:
        self._notices: dict[Kind, _Notice] = {}
        self._box, self._progress = Node(by_id("notice")), Node(by_id("notice-progress"))
        self._announcer = by_id("announcer")
        self._unspoken: list[str] = []
        self._speech = Timer(self._speak)
        self._expiry = Timer(lambda: self.clear("passing"))

    def show(self, kind: Kind, text: str, *buttons: Button) -> None:
        """A phrase of the catalogue is translated as it is drawn, and follows the language."""
        self._notices.pop(kind, None)
        self._notices[kind] = _Notice(text, buttons)
        if kind == "passing":
            self._expiry.start(_PASSING_MS * (1 + 2 * len(buttons)))
        self.announce(_(text))
        self.draw()

    def warn(self, kind: Kind, text: str) -> None:
        """A notice that stays until the player has read it."""
        self.show(kind, text, _DISMISS)

    def shows(self, kind: Kind) -> bool:
        return kind in self._notices

    def clear(self, *kinds: Kind) -> None:
        if any([self._notices.pop(kind, None) for kind in kinds]):  # noqa: C419  # pops them all
            self.draw()

    def dismiss(self) -> None:
        self.clear(*list(self._notices)[-1:])

    def show_progress(self, share: float | None) -> None:
        self._progress.flag("hidden", share is None)
        self._progress.set("value", str(share or 0))

    def draw(self) -> None:
        self._box.flag("hidden", not self._notices)
        kind, (text, buttons) = next(reversed(self._notices.items()), (None, ("", ())))
        self._box.set("data-kind", kind)
        by_id("notice-text").replaceChildren(*with_suits(text and _(text)))
        made = [make("button", _(label), data_action=action) for label, action in buttons]
        by_id("notice-buttons").replaceChildren(*made)

    def announce(self, text: str) -> None:
        self._unspoken.append(text)
        self._speech.start(0)

    def _speak(self) -> None:
        # A new node each time, or the same words twice would be read once.
        text = " ".join(f"{spoken(part).rstrip('.')}." for part in self._unspoken)
        self._unspoken.clear()
        self._announcer.replaceChildren(document.createTextNode(text))
