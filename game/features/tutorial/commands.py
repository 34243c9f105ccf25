"""The tutorial once Python runs. Its step is read off the game, so undo and reloads keep to it."""

from game.engine.assist.autoplay import AutoPlay
from game.engine.lines import Node
from game.engine.moves import Move
from game.features.tutorial.steps import MOVES, START, step_message
from game.page.messages import way_back_value
from game.page.state import Activity, Button, Message, State, action
from game.player.news import WayBack
from game.player.sharing.links import Link
from game.player.text.language import _


class Tutorial(Activity):
    ends_with_its_message = True

    def keep_up(self, state: State) -> None:
        if not _is_on_its_line(state):
            state.rest()

    def prompt(self, state: State) -> Move | None:
        return next(iter(MOVES[state.node.depth :]), None)

    def message(self, state: State) -> Message:
        if self.prompt(state):
            return step_message(state.node)
        if state.session.save.is_own:
            text = _("Now play on by yourself. This deal can be won, and undo is allowed.")
            if state.player.settings.autoplay is not AutoPlay.OFF:
                text = _("Now play on by yourself. Aces go up on their own, and undo is allowed.")
            return Message(text, (Button(_("Rules"), "rules"),))
        text = _("Those are all the rules. This game is only for practice, and does not count.")
        if way_back := state.player.way_back:
            return Message(
                text, (Button(_("Back to the game"), "bring-back", way_back_value(way_back)),)
            )
        return Message(text)

    def bookmark(self) -> tuple[str, str]:
        return "continue-tutorial", "0"


def _is_on_its_line(state: State) -> bool:
    node = state.session.node
    is_its_deal = state.session.save.start == START and node.depth <= len(MOVES)
    return is_its_deal and [step.move for step in node.path()[1:]] == MOVES[: node.depth]


@action("continue-tutorial")
def _continue(state: State, moves_made: str) -> None:
    """Take over from the boot script, whose moves become the game's."""
    if int(moves_made) and state.session.save.start != START:  # another tab has played meanwhile
        state.lay(state.player.begin(START))
    if _is_on_its_line(state) and not state.session.save.result:
        for move in MOVES[state.session.cursor : int(moves_made)]:
            state.session.play([move], AutoPlay.OFF)
        state.activity = Tutorial()


@action("skip-tutorial")
def _skip(state: State, moves_made: str) -> None:
    """The boot script says how many moves were made before it was skipped."""
    if moves_made:
        _continue(state, moves_made)
    elif state.player.way_back and not state.session.save.is_own:
        state.lay(state.player.go_back(state.player.way_back))
    state.player.settings["welcome"] = "hidden"
    state.rest()


@action("tutorial")
def _replay(state: State, value: str) -> None:
    """On a copy that counts for nothing, unless the deal lies untouched on the table."""
    save = state.session.save
    if save.start != START or save.touched:
        end, left = Node(START.position).play_all(MOVES), state.session
        state.player.open_link(Link(START.rules, START, end, key=f"tutorial-{START.deal}"))
        if state.session is not left:
            state.player.way_back = WayBack(left.id)
    state.session.jump(state.session.first)
    state.lay(None)
    state.activity = Tutorial()
