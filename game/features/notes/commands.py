"""However the dialog is left, what was typed is kept."""

from game.page.contents import Contents, shown_if, with_suits
from game.page.state import Sheet, State, action
from game.player.branches import noted_move
from game.player.session import Session
from game.player.text.language import _
from game.player.text.wording import move_name

# A record ends a comment at its first brace.
_BRACES = str.maketrans("{}", "()")


class Note(Sheet):
    def __init__(self, session: Session) -> None:
        self._session, self._node = session, noted_move(session)
        super().__init__("note", glyph=self._node.glyph, note_text="\n".join(self._node.comments))
        self._kept = dict(self.fields)

    def contents(self, state: State) -> Contents:
        node, subject = self._node, _("Before the first move")
        if node.parent:
            subject = _("Move {number}: {move}").format(
                number=self._session.moves_made(node.depth),
                move=move_name(node.parent.position, node.move),
            )
        return {"#note-move": with_suits(subject), "#note-glyphs": shown_if(node.parent)}

    def keep_typing(self, state: State) -> None:
        if self.fields != self._kept:
            self._kept = dict(self.fields)
            lines = self.fields["note-text"].translate(_BRACES).splitlines()
            comments = [" ".join(line.split()) for line in lines]
            self._session.annotate(self._node, self.fields["glyph"], comments)
            if self._session is not state.session:  # a link has laid another game meanwhile
                state.player.shelf.put(self._session.id, self._session.save)


@action("note")
def _open(state: State, value: str) -> None:
    state.sheet = Note(state.session)
