"""Telling the player beforehand that something counts as help."""

from game.engine.lines import Node
from game.engine.text import translatable
from game.page.state import Activity, Button, Message, State, action
from game.player.text.language import _

LOOKING_BACK = translatable("If you play on after this, the game counts as assisted.")
MARKS_ANOTHER = translatable("You have an unfinished game of this deal. This counts as help there.")


class Consenting(Activity):
    """`warning` and `label` are untranslated phrases. Agreeing runs the action again."""

    ends_with_its_message = True

    def __init__(self, node: Node, action: str, warning: str, label: str) -> None:
        self.action, self._node, self._warning, self._label = action, node, warning, label

    def message(self, state: State) -> Message:
        return Message(_(self._warning), (Button(_(self._label), "agree"),))

    def keep_up(self, state: State) -> None:
        if state.node is not self._node:
            state.rest()


def has_consent(state: State, action: str, warning: str, label: str) -> bool:
    """If not, the player is asked. One who has been warned and asks again has agreed."""
    state.sheet = None
    is_warned = isinstance(state.activity, Consenting) and state.activity.action == action
    if is_warned:
        state.rest()
    elif (is_this := state.session.help_would_mark) or state.player.help_would_mark_another:
        warning = warning if is_this else MARKS_ANOTHER
        state.activity = Consenting(state.session.node, action, warning, label)
        return False
    return True


@action("agree")
def _agree(state: State, value: str) -> None:
    if isinstance(state.activity, Consenting):
        state.run(state.activity.action)
