"""Choosing a backup's file, and reading it."""

from pyodide.ffi import JsException

from game.features.backup.commands import Backup, load
from game.features.backup.file import BackupError, check_backup_size
from game.page.state import State, action
from game.player.text.language import _
from game.web.browser.dom import Element, Event, by_id, listen, spawn
from game.web.page import page


@action("import")
def _choose_file(state: State, value: str) -> None:
    by_id("backup-file").click()


def _chosen(event: Event) -> None:
    for file in event.target.files:
        spawn(_read(file, page.loop.state.sheet_of(Backup)))
    event.target.value = ""  # so that the same file can be chosen again


async def _read(file: Element, sheet: Backup) -> None:
    try:
        check_backup_size(file.size)
        data = (await file.arrayBuffer()).to_bytes()
    except (BackupError, JsException) as error:
        cause = str(error) if isinstance(error, BackupError) else _("The file could not be read")
        page.loop.run(lambda state: sheet.refuse(state, cause))
    else:
        page.loop.run(lambda state: load(state, sheet, data))


listen(by_id("backup-file"), "change", _chosen)
