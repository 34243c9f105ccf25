"""What each `data-action` button does, and the dialogs that some of them open."""

from collections.abc import Callable

from game.web.browser.dom import Event, by_id, document, listen
from game.web.input.second_tap import DOUBLE_TAP_MS, SecondTap


class Buttons:
    def __init__(self, is_busy: Callable[[], bool]) -> None:
        """`is_busy` is asked before each action, and true uses the press up."""
        self._is_busy = is_busy
        self._handlers: dict[str, Callable[[str], object]] = {}
        self._single: set[str] = set()
        self._last_press = "", 0.0
        self._second_tap = SecondTap()
        self.rescue_focus: Callable[[], None] = lambda: None
        self.on("close", close_dialog)
        listen(document, "click", self._click)

    def on(
        self, names: str, handler: Callable[[], object], once_per_double_click: bool = False
    ) -> None:
        self.on_value(names, lambda _: handler())
        if once_per_double_click:
            self._single.update(names.split())

    def on_value(self, names: str, handler: Callable[[str], object]) -> None:
        """The handler is given the button's `value`. Several names may share it."""
        self._handlers |= dict.fromkeys(names.split(), handler)

    def on_first_use(self, names: str, install: Callable[[], object]) -> None:
        """`install` must give each of these actions its real handler."""
        for name in names.split():

            def first_use(value: str, name: str = name) -> None:
                install()
                self._handlers[name](value)

            self._handlers[name] = first_use

    def opens(self, names: str, dialog: str, fill: Callable[[], object] = lambda: None) -> None:
        self.on(names, lambda: open_dialog(dialog, fill))

    def run(self, name: str, value: str = "") -> None:
        focused = document.querySelector("button:focus-visible")
        if not self._is_busy():
            self._handlers[name](value)
        # A button that is now disabled, hidden or replaced would drop the focus on the body.
        is_gone = focused and (focused.disabled or not focused.getClientRects().length)
        is_lost = is_gone and document.activeElement in (focused, document.body)
        if is_lost and not document.querySelector(":modal"):
            self.rescue_focus()

    def _click(self, event: Event) -> None:
        target = event.target
        if target.matches("dialog"):  # its backdrop, as its children cover the rest
            if not document.getSelection().toString() and event.detail < 2:
                close_dialog()
        elif (pressed := target.closest("[data-action]")) and not self._repeats(pressed, event):
            sheet = document.querySelector(":modal")
            self.run(pressed.dataset.action, pressed.value)
            if event.detail and document.querySelector(":modal") != sheet:  # a key has no detail
                self._second_tap.expect(event)

    def _repeats(self, pressed: Event, event: Event) -> bool:
        """Not every browser counts taps as it counts clicks."""
        name, (last, then) = pressed.dataset.action, self._last_press
        self._last_press = name, event.timeStamp
        is_touch = getattr(event, "pointerType", "") == "touch"
        is_quick = event.detail > 1 or (is_touch and event.timeStamp - then < DOUBLE_TAP_MS)
        return name in self._single and name == last and is_quick


def open_dialog(id: str, fill: Callable[[], object] = lambda: None) -> None:
    close_dialog()
    fill()
    by_id(id).showModal()
    by_id(id).querySelector(".body").scrollTop = 0


def close_dialog() -> None:
    for dialog in document.querySelectorAll("dialog[open]"):
        dialog.close()
