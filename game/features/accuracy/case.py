"""One game on its way through the review and back into its save."""

from collections.abc import Callable
from typing import NamedTuple

from game.parts.reviewed import review_question, reviewed_line
from game.player.session import Session
from game.player.sharing.rivals import attempt_of, is_whole
from game.player.storage.assessment import Assessment, PastMistake, line_digest
from game.player.storage.fields import farther
from game.player.storage.format import Damaged, Save
from game.solver.coach.advice import Review
from game.worker.reports import Question


class Case(NamedTuple):
    id: str
    standing: int
    question: Question
    blank: Assessment  # of the right line, without the figures

    def entered(self, review: Review) -> Callable[[Save], Save]:
        """The change to the save. Figures of a line that got farther stand."""
        mistakes = tuple(
            PastMistake(each.at, each.habit or "", round(1000 * each.loss))
            for each in review.mistakes
        )
        text = self.blank._replace(accuracy=review.accuracy, mistakes=mistakes).to_text()
        return lambda save: save._replace(
            assessed=max(save.assessed, self.standing), assessment=farther(save.assessment, text)
        )


def case_of(id: str, save: Save) -> Case | None:
    """About the player's own line that got farthest, wherever the game's table stands."""
    try:
        copy = Session(id, save)
    except Damaged:  # opening it will say so
        return None
    attempt = attempt_of(copy)
    if not is_whole(attempt, save):  # a backup may yet bring its moves back
        return None
    copy.jump(attempt.end)
    end = reviewed_line(copy)[-1]
    blank = Assessment(attempt.home, end.depth, line_digest(end), None, ())
    return Case(id, save.standing, review_question(copy), blank)
