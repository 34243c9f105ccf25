"""These functions cut a line of moves where a player would."""

from collections.abc import Sequence

from game.engine.declarations import unknown_in
from game.engine.lines import Node
from game.engine.moves import Move
from game.player.session import Session


def last_gesture(session: Session, node: Node) -> list[Node]:
    """The moves since the stop before a node. At the deal, that is the start itself."""
    if node.depth <= session.save.dealt:
        return node.path()
    nodes = [node]
    while (parent := nodes[-1].parent) and not parent.is_stop and parent.depth > session.save.dealt:
        nodes.append(parent)
    return nodes[::-1]


def playable(start: Node, moves: Sequence[Move]) -> list[Move]:
    """A line up to the first card that somebody would have to declare."""
    unknown = unknown_in(start.position, moves)
    return list(unknown.before if unknown else moves)
