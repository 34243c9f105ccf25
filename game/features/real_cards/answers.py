"""The player's answers to "Which card turned up?"."""

from itertools import chain
from random import Random

from game.engine.assist.autoplay import AutoPlay
from game.engine.declarations import Unknown, declared_at_random, hidden_at, is_declaration
from game.engine.lines import Node
from game.parts.replaying import play_again
from game.player.session import Session


def earlier_answer(session: Session, question: Unknown) -> int | None:
    """What the same card was said to be before an undo, if it still can be."""
    place = hidden_at(question.position, question.move)
    for node in filter(is_declaration, chain(session.line, session.root.walk())):
        assert node.parent
        is_same_card = hidden_at(node.parent.position, node.move) == place
        if is_same_card and node.move.shown in question.position.unknown_faces:
            return node.move.shown
    return None


def answer_unasked(session: Session, question: Unknown, random: Random) -> int | None:
    """The only face left; or, once the rest is shuffled, any. Undo does not shuffle again."""
    if len(faces := question.position.unknown_faces) == 1:
        return faces[0]
    if not session.save.shuffled.is_on:
        return None
    if (earlier := earlier_answer(session, question)) is not None:
        return earlier
    return declared_at_random(question.position, question.move, random).shown


def answers(session: Session) -> list[Node]:
    """The moves so far that declared a card."""
    return list(filter(is_declaration, session.node.path()))


def correct(session: Session, wrong: Node, face: int, autoplay: AutoPlay) -> int:
    """Start a line in which `wrong` shows another face. Gives how many moves no longer fit."""
    assert wrong.parent
    nodes = session.node.path()[wrong.depth :]
    undone = sum(node.is_own for node in session.line[session.cursor + 1 :])
    session.jump(wrong.parent)
    return undone + play_again(session, nodes, autoplay, first=wrong.move.showing(face))
