"""Shows each press to the rule in page/input/presses.py first, and stops those that it drops."""

from game.page.input.presses import Press, Presses
from game.web.browser.dom import Element, Event, guarded, window
from game.web.page import page


class SecondPress:
    """Taps on the table are left to `Pointer`, which knows a tap from a drag."""

    def __init__(self, presses: Presses) -> None:
        self._presses = presses
        self._is_mouse = self._is_dropped = False
        for kind, handler in (
            ("pointerdown", self._pointer_down),
            ("mousedown", self._mouse_down),
            ("input", self._slid),
            ("click", self._clicked),
            ("keydown", self._key_down),
            ("keyup", lambda event: presses.release(event.timeStamp)),
        ):
            window.addEventListener(kind, guarded(handler), capture=True)

    def _pointer_down(self, event: Event) -> None:
        self._is_mouse, self._is_dropped = event.pointerType == "mouse", False
        if not self._is_mouse:
            self._judge(event, None)

    def _mouse_down(self, event: Event) -> None:
        """A mouse counts its own double clicks. A finger's tap ends in this event too."""
        if self._is_mouse:
            self._judge(event, event.detail > 1)
        if self._is_dropped:
            event.preventDefault()  # or it would move the focus

    def _judge(self, event: Event, is_repeat: bool | None) -> None:
        if not event.target.closest("#table"):
            point = event.clientX, event.clientY
            press = Press(_control(event.target), point, event.timeStamp, is_repeat)
            self._is_dropped = not self._presses.admit(press)

    def _slid(self, event: Event) -> None:
        if self._is_dropped and event.target.type == "range":
            event.stopPropagation()
            page.loop.run(lambda state: None)  # which draws the slider back in its place

    def _clicked(self, event: Event) -> None:
        if event.detail:  # a key or a screen reader clicks with none
            self._presses.release(event.timeStamp)
            if self._is_dropped:
                _stop(event)

    def _key_down(self, event: Event) -> None:
        key, self._is_dropped = event.key, False
        control = _control(event.target) if key in ("Enter", " ") else key
        if not self._presses.admit(Press(control, key, event.timeStamp, event.repeat or None)):
            _stop(event)


def _control(target: Element) -> object:
    """Name a button by its action and its words or value: its element may be another one next."""
    if button := target.closest("[data-action]"):
        return button.dataset.action, button.textContent or button.value
    if target.matches("body, #table *"):  # keys play the table from either
        return "table"
    return target.closest("button, label, summary, a") or target


def _stop(event: Event) -> None:
    event.stopPropagation()
    event.preventDefault()
