"""Keeps the open dialog equal to the state's sheet, and the keyboard's focus on something."""

import json
from collections.abc import Callable

from game.page.state import Sheet
from game.web.browser.dom import Element, boot, by_id, document


class Dialogs:
    def __init__(self) -> None:
        self._sheet: Sheet | None = None
        self.focus_table: Callable[[], None] = lambda: None

    def read_fields(self, sheet: Sheet) -> dict[str, str]:
        return dict(json.loads(boot.readFields(sheet.dialog))) if sheet is self._sheet else {}

    def draw(self, sheet: Sheet | None, focused: Element) -> None:
        """`focused` had the keyboard's focus before the scene was drawn."""
        old, self._sheet = self._sheet, sheet
        if sheet:
            boot.writeFields(sheet.dialog, json.dumps(sheet.fields))
        if old and sheet is not old:
            by_id(old.dialog).close()
        if sheet and sheet is not old:
            dialog = by_id(sheet.dialog)
            for fold in dialog.querySelectorAll("details"):
                fold.open = fold.id in sheet.unfolded
            dialog.showModal()
            dialog.querySelector(".body").scrollTop = 0
            # `autofocus` is refused in an embed, with an error.
            if field := dialog.querySelector(sheet.focus):
                field.focus()
        elif focused and _has_lost_the_focus(focused):
            if sheet:
                by_id(sheet.dialog).querySelector(".body button:enabled:not([hidden])").focus()
            else:
                self.focus_table()


def _has_lost_the_focus(element: Element) -> bool:
    """A button that is now disabled, hidden or gone would drop it on the body."""
    if not element.matches("button, input") or document.activeElement not in (
        element,
        document.body,
    ):
        return False
    return bool(element.disabled or not element.getClientRects().length)
