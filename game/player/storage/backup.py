"""Everything a player has, in one file that merges back in."""

import json
import re
from dataclasses import replace

from game.player.player import Player
from game.player.storage.saves import (
    VERSION,
    Damaged,
    Save,
    TooNew,
    check_version,
    replay,
    save_from_data,
)
from game.player.storage.settings import CHOICES, KEY
from game.player.text.language import _

MAX_BYTES = 20_000_000
_FORMAT = "forty-thieves-backup"
_ID = re.compile(r"[0-9a-z-]{1,40}")


class BackupError(ValueError):
    """The text names the cause, in the player's language."""


def write_backup(player: Player) -> str:
    # Opening a game sets it aside if its moves are damaged, which would spoil the whole file.
    saves = sorted(player.shelf.saves().items())
    games = {id: save.to_data() for id, save in saves if not save.line or player.shelf.open(id)}
    backup = {
        "format": _FORMAT,
        "version": VERSION,
        "settings": player.settings.chosen,
        "games": games,
        "damaged": player.store.damaged(),
    }
    return json.dumps(backup, separators=(",", ":"))


def check_backup_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BackupError(_("The file is larger than 20 MB, so it is not a backup of this game"))


def merge_backup(player: Player, data: bytes) -> int:
    """Add what is new, and return how many games that was. BackupError changes nothing."""
    settings, games = _read(data)
    mine, values = player.shelf.saves(), {}
    for id, theirs in games.items():
        key = player.shelf.key(id)
        if id not in mine and player.store.get(key) is not None:
            continue  # a later release saved it
        try:
            merged = _merge(mine[id], theirs) if id in mine else theirs
            if merged != mine.get(id):
                for line in filter(None, (merged.line, merged.earlier)):
                    replay(merged, line)
                values[key] = merged.to_text()
        except Damaged:
            raise _damaged_game(id) from None
    changed_games = len(values)
    for name, value in settings.items():
        if name not in player.settings.chosen:
            values[KEY + name] = value
    if not player.store.put_all(values):
        raise BackupError(_("The browser has no room to keep this backup"))
    player.settings.reload()
    player.shelf.prune(keep=player.session.id)
    return changed_games


def _read(data: bytes) -> tuple[dict[str, str], dict[str, Save]]:
    check_backup_size(len(data))
    try:
        backup = json.loads(data)
    except (ValueError, RecursionError):
        raise BackupError(_("The file is not JSON, or it is cut short")) from None
    if not isinstance(backup, dict) or backup.get("format") != _FORMAT:
        raise BackupError(_("The file is not a backup of this game"))
    id = ""
    try:
        fields = check_version(backup)
        settings, games = fields.get("settings"), fields.get("games")
        if not isinstance(settings, dict) or not isinstance(games, dict):
            raise Damaged
        if any(value not in CHOICES.get(name, ()) for name, value in settings.items()):
            raise BackupError(_("The settings in this backup are damaged"))
        saves = {}
        for id, game in games.items():
            if not _ID.fullmatch(id):
                raise Damaged
            saves[id] = save_from_data(game)
    except TooNew:
        raise BackupError(_("The backup comes from a newer version of the game")) from None
    except Damaged:
        raise _damaged_game(id) if id else BackupError(_("The backup is damaged")) from None
    return settings, saves


def _damaged_game(id: str) -> BackupError:
    return BackupError(
        _("The game “{id}” in this backup is damaged").format(id=ascii(id)[1:-1][:40])
    )


def _merge(mine: Save, theirs: Save) -> Save:
    """A win stands, then the later copy. Where the two went different ways, both lines stay."""
    kept, other = sorted((theirs, mine), key=lambda s: (s.result == "won", s.updated))[::-1]
    if (mine.game, mine.deal) != (theirs.game, theirs.deal):
        raise Damaged
    if kept.line and other.line and not kept.earlier:
        went_elsewhere = not kept.line["moves"].startswith(other.line["moves"])
        kept = replace(kept, earlier=other.line if went_elsewhere else None)
    return kept
