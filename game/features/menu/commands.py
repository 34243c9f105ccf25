"""Opening the menu and its plain dialogs."""

from game.page.contents import Contents, shown_if
from game.page.messages import way_back_value
from game.page.state import Sheet, State, action
from game.player.text.language import language


class Menu(Sheet):
    def contents(self, state: State) -> Contents:
        way_back = state.player.way_back
        value = way_back_value(way_back) if way_back else ""
        return {
            "[data-action=menu-language]": shown_if(True),
            f"[data-action=menu-language][value={language()}]": shown_if(False),
            "[data-action=return]": {"hidden": not way_back, "value": value},
        }


@action("menu")
def _open_menu(state: State, value: str) -> None:
    state.sheet = Menu("menu")


@action("menu-language")
def _switch_language(state: State, code: str) -> None:
    state.run("language", code)
    state.sheet = None


@action("keys")
def _open_keys(state: State, value: str) -> None:
    state.sheet = Sheet("keys")


@action("about")
def _open_about(state: State, value: str) -> None:
    state.sheet = Sheet("about")
