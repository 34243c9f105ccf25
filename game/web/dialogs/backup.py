"""Saving a backup to a file, and loading one."""

from collections.abc import Callable
from datetime import date

from pyodide.ffi import JsException

from game.player.storage.backup import BackupError, check_backup_size, merge_backup, write_backup
from game.player.text.language import _, ngettext
from game.web.browser.dom import Element, Event, by_id, listen, make, spawn, window
from game.web.input.buttons import Buttons
from game.web.play import Play


class Backup:
    def __init__(self, play: Play, actions: Buttons, apply_settings: Callable[[], None]) -> None:
        self._play, self._apply_settings = play, apply_settings
        self._url = ""
        actions.opens("backup", "backup", lambda: _say(""))
        actions.on("export", self._export)
        actions.on("import", lambda: by_id("backup-file").click())
        listen(by_id("backup-file"), "change", self._chosen)

    def _export(self) -> None:
        self._play.save()
        text = window.Array.of(write_backup(self._play.player))
        window.URL.revokeObjectURL(self._url)
        self._url = window.URL.createObjectURL(window.Blob.new(text, type="application/json"))
        make("a", href=self._url, download=f"forty-thieves-{date.today()}.json").click()

    def _chosen(self, event: Event) -> None:
        for file in event.target.files:
            spawn(self._import(file))
        event.target.value = ""  # so that the same file can be chosen again

    async def _import(self, file: Element) -> None:
        player = self._play.player
        try:
            check_backup_size(file.size)
            count = merge_backup(player, (await file.arrayBuffer()).to_bytes())
        except BackupError as error:
            _say(_("{cause}. Nothing was changed.").format(cause=error), problem=True)
        except JsException:
            _say(_("The file could not be read"), problem=True)
        else:
            player.catch_up()
            self._apply_settings()
            added = ngettext(
                "{count} game added or updated", "{count} games added or updated", count
            )
            _say(added if count else _("All the games of this backup are here already"))


def _say(text: str, problem: bool = False) -> None:
    result = by_id("backup-result")
    result.textContent = text
    result.classList.toggle("problem", problem)
