"""The keypads take typed and pasted cards too, and scroll to what the player needs next."""

from game.features.real_cards.answers import answers
from game.features.real_cards.asking import Declaring
from game.page.scene import Scene
from game.web.browser.dom import Event, by_id, listen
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


def _show_latest_answer(scene: Scene) -> None:
    """Scroll the row of earlier answers to its end, unless an earlier one is being corrected."""
    sheet = page.loop.state.sheet
    if isinstance(sheet, Declaring) and sheet.wrong in (
        None,
        *answers(page.loop.state.session)[-1:],
    ):
        by_id("asking-answers").scrollLeft = by_id("asking-answers").scrollWidth


page.after_drawing.append(_show_latest_answer)
listen(by_id("asking"), "keydown", _key)
listen(by_id("editor"), "keydown", _key)
listen(by_id("editor"), "paste", _paste)
listen(by_id("editor-more"), "toggle", _reveal)
listen(by_id("editor-typing"), "toggle", _reveal)
