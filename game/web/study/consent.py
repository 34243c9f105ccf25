"""Saying first that a look back at an unfinished game is help."""

from collections.abc import Callable

from game.engine.text import translatable
from game.web.input.buttons import close_dialog
from game.web.page import Page
from game.web.view.notices import Button, Kind

_WARNING = translatable("If you play on after this, the game counts as assisted.")
_CANCEL = Button(translatable("Cancel"), "dismiss")


def with_consent(page: Page, label: str, show: Callable[[], None]) -> None:
    """`label` is for the button that agrees."""

    def agreed() -> None:
        page.notices.clear(Kind.CONSENT)
        page.loop.change(page.loop.session.mark_coached)
        show()

    close_dialog()
    if page.loop.session.help_would_mark:
        page.buttons.on("consent", agreed)
        page.notices.show(Kind.CONSENT, _WARNING, Button(label, "consent"), _CANCEL)
    else:
        agreed()
