"""A button counts the lines, and a dialog lists them."""

from game.engine.history import status_so_far
from game.engine.lines import Node
from game.page.contents import Contents, Tag, button, shown_if, tag, with_suits
from game.page.state import Concern, Sheet, State, action
from game.player.session import Session
from game.player.storage.format import Origin
from game.player.summaries import home_text, moves_text
from game.player.text.language import _
from game.player.text.wording import move_name


class LineCount(Concern):
    def contents(self, state: State) -> Contents:
        count = len(state.shown_session.ends)
        return {"[data-action=lines]": shown_if(count > 1), "#line-count": str(count)}


class Lines(Sheet):
    def contents(self, state: State) -> Contents:
        """The line on the table comes first, and then those that got farthest."""
        session = state.session
        ends = sorted(
            session.ends,
            key=lambda end: (end is not session.line[-1], -end.position.cards_home, -end.depth),
        )
        return {"#line-list": [_row(session, end) for end in ends]}


def _row(session: Session, end: Node) -> Tag:
    home = end.position.cards_home
    figures = moves_text(session.moves_made(end.depth)), home_text(home), _outcome(session, end)
    return button(
        "line",
        session.ends.index(end),
        tag("span", *with_suits(_parting(session, end))),
        tag("small", " · ".join(filter(None, figures))),
        tag("i", style=f"--home:{home}"),
        aria_current=end is session.line[-1] and "true",
    )


def _parting(session: Session, end: Node) -> str:
    """Name a line by the move with which it leaves the one on the table."""
    on_table = set(session.line)
    first = next((node for node in end.path() if node not in on_table), None)
    if not (first and first.parent):
        return _("On the table")
    return _("Move {number}: {move}").format(
        number=session.moves_made(first.depth), move=move_name(first.parent.position, first.move)
    )


def _outcome(session: Session, end: Node) -> str:
    if not end.is_own and end.parent:
        return _("shared") if session.save.origin is Origin.MOVES else _("suggested")
    return {"won": _("won"), "lost": _("dead end"), "playing": ""}[status_so_far(end.position)]


@action("count-lines")
def _count(state: State, value: str) -> None:
    state.companions["lines"] = LineCount()


@action("lines")
def _open(state: State, value: str) -> None:
    state.sheet = Lines("lines")


@action("line")
def _take(state: State, number: str) -> None:
    state.rest()
    state.lay(state.player.take_line(state.session.ends[int(number)]))
