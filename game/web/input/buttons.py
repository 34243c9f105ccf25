"""Runs the commands of buttons, of a dialog's inputs, and of the ways of closing it."""

from game.web.browser.dom import Event, document, guarded, listen
from game.web.page import page

_SWITCHES = "[type=radio], [type=checkbox]"


class Buttons:
    def __init__(self) -> None:
        listen(document, "click", _click)
        listen(document, "change", _typed)
        listen(document, "keydown", _enter)
        document.addEventListener("close", guarded(_closed), True)  # it does not bubble


def _click(event: Event) -> None:
    target = event.target
    if target.matches("dialog"):  # its backdrop, as its children cover the rest
        if not document.getSelection().toString():
            target.close()
    elif target.matches(_SWITCHES):  # choosing what is chosen already counts too
        page.loop.press("changed", target.name or target.id)
    elif pressed := target.closest("[data-action]"):
        if not page.loop.state.sheet and (dialog := pressed.closest("dialog")):
            dialog.close()  # the boot script opened it
        page.loop.press(pressed.dataset.action, pressed.value)


def _typed(event: Event) -> None:
    if event.target.matches(f"dialog :not({_SWITCHES}, [type=file])"):
        page.loop.run(lambda state: state.run("changed", event.target.id))


def _enter(event: Event) -> None:
    if event.key == "Enter" and (action := event.target.getAttribute("data-enter")):
        event.preventDefault()  # or it would press the button that gets the focus back
        page.loop.press(action)


def _closed(event: Event) -> None:
    sheet = page.loop.state.sheet
    if sheet and event.target.id == sheet.dialog and not event.target.open:
        page.loop.press("close")
