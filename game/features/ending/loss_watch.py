"""With nothing hidden, a quick proof of loss is tried now and then.

It is not tried after every move, because it would then point at the move that lost, as a hint does.
"""

from itertools import pairwise
from typing import Any

from game.engine.assist.finish import is_as_good_as_won
from game.engine.lines import Node
from game.engine.position import Position
from game.page.state import Concern, State
from game.worker.reports import Question, about

_IDLE_GESTURES = 4  # that bring no card home, before the next try


class LossWatch(Concern):
    def questions(self, state: State) -> list[Question[Any]]:
        node = _due(state)
        return [_question(state, node)] if node else []

    def keep_up(self, state: State) -> None:
        if (node := _due(state)) and state.report(_question(state, node)).value:
            state.session.prove_lost(node)
            state.session.pause()


def _question(state: State, node: Node) -> Question[bool]:
    return about("game.features.ending.jobs.is_lost", state.session.save.start, node)


def _due(state: State) -> Node | None:
    """Give the position to try: where the last card showed, or a few idle gestures later."""
    save, here = state.session.save, state.session.node
    # Somebody's game that is being stepped through must not have its end given away.
    is_played = here.is_own or not (here.children or state.player.is_guest)
    if save.won or not (is_played and _hides_nothing(here.position)):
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
