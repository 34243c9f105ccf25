"""Writing a mark and a comment on the move on the table."""

from game.player.branches import noted_move
from game.player.text.language import _
from game.player.text.wording import move_name
from game.web.browser.dom import Event, by_id, checked, listen, radio, with_suits
from game.web.input.buttons import close_dialog, open_dialog
from game.web.page import Page

# A record ends a comment at its first brace.
_BRACES = str.maketrans("{}", "()")


def install(page: Page) -> None:
    NoteDialog(page)


class NoteDialog:
    def __init__(self, page: Page) -> None:
        self._loop = page.loop
        self._session = page.loop.session
        self._node = self._session.node
        self._shown = self._glyph = ""
        page.buttons.on("note note-edit", self._open)
        page.buttons.on("note-done", close_dialog)
        # However the dialog is left, what was typed is kept.
        listen(by_id("note"), "close", self._keep)
        listen(by_id("note").ownerDocument, "visibilitychange", self._keep)

    def _open(self) -> None:
        open_dialog("note", self._fill)
        by_id("note-text").focus()  # `autofocus` is refused in an embed, with an error

    def _fill(self) -> None:
        session = self._session = self._loop.session
        node = self._node = noted_move(session)
        subject = _("Before the first move")
        if node.parent:
            subject = _("Move {number}: {move}").format(
                number=session.moves_made(node.depth),
                move=move_name(node.parent.position, node.move),
            )
        by_id("note-move").replaceChildren(*with_suits(subject))
        by_id("note-glyphs").hidden = node.parent is None
        radio("glyph", node.glyph).checked = True
        by_id("note-text").value = self._shown = "\n".join(node.comments)
        self._glyph = node.glyph

    def _keep(self, event: Event) -> None:
        session, node = self._session, self._node
        text, glyph = by_id("note-text").value, checked("glyph")
        if session is self._loop.session and (text, glyph) != (self._shown, self._glyph):
            self._shown, self._glyph = text, glyph
            comments = [" ".join(line.translate(_BRACES).split()) for line in text.splitlines()]
            self._loop.change(lambda: session.annotate(node, glyph, comments))
