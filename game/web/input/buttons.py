"""What each `data-action` button does, and the dialogs that some of them open."""

from collections.abc import Callable

from game.web.browser.dom import Event, by_id, document, listen
from game.web.play import Play


class Buttons:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._handlers: dict[str, Callable[[str], object]] = {}
        self.rescue_focus: Callable[[], None] = lambda: None
        self.on("close", close_dialog)
        listen(document, "click", self._click)

    def on(self, names: str, handler: Callable[[], object]) -> None:
        self.on_value(names, lambda _: handler())

    def on_value(self, names: str, handler: Callable[[str], object]) -> None:
        """The handler is given the button's `value`. Several names may share it."""
        self._handlers |= dict.fromkeys(names.split(), handler)

    def opens(self, names: str, dialog: str, fill: Callable[[], object] = lambda: None) -> None:
        def open_dialog() -> None:
            close_dialog()
            fill()
            by_id(dialog).showModal()
            by_id(dialog).querySelector(".body").scrollTop = 0

        self.on(names, open_dialog)

    def run(self, name: str, value: str = "") -> None:
        if not self._play.catch_up_display():
            self._handlers[name](value)

    def _click(self, event: Event) -> None:
        target = event.target
        if target.matches("dialog"):  # its backdrop, as its children cover the rest
            if not document.getSelection().toString():
                close_dialog()
        elif pressed := target.closest("[data-action]"):
            self.run(pressed.dataset.action, pressed.value)
            gone = pressed.disabled or not pressed.checkVisibility()
            lost = document.activeElement in (pressed, document.body)
            if gone and lost and not event.detail and not document.querySelector(":modal"):
                self.rescue_focus()


def close_dialog() -> None:
    for dialog in document.querySelectorAll("dialog[open]"):
        dialog.close()
