"""A button opens the embed's game in a tab of its own."""

from game.page.state import State, action
from game.parts.link_writer import Scope, address, is_annotated
from game.player.text.language import language
from game.web.browser.dom import boot


@action("tab")
def _open_own_tab(state: State, value: str) -> None:
    scope = Scope.GAME if is_annotated(state.session) else Scope.POSITION
    url = address(state, scope, state.session.cursor, lang=language())
    boot.openTab(url or address(state, Scope.DEAL))
