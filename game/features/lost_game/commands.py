"""A quick proof of loss is tried now and then. After every move, it would be a hint."""

from itertools import pairwise

from game.engine.assist.finish import is_as_good_as_won
from game.engine.history import status_so_far
from game.engine.lines import Node
from game.engine.position import Position
from game.page.contents import Contents
from game.page.messages import ways_out
from game.page.state import Button, Concern, Kind, Message, State, action
from game.player.storage.digest import node_names
from game.player.storage.fields import with_words
from game.player.text.language import _
from game.worker.reports import NO_REPORT, Question, Task, about

_IDLE_GESTURES = 4  # that bring no card home, before the next try


class LossWatch(Concern):
    def questions(self, state: State) -> list[Question]:
        node = _due(state)
        return [about(Task.IS_LOST, state.session.save.start, node)] if node else []

    def keep_up(self, state: State) -> None:
        session = state.session
        reports = (state.answers.get(question, NO_REPORT) for question in self.questions(state))
        if any(report.is_lost for report in reports) and (node := _due(state)):
            session.update(proved_lost=with_words(session.save.proved_lost, node_names(node)[-1]))
            state.said += [_text()] * self._is_news(state)
        if _text() in state.closed:
            told = " ".join(session.losses_behind)
            session.update(told_lost=with_words(session.save.told_lost, told))

    def message(self, state: State) -> Message | None:
        if not self._is_news(state):
            return None
        play_on = Button(_("Play on"), "close-message")
        return Message(_text(), (*ways_out(state.session.save), play_on), Kind.STANDING)

    def contents(self, state: State) -> Contents:
        return {"#tools": {"data-lost": self._is_news(state)}}

    def _is_news(self, state: State) -> bool:
        session, proved = state.session, state.session.losses_behind
        is_told_otherwise = session.save.result or status_so_far(session.position) == "lost"
        is_untold = proved.isdisjoint(session.save.told_lost.split())
        return bool(proved) and is_untold and not is_told_otherwise


def _text() -> str:
    return _("This game can no longer be won from here.")


def _due(state: State) -> Node | None:
    """The latest position to try: where the last card showed, or a few idle gestures later."""
    save, here = state.session.save, state.session.node
    # Somebody's game that is being stepped through must not have its end given away.
    is_played = here.is_own or not (here.children or state.player.embedded)
    if save.result or save.puzzle or not (is_played and _hides_nothing(here.position)):
        return None
    if is_as_good_as_won(here.position) or state.cannot_be_won:
        return None
    ends = (n for n in here.path() if n.is_stop or n in (state.session.first, here))
    stops = [node for node in ends if _hides_nothing(node.position)]
    due, idle = stops[0], 0
    for before, stop in pairwise(stops):
        idle = 0 if stop.position.cards_home > before.position.cards_home else idle + 1
        if idle == _IDLE_GESTURES:
            due, idle = stop, 0
    return due


def _hides_nothing(position: Position) -> bool:
    return not (position.stock or position.redeals or any(position.face_down))


@action("watch-for-loss")
def _begin(state: State, value: str) -> None:
    state.companions.append(LossWatch())
