"""The one message that the page shows, chosen from the state."""

import json
from collections.abc import Iterator

from game.engine.history import status_so_far
from game.engine.text import translatable
from game.page.state import Button, Kind, Message, State
from game.player.branches import last_gesture, next_noted
from game.player.news import Happening, WayBack
from game.player.storage.format import Result, Save
from game.player.text.language import _
from game.player.text.wording import note_text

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
    for found in _candidates(state):
        if found and (found.kind is Kind.REPLY or found.text not in state.closed):
            return found._replace(buttons=tuple(b for b in found.buttons if state.can(b.action)))
    return None


def _candidates(state: State) -> Iterator[Message | None]:
    yield _warning(state)
    if state.playback.node:  # the table is still on its way to what the others are about
        return
    yield state.reply
    yield state.activity.message(state)
    if not state.activity.study:
        yield standing(state)
        yield from (companion.message(state) for companion in state.companions)
        yield _news(state)
        yield _note(state)
        yield _away_from_post(state)


def close_message(state: State) -> None:
    shown, troubles = message(state), state.player.store.troubles
    if shown is None or shown.kind is Kind.REPLY:
        state.reply = None
    elif shown.kind is Kind.ACTIVITY and state.activity.ends_with_its_message:
        state.rest()
    elif shown.kind is not Kind.WARNING:
        state.closed.add(shown.text)
    elif _is_unsaved_news(state):
        state.knows_of_full_storage = True
    elif troubles:
        troubles[:] = [trouble for trouble in troubles if trouble is not troubles[0]]
    else:
        state.has_failed = False


def _is_unsaved_news(state: State) -> bool:
    return not (state.player.shelf.is_saving or state.knows_of_full_storage)


def _warning(state: State) -> Message | None:
    player, buttons = state.player, []
    if _is_unsaved_news(state):
        text = _("This game is not being saved: the browser’s storage is full or denied.")
        if not player.embedded:
            buttons.append(Button(_("Backup"), "backup-now"))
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


def ways_out(save: Save) -> tuple[Button, ...]:
    """From a game that cannot be won, besides the buttons that are always there."""
    review, compare = Button(_("Review"), "review-end"), Button(_("Compare"), "compare")
    return () if save.puzzle else (review, compare) if save.counted else (review,)


def standing(state: State) -> Message | None:
    save = state.session.save
    review, compare = Button(_("Review"), "review-end"), Button(_("Compare"), "compare")
    if save.result is Result.LOST:
        text = _("You gave this game up. Playing on takes the loss back.")
        if save.coached and not save.assisted:
            text = _(
                "You gave this game up. Playing on takes the loss back, and counts as assisted."
            )
        take_up = Button(_("Take it up again"), "take-up")
        return Message(text, (take_up, compare if save.rival else review), Kind.STANDING)
    if save.won and save.counted and not save.lines:
        text = _("You have won this deal. Its moves were dropped to make room.")
        return Message(text, kind=Kind.STANDING)
    if status_so_far(state.session.position) == "lost":
        return Message(_("A dead end: no move leads anywhere."), ways_out(save), Kind.STANDING)
    if save.is_own and save.coached and not (save.assisted or save.won):
        text = _("You have had help with this deal, so playing on counts as assisted.")
        return Message(text, kind=Kind.STANDING)
    return None


def way_back_value(way_back: WayBack) -> str:
    return json.dumps(way_back)


def _news(state: State) -> Message | None:
    if not state.news:
        return None
    (happening, way_back, sender), buttons = state.news, []
    if happening is Happening.ANSWERED:
        buttons.append(Button(_("Compare"), "compare"))
    if way_back:
        label = _(_WAYS_BACK[happening]) if happening in _WAYS_BACK else _("Bring back")
        buttons.append(Button(label, "bring-back", way_back_value(way_back)))
    if way_back and happening is Happening.GIVEN_UP:
        given_up = state.player.shelf.get(way_back.game)
        if given_up and given_up.rival:
            buttons.append(Button(_("Compare"), "compare-game", way_back.game))
        else:
            buttons.append(Button(_("Review"), "review-game", way_back.game))
    text = _(_FROM_A_NAME[happening]).format(name=sender) if sender else _(happening.value)
    return Message(text, tuple(buttons), Kind.NEWS)


def _note(state: State) -> Message | None:
    """The marks and comments of the last gesture. In an embed the caption comes first."""
    session, post = state.session, state.player.embedded
    texts = [post.caption] if post and session.node is state.player.shared_place else []
    buttons = []
    if session.save.notes:
        notes = [text for node in last_gesture(session, session.node) if (text := note_text(node))]
        if (any(texts) or notes or session.node is session.first) and next_noted(session):
            buttons.append(Button(_("Next note"), "next-note"))
        if notes and not post:
            buttons.append(Button(_("Edit"), "note-edit"))
        texts += notes
    text = " ".join(filter(None, texts)) or (_("This game has notes.") if buttons else "")
    return Message(text, tuple(buttons), Kind.NOTE, names_columns=True) if text else None


def _away_from_post(state: State) -> Message | None:
    player = state.player
    if not (player.embedded and player.embedded.start):
        return None
    if player.shared_place is None:
        text = _("This is no longer the deal from the article.")
    elif player.shared_end not in (None, *state.session.line):
        text = _("You have left the author’s line.")
    else:
        return None
    return Message(text, (Button(_("Go to the shared position"), "to-post"),), Kind.NEWS)
