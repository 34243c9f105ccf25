"""The review is an activity, and these are the commands of its buttons."""

from collections.abc import Callable, Sequence
from typing import Any

from game.engine.moves import Move
from game.engine.notation.errors import RecordError
from game.features.review.captions import caption, warning
from game.features.review.panel import panel
from game.features.review.review_notes import write_notes
from game.features.review.walkthrough import Topic, Walkthrough
from game.page.contents import Contents
from game.page.state import Activity, State, action
from game.parts.assessments import Assessor, settle_judged_line
from game.parts.reviewed import reviewed_line
from game.player.text.language import _
from game.player.text.wording import record_error
from game.worker.reports import Question


class Reviewing(Activity):
    def __init__(self, state: State) -> None:
        self.study = self.walk = Walkthrough(state.session)
        self._assessor = Assessor()  # which keeps the figures for the other screens
        self._spoken = ""

    def questions(self, state: State) -> list[Question[Any]]:
        walk = self.walk
        reviews = [course.review_question for course in (walk.latest, walk.judged)]
        judging = walk.trial.questions if walk.trial else []
        return [*judging, *reviews, *walk.course.questions, *walk.latest.questions]

    def keep_up(self, state: State) -> None:
        walk, session = self.walk, state.session
        walk.latest.keep_up(state)
        walk.judged.keep_up(state)
        if walk.trial:
            walk.trial.keep_up(state)
        if walk.judged.review and session.save.judged:
            self._assessor.keep_up(state, [(session.id, session.save)])
        said = caption(walk)
        if (words := f"{said.title}. {said.text}".removeprefix(". ")) != self._spoken:
            self._spoken = words
            state.said.append(words)

    def plan(self, state: State) -> Sequence[Move]:
        return caption(self.walk).drawn

    def contents(self, state: State) -> Contents:
        reports = (state.report(question) for question in self.questions(state))
        progress = next((report.progress for report in reports if not report.done), None)
        said = caption(self.walk)
        said = said._replace(buttons=tuple(b for b in said.buttons if state.can(b.action)))
        return panel(self.walk, said, progress)

    def bookmark(self) -> tuple[str, str]:
        walk = self.walk
        is_in_place = walk.course is walk.latest and walk.topic not in (Topic.LEAD, Topic.ADVICE)
        return "review-again", str(walk.depth) if is_in_place else ""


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
    if depth:
        state.run("review-seek", depth)


@action("review-leave")
def _leave(state: State, value: str) -> None:
    state.rest()


@action("review-play-on")
def _play_on(state: State, value: str) -> None:
    """Lay the position that is shown. Where no win is known, the first press only says so."""
    if not isinstance(state.activity, Reviewing):
        return
    walk = state.activity.walk
    if warning(walk) and value != "anyway":
        walk.is_warning = True
    elif _changed_the_game(state, walk.play_on):
        state.closed.clear()


@action("review-notes")
def _save_notes(state: State, value: str) -> None:
    if not isinstance(state.activity, Reviewing):
        return
    course = state.activity.walk.latest
    if _changed_the_game(state, lambda: write_notes(state.session, course)):
        state.tell(_("The review is now in the notes on the moves."))


def _changed_the_game(state: State, change: Callable[[], None]) -> bool:
    """Make a change and leave the review, unless the game has no room for the lines it adds."""
    try:
        change()
    except RecordError as error:
        state.tell(record_error(error))
        return False
    state.rest()
    return True


def _on(name: str, step: Callable[[Walkthrough, str], object]) -> None:
    @action(name)
    def command(state: State, value: str) -> None:
        if isinstance(state.activity, Reviewing):
            step(state.activity.walk, value)


_on("review-step", lambda walk, by: walk.step(int(by)))
_on("review-seek", lambda walk, depth: walk.seek(int(depth)))
_on("review-stop", lambda walk, index: walk.go_to(walk.stops[int(index)]))
_on("review-try", lambda walk, _value: walk.try_again())
_on("review-better", lambda walk, _value: walk.show_better())
_on("review-follow", lambda walk, _value: walk.play(caption(walk).drawn))
_on("review-whole", lambda walk, _value: walk.show_whole())
