"""Tells the player of the run shortcut and of the sweep, each once, when it is of use."""

from collections.abc import Sequence

from game.engine.moves import HOME, Move
from game.page.state import State
from game.player.session import Session
from game.player.text.language import _

_CARDS_IN_A_ROW = 3


def offer_tip(state: State, moves: Sequence[Move]) -> None:
    """Follow a gesture with its tip. A tip waits for a moment when it hides no other message."""
    position = state.node.position
    if moves[0].target != HOME:
        if len(moves) > 1:
            _tell_once(state, "run", _("The run went one card at a time, through empty columns."))
    # Under takeback, a tap on a foundation often means its card.
    elif len(moves) == 1 and not position.rules.takeback and _is_homing_by_hand(state.session):
        _tell_once(state, "sweep", _("Tap any foundation, and every card that can go will go."))


def _is_homing_by_hand(session: Session) -> bool:
    """Tell whether each of the last few gestures sent a card home."""
    step = session.step_at(session.cursor)
    firsts = [session.line[stop + 1] for stop in session.stops[:step][-_CARDS_IN_A_ROW:]]
    return sum(node.is_own and node.move.target == HOME for node in firsts) == _CARDS_IN_A_ROW


def _tell_once(state: State, tip: str, text: str) -> None:
    store, key = state.player.store, f"told:{tip}"
    is_playing = state.is_at_rest and not (state.sheet or state.node.position.is_won)
    if is_playing and not store.get(key) and not state.cannot_be_won:
        store.put(key, "yes")
        state.tell(text)
