"""A review is about one line of a game, and blames only the moves that the player chose."""

from itertools import pairwise

from game.engine.assist.autoplay import is_harmless
from game.engine.lines import Node
from game.engine.moves import HOME
from game.parts.coach.questions import review_of
from game.player.session import Session
from game.player.storage.assessment import judged_end
from game.player.storage.digest import node_names
from game.player.storage.fields import with_words
from game.player.storage.format import Origin
from game.solver.coach.advice import Review
from game.worker.reports import Question


def reviewed_line(session: Session, end: Node | None = None) -> list[Node]:
    """Give the line to `end`, or else the one on the table as far as the player has followed it.

    An end that is only Auto-finish is left off.
    """
    line = end.path() if end else session.line
    if not end and session.save.origin is not Origin.MOVES:
        own = max((node.depth for node in line if node.is_own), default=0)
        line = line[: max(own, session.cursor) + 1]
    if line[-1].position.is_won:
        decided = max((node.depth for node in line[1:] if node.move.target != HOME), default=0)
        line = line[: decided + 1]
    return line


def review_question(session: Session, end: Node | None = None) -> Question[Review]:
    line = reviewed_line(session, end)
    return review_of(session.save.start, line[-1], _made_for_the_player(session, line))


def mark_advised(session: Session) -> None:
    """Note that the last gesture followed a hint or the solver, so that no review blames it.

    A move of the judged line stays the player's own, since a game's accuracy never changes.
    """
    judged = judged_end(session.root, session.save.judged) if session.save.judged else None
    if judged and session.node in judged.path():
        return
    session.update(advised=with_words(session.save.advised, node_names(session.node)[-1]))


def _made_for_the_player(session: Session, line: list[Node]) -> tuple[int, ...]:
    """Give the indices of the moves of auto-play, of advice, and of a suggested line."""
    save, names = session.save, node_names(line[-1])
    advised, is_advised, found = set(save.advised.split()), False, []
    for before, node in reversed(list(pairwise(line))):
        if node.is_stop:
            is_advised = names[node.depth] in advised
        is_suggested = not (node.is_own or save.origin is Origin.MOVES)
        if is_advised or is_suggested or node.depth <= save.dealt or _is_auto_play(before, node):
            found.append(before.depth)
    return tuple(reversed(found))


def _is_auto_play(before: Node, node: Node) -> bool:
    is_follower = bool(before.parent) and not before.is_stop
    return is_follower and is_harmless(before.position, node.move)
