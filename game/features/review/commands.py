"""The review as an activity, and its buttons."""

from collections.abc import Callable, Sequence
from typing import Any

from game.engine.moves import Move
from game.engine.notation.errors import RecordError
from game.features.review.captions import ReviewAction, caption
from game.features.review.panel import panel
from game.features.review.review_notes import write_notes
from game.features.review.walkthrough import Walkthrough
from game.page.contents import Contents
from game.page.state import Activity, State, action
from game.parts.assessments import settle_judged_line
from game.parts.coach.highlights import summary_text
from game.parts.coach.questions import judgement_of
from game.parts.reviewed import review_question, reviewed_line
from game.player.text.language import _
from game.player.text.wording import record_error
from game.worker.reports import Question, about


class Reviewing(Activity):
    def __init__(self, state: State) -> None:
        self.study = self.walk = Walkthrough(state.session)
        self._review = review_question(state.session)
        self._proof = about(
            "game.features.review.jobs.prove", state.session.save.start, self.walk.line[-1]
        )

    def questions(self, state: State) -> list[Question[Any]]:
        """The proof takes long, so it waits until the details are asked for."""
        proof = [self._proof] if self.walk.shows_details else []
        return [*self._judging(state), self._review, *proof]

    def _judging(self, state: State) -> list[Question[Any]]:
        trial, start = self.walk.trial, state.session.save.start
        if trial and trial.is_waiting:
            return [judgement_of(start, trial.start, trial.handed_in)]
        return []

    def keep_up(self, state: State) -> None:
        walk = self.walk
        if walk.trial and (judging := self._judging(state)):
            walk.trial.judgement = state.report(judging[0]).value
        if (review := state.report(self._review).value) and not walk.review:
            positions = [node.position for node in walk.line]
            state.said.append(summary_text(review, positions, state.session.save.dealt))
        walk.chances, walk.review = review.chances if review else (), review
        walk.proof = state.report(self._proof).value if walk.shows_details else None

    def plan(self, state: State) -> Sequence[Move]:
        said = caption(self.walk)
        return said.drawn if said else ()

    def contents(self, state: State) -> Contents:
        reports = (state.report(q) for q in self.questions(state))
        return panel(
            self.walk, next((report.progress for report in reports if not report.done), None)
        )

    def bookmark(self) -> tuple[str, str]:
        return "review-again", str(self.walk.depth)


@action("review")
def _open(state: State, value: str) -> None:
    state.sheet = None
    if reviewed_line(state.session)[-1].depth <= state.session.save.dealt:
        state.tell(_("There is nothing to review yet: make a few moves first."))
    else:
        settle_judged_line(state.session)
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
