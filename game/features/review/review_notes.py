"""Keeping a review as the game's own marks, comments and side lines."""

from game.engine.lines import Node
from game.features.review.walkthrough import Walkthrough
from game.parts.coach import coaching
from game.parts.coach.highlights import summary_text
from game.player.branches import playable

_BLUNDER = 0.2


def write_notes(walk: Walkthrough) -> None:
    """The player's own notes stay. Raises RecordError if the game has no room for more lines."""
    session, line, review = walk.session, walk.line, walk.review
    if review is None:
        return

    def add(node: Node, text: str, glyph: str = "") -> None:
        if text not in " ".join(node.comments):
            session.annotate(node, node.glyph or glyph, [*node.comments, text])

    for mistake in review.mistakes:
        start = line[mistake.at]
        session.suggest(start, playable(start, mistake.better))
        glyph = "??" if mistake.loss >= _BLUNDER else "?"
        add(line[mistake.at + 1], coaching.mistake_text(start.position, mistake), glyph)
    for swing in (*review.best_cards, *review.worst_cards):
        node = line[swing.at + 1]
        add(node, coaching.swing_text(node.position, node.move, swing))
    add(line[-1], summary_text(review, [node.position for node in line], session.save.dealt))
