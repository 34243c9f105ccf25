"""This module writes a link to as much of a game as the player wants to share."""

from enum import StrEnum

from game.engine.notation.errors import MAX_BYTES, RecordError
from game.engine.notation.writer import write_link
from game.engine.rules import CLASSIC, Rules
from game.engine.starts import Start
from game.page.state import State
from game.player.places import picture
from game.player.session import Session
from game.player.sharing.carrying import write_carried
from game.player.sharing.rivals import sender_mark, write_rival


class Scope(StrEnum):
    RULES = "rules"
    DEAL = "deal"
    POSITION = "position"
    GAME = "game"  # from its start, with its notes
    RESULT = "result"  # the deal, with the sender's moves out of sight
    CARRY = "carry"  # the player's own game, for another device


def address(state: State, scope: Scope, at: int = 0, **more: str) -> str:
    """Write a whole link, or nothing if the game is too big for one that could be read back."""
    session = state.session if scope is Scope.CARRY else state.shown_session
    try:
        url = f"{state.page_address()}#{link_to(session, scope, at, **more)}"
    except RecordError:
        return ""
    return url if len(url) <= MAX_BYTES else ""


def link_to(session: Session, scope: Scope, at: int = 0, **more: str) -> str:
    """Write the part after `#`. A whole game opens after `at` moves. Raises RecordError."""
    save, first = session.save, session.first
    start: Start | Rules = save.start
    end, fields = None, {}
    if scope is Scope.RULES:
        start = save.rules
    elif scope is Scope.CARRY:
        start, fields = save.rules, {"carry": write_carried(session.id, save)}
    elif scope is Scope.POSITION and session.can_undo:
        end, fields = session.node, {"table": picture(session.position)}
    elif scope is Scope.GAME and (session.line[-1] is not first or save.notes):
        fields = {"table": picture(session.line[at].position)}
        return write_link(start, session.line[-1], is_annotated(session), at, **fields, **more)
    else:
        fields = {"table": picture(first.position), "day": save.day, "puzzle": save.puzzle}
        if scope is Scope.RESULT:
            fields |= {"rival": write_rival(session), "by": sender_mark(session.signature)}
            if save.rules == CLASSIC:  # it goes without saying, and a chat has little room
                fields["game"] = ""
    return write_link(start, end, False, None, **fields, **more)


def is_annotated(session: Session) -> bool:
    return any(node.is_annotated for node in session.root.walk())
