"""These are the commands that every page has. Each feature brings its own."""

import json

from game.engine.assist.finish import finishing_moves
from game.page.hand import play
from game.page.messages import close_message
from game.page.state import State, action
from game.player.news import WayBack
from game.player.sharing.links import Link
from game.player.storage.settings import KEY as SETTING
from game.player.text.language import _, ngettext
from game.player.text.wording import narrate, undone_text


@action("new", "again")
def _new_game(state: State, value: str) -> None:
    state.lay(state.player.new_game())


@action("restart")
def _restart(state: State, value: str) -> None:
    state.rest()
    state.lay(state.player.restart() or state.news)  # a second press keeps the way back


@action("undo")
def _undo(state: State, value: str) -> None:
    _step(state, -1)


@action("redo")
def _redo(state: State, value: str) -> None:
    _step(state, 1)


def _step(state: State, direction: int) -> None:
    session, before = state.session, state.session.cursor
    if study := state.activity.study:
        study.step(direction)
        return
    session.redo() if direction > 0 else session.undo()
    start, end = sorted((before, session.cursor))
    if nodes := session.line[start + 1 : end + 1]:
        positions = [node.position for node in session.line[start : end + 1]]
        tell = narrate if direction > 0 else undone_text
        state.said.append(tell(positions, [node.move for node in nodes]))


@action("seek")
def _seek(state: State, step: str) -> None:
    state.session.seek(state.session.stops[min(int(step), len(state.session.stops) - 1)])


@action("finish")
def _finish(state: State, value: str) -> None:
    if not state.activity.study and (moves := finishing_moves(state.node.position)):
        play(state, moves)


@action("take-up")
def _take_up(state: State, value: str) -> None:
    state.session.take_up()


@action("bring-back", "return")
def _go_back(state: State, way_back: str) -> None:
    state.rest()
    state.lay(state.player.go_back(WayBack(*json.loads(way_back))))


@action("close")
def _close_sheet(state: State, value: str) -> None:
    state.sheet = None


@action("close-message")
def _close_message(state: State, value: str) -> None:
    close_message(state)


@action("changed")
def _field_changed(state: State, field: str) -> None:
    if state.sheet:
        state.sheet.changed(state, field)


@action("make-room")
def _make_room(state: State, value: str) -> None:
    if count := state.player.shelf.make_room(spared=state.session.id):
        state.tell(
            ngettext(
                "{count} game now keeps only its result.",
                "{count} games now keep only their results.",
                count,
            )
        )


@action("shortcut-on")
def _switch_shortcut_on(state: State, value: str) -> None:
    state.player.settings["shortcut"] = "on"


@action("language")
def choose_language(state: State, code: str) -> None:
    state.player.settings["language"], state.has_chosen_language = code, True


@action("ask-again")
def _ask_again(state: State, value: str) -> None:
    for question in [q for q, report in state.answers.items() if report.has_failed]:
        del state.answers[question]


def claim_of(state: State, link: Link) -> tuple[str, str] | None:
    """Give the action and value with which a feature opens this link in place of the core."""
    return next(filter(None, (claim(link) for claim in state.features.declared("claim"))), None)


def open_link(state: State, link: Link) -> None:
    if claim := claim_of(state, link):
        state.run(*claim)
        return
    if link.rules:
        state.lay(state.player.open_link(link))
    tell_of_link(state, link)


def follow_address(state: State, link: Link) -> None:
    state.has_chosen_language = False
    state.links_followed += 1
    open_link(state, link)
    keep_address(state, link, is_claimed=bool(claim_of(state, link)))


def keep_address(state: State, link: Link, is_claimed: bool) -> None:
    """Keep only a link that names the game on the table. A reload would repeat any other."""
    state.game_in_address = "" if link.carried or is_claimed else state.session.id


def tell_of_link(state: State, link: Link) -> None:
    if link.problem and link.rules:
        state.tell(_("Opened as far as it is valid. {why}").format(why=link.problem))
    elif link.problem:
        state.tell(_("The link could not be opened. {why}").format(why=link.problem))
    elif link.remark:
        state.tell(link.remark)


def notice_write(state: State, key: str) -> None:
    """Follow what another tab has stored under a key."""
    if key.startswith(SETTING):
        state.player.settings.reload()
        state.has_chosen_language |= key == SETTING + "language"
    state.player.shelf.imports += key.startswith(state.player.shelf.key(""))
    state.player.catch_up()


def set_hidden(state: State, is_hidden: bool) -> None:
    state.is_hidden = is_hidden
    if state.sheet and is_hidden:  # a phone may never show the page again
        state.sheet.keep_typing(state)
    state.player.catch_up()


def recover(state: State) -> None:
    """Leave whatever may have caused an error in our own code. The next act brings it back."""
    state.rest()
    state.sheet, state.has_failed, state.is_recovering = None, True, True
    state.chores.clear()
    state.companions.clear()
