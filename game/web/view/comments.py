"""Showing the marks and comments of the move on the table."""

from game.engine.text import translatable
from game.player.branches import last_gesture, next_noted
from game.player.text.language import _
from game.player.text.wording import note_text
from game.web.view.notices import Button, Kind, Notices
from game.web.view.scene import Scene

_EDIT = Button(translatable("Edit"), "note-edit")
_NEXT = Button(translatable("Next note"), "next-note")


class Comments:
    def __init__(self, notices: Notices, may_edit: bool) -> None:
        self._notices, self._edit = notices, [_EDIT] if may_edit else []
        self._shown: tuple[str, list[Button]] = "", []

    def show(self, scene: Scene) -> None:
        session, text, buttons = scene.session, "", []
        if session.save.notes and not scene.in_study:
            text = " ".join(filter(None, map(note_text, last_gesture(session, scene.node))))
            is_wanted = text or scene.node is session.first
            buttons = [_NEXT] if is_wanted and next_noted(session) else []
            if text:
                buttons += self._edit
            elif buttons:
                text = _("This game has notes.")
        if (text, buttons) != self._shown:
            self._shown = text, buttons
            self._notices.clear(Kind.COMMENT)
            if text:
                self._notices.show(Kind.COMMENT, text, *buttons)
