"""Settings, which apply at once."""

from game.player.text.language import use_language
from game.player.text.wording import use_indices
from game.web.browser.dom import Event, boot, by_id, document, language, listen
from game.web.input.buttons import Buttons, close_dialog
from game.web.play import Play

_STEPS_TO_LEARN = 12  # after so many gestures the line of rules has done its work


def use_page_language() -> None:
    use_language(language())
    use_indices(document.documentElement.dataset.indices)


class SettingsDialog:
    def __init__(self, play: Play, actions: Buttons) -> None:
        self._play, self._settings = play, play.player.settings
        actions.opens("settings", "settings", self._fill)
        actions.on_value("language", self._switch_language)
        actions.on("dismiss-welcome", lambda: self._choose("welcome", "hidden"))
        actions.on("shortcut-on", lambda: self._choose("shortcut", "on"))
        listen(by_id("settings"), "change", self._changed)
        play.after_draw.append(self._retire_welcome)

    def apply(self) -> None:
        before = language()
        boot.applySettings(self._settings.__getitem__)
        use_page_language()
        if language() != before:
            self._play.notices.clear("advice", "link")
        self._fill()
        self._play.redraw()

    def _fill(self) -> None:
        for radio in by_id("settings").querySelectorAll("input"):
            radio.checked = self._settings[radio.name] == radio.value

    def _changed(self, event: Event) -> None:
        self._choose(event.target.name, event.target.value)

    def _switch_language(self, code: str) -> None:
        close_dialog()
        self._choose("language", code)

    def _choose(self, name: str, value: str) -> None:
        self._settings[name] = value
        if name == "language":
            boot.dropFromLink("lang")
        self.apply()

    def _retire_welcome(self) -> None:
        if self._settings["welcome"] == "shown" and self._play.session.step >= _STEPS_TO_LEARN:
            self._settings["welcome"] = document.documentElement.dataset.welcome = "hidden"
