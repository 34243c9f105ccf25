"""Saving a backup and loading one. Both are chores, and go on if the dialog is closed."""

from collections.abc import Iterator

from game.engine.work import Work
from game.features.backup.file import BackupError, Imported, exporting, importing
from game.page.contents import Contents, shown_if
from game.page.state import Download, Sheet, State, action
from game.player import clock
from game.player.text.language import _, ngettext

_CHORE = "backup"


class Backup(Sheet):
    progress = 0.0
    is_refused = False
    deleted: tuple[str, ...] = ()  # games of the backup that were deleted here

    def contents(self, state: State) -> Contents:
        return {
            "#backup-progress": {"hidden": _CHORE not in state.chores, "value": self.progress},
            "#backup-result": {"children": [self.remark], "class": self.is_refused and "problem"},
            "[data-action=restore-imported]": shown_if(self.deleted),
        }

    def say(self, state: State, text: str, is_refused: bool = False) -> None:
        self.remark, self.is_refused = text, is_refused
        if state.sheet is not self:
            state.tell(text)

    def refuse(self, state: State, cause: str) -> None:
        self.say(state, _("{cause}. Nothing was changed.").format(cause=cause), is_refused=True)


@action("backup")
def _open(state: State, value: str) -> None:
    state.sheet = Backup("backup")


@action("export")
def _export(state: State, value: str) -> None:
    """Save a backup. It needs no open dialog, so that a message can offer it in one tap."""
    sheet = state.sheet if isinstance(state.sheet, Backup) else Backup("backup")

    def chore() -> Iterator[None]:
        work = Work(exporting(state.player.store, state.player.shelf, state.player.settings))
        for sheet.progress in work:
            yield
        name = f"forty-thieves-{clock.today()}.json"
        state.download = Download(name, "application/json", work.result)
        state.player.store.put("last-backup", str(clock.now()))
        sheet.say(state, _("The backup is in your downloads: {name}").format(name=name))

    state.chores.setdefault(_CHORE, chore())


def load(state: State, sheet: Backup, data: bytes) -> None:
    def chore() -> Iterator[None]:
        work = Work(importing(state.player.store, state.player.shelf, state.player.settings, data))
        try:
            for sheet.progress in work:
                yield
        except BackupError as error:
            sheet.refuse(state, str(error))
        else:
            state.player.catch_up()
            state.player.spread_help()
            if state.session.save.is_deleted:  # it lay untouched, and has arrived as deleted
                state.player.deal_another(state.session.save.rules)
            sheet.deleted = work.result.deleted
            sheet.say(state, _summary(work.result))

    sheet.remark = ""
    state.chores.setdefault(_CHORE, chore())


@action("restore-imported")
def _restore(state: State, value: str) -> None:
    sheet = state.sheet_of(Backup)
    for id in sheet.deleted:
        state.player.restore(id)
    sheet.say(
        state, ngettext("{count} game restored.", "{count} games restored.", len(sheet.deleted))
    )
    sheet.deleted = ()


def _summary(done: Imported) -> str:
    added, updated, settings, unknown, deleted = done
    sentences = {
        ngettext("{count} game added.", "{count} games added.", added): added,
        ngettext("{count} game updated.", "{count} games updated.", updated): updated,
        _("All the games of this backup are here already."): not (added or updated or deleted),
        ngettext(
            "You deleted {count} of its games here.",
            "You deleted {count} of its games here.",
            len(deleted),
        ): deleted,
        ngettext("{count} setting taken.", "{count} settings taken.", settings): settings,
        ngettext(
            "{count} setting is unknown here and was skipped.",
            "{count} settings are unknown here and were skipped.",
            unknown,
        ): unknown,
    }
    return " ".join(text for text, applies in sentences.items() if applies)
