"""Typing and pasting into the editor, and keeping the tap that opened a keypad off its keys."""

from game.features.real_cards.asking import Declaring
from game.page.scene import Scene
from game.web.browser.dom import Event, by_id, guarded, listen
from game.web.page import page

_EDITING_KEYS = {"Backspace": "editor-undo", "Delete": "editor-erase"}


def _key(event: Event) -> None:
    if event.ctrlKey or event.metaKey or event.altKey or event.target.matches("textarea, select"):
        return
    if event.key in _EDITING_KEYS and event.currentTarget.id == "editor":
        page.loop.press(_EDITING_KEYS[event.key])
    elif len(event.key) == 1 and event.key != " ":
        event.preventDefault()
        page.loop.press("letter", event.key)


def _paste(event: Event) -> None:
    if not event.target.matches("textarea"):
        page.loop.press("editor-read", event.clipboardData.getData("text"))


def _reveal(event: Event) -> None:
    """What a summary opens would lie behind the keys."""
    if event.target.open and event.target.matches(":focus-within"):
        event.target.scrollIntoView(block="nearest")


class _Asking:
    """The dialog opens under the finger that turned the card, and that tap must choose none."""

    def __init__(self) -> None:
        self._sheet: object = None
        self._is_touched = False
        listen(by_id("asking"), "pointerdown", lambda event: setattr(self, "_is_touched", True))
        by_id("asking").addEventListener("click", guarded(self._drop_stray_click), True)
        page.after_drawing.append(self._keep_up)

    def _drop_stray_click(self, event: Event) -> None:
        if event.detail > 1 or (event.detail and not self._is_touched):
            event.stopPropagation()

    def _keep_up(self, scene: Scene) -> None:
        before, self._sheet = self._sheet, page.loop.state.sheet
        if isinstance(self._sheet, Declaring) and self._sheet is not before:
            self._is_touched = False
            by_id("asking-answers").scrollLeft = by_id("asking-answers").scrollWidth


_Asking()
listen(by_id("asking"), "keydown", _key)
listen(by_id("editor"), "keydown", _key)
listen(by_id("editor"), "paste", _paste)
listen(by_id("editor-more"), "toggle", _reveal)
listen(by_id("editor-typing"), "toggle", _reveal)
