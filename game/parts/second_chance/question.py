"""The ending and the review ask one question, so that one search serves both and they agree."""

from game.engine.lines import Node
from game.parts.reviewed import reviewed_line
from game.player.session import Session
from game.player.storage.digest import node_names
from game.solver.verdict import SecondChance
from game.worker.reports import Question, about


def second_chance_question(session: Session, end: Node | None = None) -> Question[SecondChance]:
    """Ask about `reviewed_line(session, end)`. Each report has the best point so far."""
    line = reviewed_line(session, end)
    last = line[-1]
    if proved_lost := session.save.proved_lost.split():
        # Playing on in a lost position changes nothing, so it must not start the search anew.
        names = node_names(last)
        last = next((node for node in line if names[node.depth] in proved_lost), last)
    return about("game.parts.second_chance.jobs.second_chance", session.save.start, last)
