"""Showing the marks and comments of the move on the table."""

from game.engine.text import translatable
from game.player.branches import last_gesture
from game.player.text.wording import note_text
from game.web.view.notices import Button, Kind, Notices
from game.web.view.scene import Scene

_EDIT = Button(translatable("Edit"), "note-edit")


class Comments:
    def __init__(self, notices: Notices, may_edit: bool) -> None:
        self._notices, self._buttons = notices, [_EDIT] if may_edit else []
        self._text = ""

    def show(self, scene: Scene) -> None:
        text = ""
        if scene.session.save.notes and not scene.in_study:
            notes = map(note_text, last_gesture(scene.session, scene.node))
            text = " ".join(filter(None, notes))
        if text != self._text:
            self._text = text
            self._notices.clear(Kind.COMMENT)
            if text:
                self._notices.show(Kind.COMMENT, text, *self._buttons)
