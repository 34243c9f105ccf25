"""The page shows one message at a time, which is chosen here from the state."""

import json
from collections.abc import Iterator
from typing import Any

from game.engine.text import translatable
from game.page.consultant import FAILED
from game.page.offers import Occasion
from game.page.state import Button, Kind, Message, State
from game.player.news import Happening, WayBack
from game.player.text.language import _
from game.worker.reports import Report

_WAYS_BACK = {
    Happening.RESUMED: translatable("Go to the shared position"),
    Happening.CARRIED_APART: translatable("Go to where you left off"),
    Happening.CARRIED_DELETED: translatable("Restore"),
    Happening.DELETED: translatable("Restore"),
    Happening.NEW_DAY: translatable("Your last game"),
}
_FROM_A_NAME = {
    Happening.CHALLENGED: translatable("{name} dares you to this deal. Finish it, and compare."),
    Happening.ANSWERED: translatable("{name} sends you a result of this deal."),
}


def message(state: State) -> Message | None:
    """Choose the first message that the player has not closed."""
    found = _first_open(state)
    return found and found[0]._replace(
        buttons=tuple(button for button in found[0].buttons if state.can(button.action))
    )


def _first_open(state: State) -> tuple[Message, tuple[str, ...]] | None:
    """Give that message with its identity, which is the same in every language."""
    for source, found in _candidates(state):
        if found:
            identity = source, found.topic, *(button.action for button in found.buttons)
            if identity not in state.closed:
                return found, identity
    return None


def _candidates(state: State) -> Iterator[tuple[str, Message | None]]:
    yield "warning", _warning(state)
    if state.playback.node:  # the table is still on its way to what the others are about
        return
    yield "reply", state.reply
    yield "activity", _failure(state) or state.activity.message(state)
    if not state.activity.study:
        yield from _quiet_messages(state)


def _quiet_messages(state: State) -> list[tuple[str, Message]]:
    """List what the companions and the core have to say unasked, in the order of its kinds."""
    offered = [(name, each.message(state)) for name, each in state.companions.items()]
    offered += [("status", _status(state)), ("news", _news(state))]
    said = [(name, each) for name, each in offered if each]
    if notes := [each for _name, each in sorted(said) if each.kind is Kind.NOTE]:
        buttons = tuple(button for each in notes for button in each.buttons)
        joined = notes[0]._replace(text=" · ".join(each.text for each in notes), buttons=buttons)
        said = [(name, each) for name, each in said if each not in notes] + [("notes", joined)]
    return sorted(said, key=lambda item: list(Kind).index(item[1].kind))


def close_message(state: State) -> None:
    shown, identity = _first_open(state) or (None, ())
    troubles = state.player.store.troubles
    if shown is None or shown.kind is Kind.REPLY:
        state.reply = None
    elif identity[0] == "activity" and state.activity.ends_with_its_message:
        state.rest()
    elif identity[0] == "news":
        state.news = None
    elif shown.kind is not Kind.WARNING:
        state.closed.add(identity)
    elif _is_unsaved_news(state):
        state.knows_of_full_storage = True
    elif troubles:
        troubles[:] = [trouble for trouble in troubles if trouble is not troubles[0]]
    else:
        state.has_failed = False


def thinking(report: Report[Any]) -> Message:
    """Give an activity's message while it waits for the worker."""
    return Message(_("Thinking…"), progress=report.progress, topic="thinking")


def _failure(state: State) -> Message | None:
    """Tell of a question that the worker has failed on, so that no activity need do so itself."""
    if any(state.report(question).has_failed for question in state.activity.questions(state)):
        return Message(_(FAILED), (Button(_("Try again"), "ask-again"),))
    return None


def _is_unsaved_news(state: State) -> bool:
    player = state.player
    return not (player.shelf.is_saving or player.is_guest or state.knows_of_full_storage)


def _warning(state: State) -> Message | None:
    player, buttons = state.player, []
    if _is_unsaved_news(state):
        text = _("This game is not being saved: the browser’s storage is full or denied.")
        buttons += state.offered(Occasion.NO_ROOM)
        if player.shelf.expendable(state.session.id):
            text = _(
                "Storage is full, so this game is not being saved. Making room drops the moves of "
                "deleted games, then of the oldest finished ones. Results stay."
            )
            buttons.append(Button(_("Make room"), "make-room"))
    elif player.store.troubles:
        text = _(player.store.troubles[0].value)
    elif state.has_failed:
        text = _("Something went wrong. Your game is saved; reload if the table looks wrong.")
    else:
        return None
    return Message(text, tuple(buttons), Kind.WARNING)


def _status(state: State) -> Message | None:
    save = state.session.save
    is_over = save.won or save.gave_up.is_on or state.cannot_be_won
    if save.is_deleted:
        way_back = way_back_value(WayBack(state.session.id, deleted=save.deleted))
        text = _("You deleted this game. If you play on, it comes back with its result.")
        return Message(text, (Button(_("Restore"), "bring-back", way_back),), Kind.STATUS)
    if save.won and save.counted and not save.lines:
        text = _("You have won this deal. Its moves were dropped to make room.")
    elif save.result and save.counted and not save.lines:
        text = _("You have lost this deal. Its moves were dropped to make room.")
    elif save.is_own and save.coached and not (save.assisted or is_over):
        text = _("You have had help with this deal, so playing on counts as assisted.")
    else:
        return None
    return Message(text, kind=Kind.STATUS)


def way_back_value(way_back: WayBack) -> str:
    return json.dumps(way_back)


def _news(state: State) -> Message | None:
    if not state.news:
        return None
    (happening, way_back, sender), buttons = state.news, []
    if happening is Happening.ANSWERED:
        buttons += state.offered(Occasion.ANSWERED)
    if way_back:
        label = _(_WAYS_BACK[happening]) if happening in _WAYS_BACK else _("Bring back")
        buttons.append(Button(label, "bring-back", way_back_value(way_back)))
    if way_back and happening is Happening.GIVEN_UP:
        buttons += state.offered(
            Occasion.GIVEN_UP, way_back.game, state.player.shelf.get(way_back.game)
        )
    text = _(_FROM_A_NAME[happening]).format(name=sender) if sender else _(happening.value)
    return Message(text, tuple(buttons), Kind.NEWS)
