"""A quick proof of loss is tried now and then. After every move, it would be a hint."""

from itertools import pairwise
from typing import Any

from game.engine.assist.finish import is_as_good_as_won
from game.engine.history import status_so_far
from game.engine.lines import Node
from game.engine.position import Position
from game.page.contents import Contents
from game.page.offers import Occasion
from game.page.state import Button, Concern, Kind, Message, State, action
from game.player.text.language import _
from game.worker.reports import Question, about

_IDLE_GESTURES = 4  # that bring no card home, before the next try


class LossWatch(Concern):
    def questions(self, state: State) -> list[Question[Any]]:
        node = _due(state)
        return (
            [about("game.features.lost_game.jobs.is_lost", state.session.save.start, node)]
            if node
            else []
        )

    def keep_up(self, state: State) -> None:
        if any(state.report(q).value for q in self.questions(state)) and (node := _due(state)):
            state.session.prove_lost(node)

    def message(self, state: State) -> Message | None:
        if not self._is_news(state):
            return None
        play_on = Button(_("Play on"), "close-message")
        return Message(_text(), (*state.offered(Occasion.GAME_OVER), play_on), Kind.STATUS)

    def contents(self, state: State) -> Contents:
        return {"#tools": {"data-lost": self._is_news(state)}}

    def _is_news(self, state: State) -> bool:
        session, proved = state.session, state.session.losses_behind
        is_told_otherwise = session.save.gave_up.is_on or status_so_far(session.position) == "lost"
        is_untold = proved.isdisjoint(session.save.told_lost.split())
        return bool(proved) and is_untold and not is_told_otherwise


def _text() -> str:
    return _("This game can no longer be won from here.")


def _due(state: State) -> Node | None:
    """The latest position to try: where the last card showed, or a few idle gestures later."""
    save, here = state.session.save, state.session.node
    # Somebody's game that is being stepped through must not have its end given away.
    is_played = here.is_own or not (here.children or state.player.is_guest)
    if save.won or save.puzzle or not (is_played and _hides_nothing(here.position)):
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
    state.companions["lost_game"] = LossWatch()
