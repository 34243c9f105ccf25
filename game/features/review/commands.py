"""The review as an activity, and its buttons."""

from collections.abc import Callable, Sequence

from game.engine.moves import Move
from game.engine.notation.errors import RecordError
from game.engine.text import translatable
from game.features.review.captions import ReviewAction, caption
from game.features.review.panel import panel
from game.features.review.review_notes import write_notes
from game.features.review.walkthrough import Walkthrough
from game.page.consent import LOOKING_BACK, has_consent
from game.page.consultant import FAILED
from game.page.contents import Contents
from game.page.state import Activity, State, action
from game.parts.coach.highlights import summary_text
from game.parts.reviewed import review_question, reviewed_line
from game.player.text.language import _
from game.player.text.wording import record_error
from game.worker.reports import NO_REPORT, Question, Task, about


class Reviewing(Activity):
    def __init__(self, state: State) -> None:
        self.study = self.walk = Walkthrough(state.session)
        self._review = review_question(state.session)
        self._proof = about(Task.PROVE, state.session.save.start, self.walk.line[-1])

    def questions(self, state: State) -> list[Question]:
        """The proof takes long, so it waits until the details are asked for."""
        proof = [self._proof] if self.walk.shows_details else []
        return [*self._judging(state), self._review, *proof]

    def _judging(self, state: State) -> list[Question]:
        trial, start = self.walk.trial, state.session.save.start
        if trial and trial.is_waiting:
            return [about(Task.JUDGE, start, trial.start, attempt=trial.handed_in)]
        return []

    def keep_up(self, state: State) -> None:
        walk = self.walk
        reports = {q.task: state.answers.get(q, NO_REPORT) for q in self.questions(state)}
        if any(report.has_failed for report in reports.values()):
            state.rest()
            state.tell(_(FAILED))
        if Task.JUDGE in reports and walk.trial:
            walk.trial.judgement = reports[Task.JUDGE].judgement
        if (review := reports[Task.REVIEW].review) and not walk.review:
            positions = [node.position for node in walk.line]
            state.said.append(summary_text(review, positions, state.session.save.dealt))
        walk.chances, walk.review = reports[Task.REVIEW].chances, reports[Task.REVIEW].review
        walk.proof = reports.get(Task.PROVE, NO_REPORT).proof

    def plan(self, state: State) -> Sequence[Move]:
        said = caption(self.walk)
        return said.drawn if said else ()

    def contents(self, state: State) -> Contents:
        reports = (state.answers.get(q, NO_REPORT) for q in self.questions(state))
        return panel(
            self.walk, next((report.progress for report in reports if not report.done), None)
        )

    def bookmark(self) -> tuple[str, str]:
        return "review-again", str(self.walk.depth)


@action("review", "review-end", "review-win")
def _open(state: State, value: str) -> None:
    state.sheet = None
    if reviewed_line(state.session)[-1].depth <= state.session.save.dealt:
        state.tell(_("There is nothing to review yet: make a few moves first."))
    elif has_consent(state, "review", LOOKING_BACK, translatable("Review")):
        state.player.mark_helped(is_about_the_future=False)
        state.activity = Reviewing(state)


@action("review-game")
def _open_game(state: State, id: str) -> None:
    state.lay(state.player.open_game(id))
    if state.session.id == id:
        state.run("review")


@action("review-again")
def _open_after_reload(state: State, depth: str) -> None:
    state.run("review")
    if isinstance(state.activity, Reviewing) and int(depth) != state.activity.walk.depth:
        state.run("review-seek", depth)


@action("review-leave")
def _leave(state: State, value: str) -> None:
    state.rest()


@action("review-play-on")
def _play_on(state: State, value: str) -> None:
    """Only moves mark the game. Its own message says what the next one will count as."""
    if _walk(state, Walkthrough.play_on):
        state.rest()
        state.closed.clear()


@action("review-notes")
def _save_notes(state: State, value: str) -> None:
    if _walk(state, write_notes):
        state.rest()
        state.tell(_("The review is now in the notes on the moves."))


def _walk(state: State, step: Callable[[Walkthrough], object]) -> bool:
    """False if the game has no room for the line that this would add."""
    try:
        if isinstance(state.activity, Reviewing):
            step(state.activity.walk)
    except RecordError as error:
        state.tell(record_error(error))
        return False
    return True


def _on(name: str, step: Callable[[Walkthrough, str], object]) -> None:
    @action(name)
    def command(state: State, value: str) -> None:
        _walk(state, lambda walk: step(walk, value))


_on("review-step", lambda walk, by: walk.step(int(by)))
_on("review-seek", lambda walk, depth: walk.seek(int(depth)))
_on("review-luck", lambda walk, depth: walk.show_luck(int(depth)))
_on("review-details", lambda walk, _value: walk.toggle_details())
_on(ReviewAction.WHOLE, lambda walk, _value: walk.show_whole())
_on("review-summary", lambda walk, _value: walk.sum_up())
_on(ReviewAction.TRY, lambda walk, _value: walk.try_again())
_on(ReviewAction.CHECK, lambda walk, _value: walk.hand_in())
_on(ReviewAction.BETTER, lambda walk, _value: walk.show_better())
_on(ReviewAction.PLAYED, lambda walk, _value: walk.show_played())
_on(ReviewAction.WIN, lambda walk, _value: walk.show_win())
_on(ReviewAction.BACK, lambda walk, _value: walk.seek(walk.depth))
