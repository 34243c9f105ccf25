"""The player's hand: it holds a card, and plays what a gesture asks for."""

from collections.abc import Sequence

from game.engine.assist.autoplay import AutoPlay
from game.engine.declarations import unknown_in
from game.engine.moves import HOME, Move
from game.engine.notation.errors import RecordError
from game.page.input.gestures import Gestures, Held, Outcome, Refusal
from game.page.input.tips import offer_tip
from game.page.offers import Occasion
from game.page.playback import Playback
from game.page.state import Button, State
from game.player.text.language import _
from game.player.text.wording import held_text, narrate, record_error


def gestures(state: State) -> Gestures:
    shortcut, prompt = state.player.settings.shortcut, state.activity.prompt(state)
    return Gestures(state.node.position, shortcut, state.held, prompt)


def apply(state: State, outcome: Outcome) -> None:
    """Do what a gesture has come to: play its moves, hold its cards, or say why not."""
    state.held = outcome if isinstance(outcome, Held) else None
    if isinstance(outcome, list):
        play(state, outcome)
        offer_tip(state, outcome)
    elif isinstance(outcome, Held):
        state.said.append(held_text(state.node.position, outcome.to(HOME), outcome.places))
    elif isinstance(outcome, Refusal) and outcome.shortcut_would_work:
        state.tell(outcome.text, Button(_("Switch the shortcut on"), "shortcut-on"))
    elif isinstance(outcome, Refusal):
        house_rules = state.offered(Occasion.MISSING_RULE) if outcome.missing_rule else []
        state.tell(outcome.text, *house_rules)


def play(state: State, moves: Sequence[Move]) -> None:
    """Play the moves of one gesture, with auto-play's after them, as one step of undo."""
    session, settings, before = state.session, state.player.settings, state.node.position
    if state.activity.study:
        state.activity.study.play(moves)
    elif unknown_in(before, moves):
        for offer in state.offered(Occasion.UNKNOWN_CARD):
            state.run(offer.action, " ".join(map(str, moves)))
    else:
        # The next prompt may be for the very card that auto-play would take.
        is_prompted = list(moves) == [state.activity.prompt(state)]
        try:
            played = session.play(moves, AutoPlay.OFF if is_prompted else settings.autoplay)
        except RecordError as error:
            state.tell(record_error(error))
            return
        is_finish = len(moves) > 1 and state.node.position.is_won
        state.playback = Playback(played, len(moves), is_finish)
        if not is_finish:
            positions = [before, *(node.position for node in played)]
            state.said.append(narrate(positions, [node.move for node in played]))
