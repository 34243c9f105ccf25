"""A review can be kept in its game, as marks, comments and side lines."""

from game.engine.lines import Node
from game.features.review.course import Course
from game.parts.coach.highlights import lead_text, swing_text
from game.parts.coach.mistakes import better_text, missed_text
from game.player.branches import playable
from game.player.session import Session

_BLUNDER = 0.2


def write_notes(session: Session, course: Course) -> None:
    """Add a review's notes to the player's own. Raises RecordError if the game has no room."""
    line, positions, review = course.line, course.positions, course.review
    if review is None:
        return

    def add(node: Node, text: str, glyph: str = "") -> None:
        if text not in " ".join(node.comments):
            session.annotate(node, node.glyph or glyph, [*node.comments, text])

    for mistake in review.mistakes:
        start = line[mistake.at]
        session.suggest(start, playable(start, mistake.better))
        text = f"{missed_text(positions, mistake)} {better_text(start.position, mistake)}"
        add(line[mistake.at + 1], text, "??" if mistake.loss >= _BLUNDER else "?")
    for swing in review.swings:
        node = line[swing.at + 1]
        add(node, swing_text(node.position, node.move, swing))
    if course.is_searched:
        found, dealt = course.second_chance, session.save.dealt
        add(line[-1], lead_text(review, positions, course.moves, found, dealt))
