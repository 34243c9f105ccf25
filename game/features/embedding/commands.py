"""An embed shows its caption, and leads a reader who has strayed back to the post."""

from game.features.embedding.reader import Reader
from game.page.state import Button, Concern, Kind, Message, State, action
from game.player.sharing.links import Link
from game.player.text.language import _


class Post(Concern):
    def __init__(self, link: Link) -> None:
        self._link, self._depth = link, 0

    def keep_up(self, state: State) -> None:
        """A reader who steps back onto the author's line finds it ahead again, not their own."""
        session, end = state.session, state.player.shared_end
        if end and session.cursor < self._depth and session.node in end.path():
            session.jump(session.node, end)
        self._depth = session.cursor

    def message(self, state: State) -> Message | None:
        player, link = state.player, self._link
        if state.session.node is player.shared_place and (caption := _caption(link)):
            return Message(caption, kind=Kind.NOTE, names_columns=True)
        if link.start and player.shared_place is None:
            text = _("This is no longer the deal from the article.")
        elif player.shared_end not in (None, *state.session.line):
            text = _("You have left the author’s line.")
        else:
            return None
        return Message(text, (Button(_("Go to the shared position"), "to-post"),), Kind.ASIDE)


def _caption(link: Link) -> str:
    """Without one of the author's, a single position keeps the question that it opened with."""
    keys = link.fields.keys()
    is_position = keys & {"moves", "board"} and not keys & {"at", "notes"}
    return link.fields.get("caption") or (_("What would you play here?") if is_position else "")


def _reader(state: State) -> Reader:
    assert isinstance(state.player, Reader)
    return state.player


@action("watch-post")
def _begin(state: State, value: str) -> None:
    state.companions["embedding"] = Post(_reader(state).post)


@action("to-post")
def _go_to_post(state: State, value: str) -> None:
    _reader(state).return_to_post()
