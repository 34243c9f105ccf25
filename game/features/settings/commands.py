"""Each group of radio buttons is named after its setting."""

from game.page.state import Sheet, State, action
from game.player.storage.settings import CHOICES


class SettingsSheet(Sheet):
    def changed(self, state: State, field: str) -> None:
        if field == "language":
            state.run("language", self.fields[field])
        else:
            state.player.settings[field] = self.fields[field]

    def keep_up(self, state: State) -> None:
        self.fields = {name: state.player.settings[name] for name in CHOICES}


@action("settings")
def _open(state: State, value: str) -> None:
    state.sheet = SettingsSheet("settings")
