"""Settings, which apply at once."""

from game.player.text.language import use_language
from game.player.text.wording import use_indices
from game.web.browser.dom import Event, boot, by_id, document, language, listen
from game.web.input.buttons import close_dialog
from game.web.page import Page
from game.web.view.notices import Kind
from game.web.view.scene import Scene

_MOVES_TO_LEARN = 12  # after so many the line of rules has done its work


def use_page_language() -> None:
    use_language(language())
    use_indices(document.documentElement.dataset.indices)


class SettingsDialog:
    def __init__(self, page: Page) -> None:
        self._loop, self._notices, self._settings = page.loop, page.notices, page.player.settings
        page.buttons.opens("settings", "settings", self._fill)
        page.buttons.on("apply-settings", self.apply)
        page.buttons.on_value("language", self._switch_language)
        page.buttons.on("dismiss-welcome", lambda: self._choose("welcome", "hidden"))
        page.buttons.on("shortcut-on", lambda: self._choose("shortcut", "on"))
        listen(by_id("settings"), "change", self._changed)
        page.loop.watch(self._retire_welcome)

    def apply(self) -> None:
        before = language()
        boot.applySettings(self._settings.__getitem__)
        use_page_language()
        self._notices.clear(Kind.PASSING)
        if language() != before:
            self._notices.clear(Kind.ADVICE, Kind.LINK)
        self._fill()
        self._loop.change(self._loop.restyle)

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

    def _retire_welcome(self, scene: Scene) -> None:
        has_learnt = scene.node.is_own and scene.node.depth >= _MOVES_TO_LEARN
        if (has_learnt or scene.session.save.puzzle) and self._settings["welcome"] == "shown":
            self._settings["welcome"] = document.documentElement.dataset.welcome = "hidden"
