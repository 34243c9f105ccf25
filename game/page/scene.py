"""The scene is all that the page shows, worked out from the state."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.assist.finish import finish_search
from game.engine.cards import Card
from game.engine.history import Status, status_so_far
from game.engine.lines import Node
from game.engine.moves import Move
from game.page.contents import Contents, button, shown_if, tag, with_suits
from game.page.input.gestures import Held
from game.page.messages import message
from game.page.state import Message, State
from game.player.places import Spot
from game.player.session import Session
from game.player.storage.format import Save
from game.player.summaries import deal_kind, duration, moves_text, start_title
from game.player.text.language import _
from game.player.text.rulebook import game_name


class Scene(NamedTuple):
    session: Session
    node: Node  # the position shown; during a playback or a study it is not the session's own
    status: Status
    followers: Sequence[Card]  # they set off in turn, behind the card that the player moved
    held: Held | None
    plan: Sequence[Move]
    prompt: Move | None
    message: Message | None
    ending: str  # for a screen reader: that Auto-finish is ready
    contents: Contents  # of everything but the cards
    stranded: Sequence[Spot] = ()
    lit: Spot | None = None


def scene(state: State) -> Scene:
    session, passing = state.shown_session, state.playback.node
    in_study = bool(state.activity.study)
    node = passing or state.node
    status = "playing" if passing else status_so_far(node.position)
    can_finish = not (passing or in_study) and bool(finish_search(node.position).answer)
    said = message(state)
    contents = _title(session.save, status) | _course(session, node) | message_contents(said)
    contents |= {
        "html": {"data-unsaved": not state.player.shelf.is_saving},
        "#tools [data-action=undo]": {"disabled": not session.can_undo},
        "#tools [data-action=redo]": {"disabled": not session.can_redo},
        "#tools [data-helps]": {"disabled": in_study or status == "won"},
        "#tools :is([data-action=new], [data-action=restart]), #track :is(input, button)": {
            "disabled": in_study
        },
        "[data-action=finish]": shown_if(can_finish),
    }
    ending = _("Every card can go home now. Auto-finish is ready.") if can_finish else ""
    for concern in reversed(state.concerns):
        for selector, given in concern.contents(state).items():
            old = contents.get(selector)
            contents[selector] = (
                old | given if isinstance(old, dict) and isinstance(given, dict) else given
            )
    prompt = state.activity.prompt(state)
    shown = Scene(
        session,
        node,
        status,
        state.playback.followers,
        state.held,
        (),
        prompt,
        said,
        ending,
        contents,
    )
    if passing:  # the marks are about the position that the table is on its way to
        return shown
    stranded = [spot for concern in state.concerns for spot in concern.stranded(state)]
    return shown._replace(
        plan=state.activity.plan(state), stranded=stranded, lit=state.activity.lit(state)
    )


def clock_contents(session: Session) -> Contents:
    return {
        "#clock": {"children": [duration(session.clock.seconds)], "hidden": not session.save.is_own}
    }


def _title(save: Save, status: Status) -> Contents:
    name, is_numbered = game_name(save.rules.plain), save.deal and not save.day
    return {
        "#board": {"data-state": status, "data-game": save.game, "data-deal": save.deal},
        "#game-name": [name, tag("small", game_name(save.rules).removeprefix(name))],
        "#deal-label": shown_if(is_numbered),
        "#deal-number": save.deal if is_numbered else start_title(save),
        "#deal-kind": deal_kind(save),
    }


def _course(session: Session, node: Node) -> Contents:
    moves = moves_text(session.moves_made(node.depth))
    step, last = session.step_at(node.depth), len(session.stops) - 1
    home = node.position.cards_home
    home_text = _("On the foundations: {count} of 104").format(count=home)
    played = f"--played:{100 * step / max(1, last):.1f}%"
    return clock_contents(session) | {
        "#moves": moves,
        "#cards-home": {"children": [home_text], "style": f"--home:{home}"},
        "#timeline": {"max": last, "value": step, "aria-valuetext": moves, "style": played},
    }


def message_contents(said: Message | None) -> Contents:
    shown = said or Message("")
    marks = {"data-kind": said and shown.kind, "data-verdict": shown.verdict or None}
    return {
        "#notice": {"hidden": not said, **marks},
        "#notice-text": with_suits(shown.text),
        "#notice-buttons": [button(each.action, each.value, each.label) for each in shown.buttons],
        "#notice-progress": {"hidden": shown.progress is None, "value": shown.progress or 0},
        "#table": {"data-numbered": shown.names_columns},
    }
