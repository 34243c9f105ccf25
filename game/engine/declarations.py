"""Playing with real cards: saying which card showed, and putting a wrong answer right."""

from contextlib import suppress
from random import Random

from game.engine.lines import Node
from game.engine.moves import IllegalMove, Move
from game.engine.position import Position


def declared_at_random(position: Position, move: Move, random: Random) -> Move:
    """The move, showing any of the unknown cards if it has to show one."""
    if not position.needs_declaring(move):
        return move
    return move.showing(random.choice(sorted(card.face for card in position.unknown)))


def declarations(end: Node) -> list[Node]:
    """The moves of a line that declared a card."""
    return [node for node in end.path() if "=" in node.word]


def corrected(end: Node, wrong: Node, face: int) -> Node:
    """The end of a new line in which `wrong` shows another face, and the moves from there to
    `end` follow for as long as they stay legal. Raises IllegalMove if that face cannot show."""
    assert wrong.parent
    node = wrong.parent.play(wrong.move.showing(face))
    with suppress(IllegalMove):
        for later in end.path()[wrong.depth + 1 :]:
            node = node.play(later.move)
    return node
