"""Listing the lines, and laying one."""

from game.engine.history import status_so_far
from game.engine.lines import Node
from game.page.contents import Contents, Tag, button, shown_if, tag, with_suits
from game.page.state import Sheet, State, action
from game.player.branches import Branch, branches
from game.player.session import Session
from game.player.storage.format import Origin
from game.player.summaries import home_text, moves_text
from game.player.text.language import _, ngettext
from game.player.text.wording import move_name


class Lines(Sheet):
    def contents(self, state: State) -> Contents:
        session, others = state.session, branches(state.session)
        short_tries = [
            _row(session, branch.end, branch) for branch in others if branch.is_short_try
        ]
        real = [_row(session, branch.end, branch) for branch in others if not branch.is_short_try]
        return {
            "#line-list": [_row(session, session.line[-1], None), *real],
            "#short-try-list": short_tries,
            "#short-tries": shown_if(short_tries) | {"open": not real},
            "#short-try-count": ngettext(
                "{count} short try", "{count} short tries", len(short_tries)
            ),
        }


def _row(session: Session, end: Node, branch: Branch | None) -> Tag:
    home = end.position.cards_home
    figures = moves_text(session.moves_made(end.depth)), home_text(home), _standing(session, end)
    return button(
        "line",
        session.ends.index(end),
        tag("span", *with_suits(_parting(session, branch) if branch else _("On the table"))),
        tag("small", " · ".join(filter(None, figures))),
        tag("i", style=f"--home:{home}"),
        aria_current=not branch and "true",
    )


def _parting(session: Session, branch: Branch) -> str:
    first = branch.end.path()[branch.fork.depth + 1]
    return _("Move {number}: {move}").format(
        number=session.moves_made(first.depth), move=move_name(branch.fork.position, first.move)
    )


def _standing(session: Session, end: Node) -> str:
    if not end.is_own and end.parent:
        return _("shared") if session.save.origin is Origin.MOVES else _("suggested")
    return {"won": _("won"), "lost": _("dead end"), "playing": ""}[status_so_far(end.position)]


@action("lines", "menu-lines")
def _open(state: State, value: str) -> None:
    state.sheet = Lines("lines")


@action("line")
def _take(state: State, number: str) -> None:
    state.rest()
    state.lay(state.player.take_line(state.session.ends[int(number)]))
