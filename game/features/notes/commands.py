"""The page shows notes, and a dialog writes them. However it is left, what was typed is kept."""

from game.engine.lines import Node
from game.page.contents import Contents, shown_if, with_suits
from game.page.state import Button, Concern, Kind, Message, Sheet, State, action
from game.player.branches import last_gesture
from game.player.session import Session
from game.player.storage.merging import merge
from game.player.text.language import _
from game.player.text.wording import move_name, note_text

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
                written = self._session.save
                state.player.autosave.amend(self._session.id, lambda save: merge(save, written))


class ShownNotes(Concern):
    def message(self, state: State) -> Message | None:
        """Show the marks and comments of the last gesture."""
        session, buttons = state.session, []
        if not session.save.notes:
            return None
        notes = [text for node in last_gesture(session, session.node) if (text := note_text(node))]
        is_at_a_start = session.node in (session.first, state.player.shared_place)
        if (notes or is_at_a_start) and next_noted(session):
            buttons.append(Button(_("Next note"), "next-note"))
        if notes and not state.player.is_guest:
            buttons.append(Button(_("Edit"), "note"))
        text = " ".join(notes) or _("This game has notes.")
        is_shown = notes or buttons
        return Message(text, tuple(buttons), Kind.NOTE, names_columns=True) if is_shown else None


def noted_move(session: Session) -> Node:
    """A note on the present position belongs on the player's move, not on auto-play's."""
    nodes = last_gesture(session, session.node)
    return next((node for node in nodes if node.is_annotated), nodes[0])


def next_noted(session: Session) -> Node | None:
    """Find the next stop of the line whose gesture has a note, going round from the end."""
    stops = [session.line[depth] for depth in session.stops]
    ahead = sorted(stops, key=lambda stop: stop.depth <= session.cursor)
    noted = (s for s in ahead if any(n.is_annotated for n in last_gesture(session, s)))
    return next((stop for stop in noted if stop is not session.node), None)


@action("show-notes")
def _show(state: State, value: str) -> None:
    state.companions["notes"] = ShownNotes()


@action("next-note")
def _go_to_next_note(state: State, value: str) -> None:
    if noted := next_noted(state.session):
        state.session.jump(noted)


@action("note")
def _open(state: State, value: str) -> None:
    state.sheet = Note(state.session)
