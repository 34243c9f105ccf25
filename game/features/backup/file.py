"""Everything a player has, in one file that merges back in.

Both ways are long work: generators that yield the share done, and can be dropped at any pause.
"""

import json
import re
from collections.abc import Generator, Iterable
from typing import Any, NamedTuple

from game.player.session import Session
from game.player.storage.arrivals import places_for, received
from game.player.storage.format import ID, VERSION, Damaged, Save, TooNew, parse, version_of
from game.player.storage.migration import read_save
from game.player.storage.settings import Settings, is_valid
from game.player.storage.shelf import Shelf
from game.player.storage.store import Store
from game.player.text.language import _

MAX_BYTES = 20_000_000
_FORMAT = "forty-thieves-backup"
_SHORTEST_SAVE = 100  # characters, with its key


class BackupError(ValueError):
    """The text names the cause, in the player's language."""


class Imported(NamedTuple):
    added: int
    updated: int
    settings: int
    unknown_settings: int
    deleted: tuple[str, ...]  # the ids of the backup's games that were deleted here, and stay so


def exporting(store: Store, shelf: Shelf, settings: Settings) -> Generator[float, None, str]:
    saves, games = sorted(shelf.saves().items()), {}
    for count, (id, save) in enumerate(saves):
        try:
            _replay(id, save)
            games[id] = save.to_data()
        except Damaged:  # it would spoil the whole file
            shelf.set_aside(id)
        yield count / len(saves)
    backup = {
        "format": _FORMAT,
        "version": VERSION,
        "settings": settings.chosen,
        "games": games,
        "damaged": store.damaged(),
    }
    return json.dumps(backup, separators=(",", ":"))


def check_backup_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BackupError(_("The file is larger than 20 MB, so it is not a backup of this game"))


def importing(
    store: Store, shelf: Shelf, settings: Settings, data: bytes
) -> Generator[float, None, Imported]:
    """Add what is new. Nothing is written until the last step, nor after a BackupError."""
    choices, games = _read(data)
    mine = shelf.saves()
    if not store.has_room(_least_size(game for id, game in games.items() if id not in mine)):
        raise _no_room()
    theirs: dict[str, Save] = {}
    id = ""
    try:
        for count, (id, game) in enumerate(games.items()):
            if not re.fullmatch(ID, id):
                raise Damaged
            save = theirs[id] = read_save(game)
            if save != mine.get(id):
                _replay(id, save)
            yield count / len(games)
        mine = shelf.saves()  # another tab may have played during the pauses
        merged, places = dict(mine), places_for(mine, theirs)
        for id, own in places.items():
            if not shelf.is_foreign(own):
                merged[own] = received(own, merged.get(own), id, theirs[id])
    except TooNew:
        raise _too_new() from None
    except Damaged:
        text = _("The game “{id}” in this backup is damaged").format(id=ascii(id)[1:-1][:40])
        raise BackupError(text) from None
    changes = {id: save for id, save in merged.items() if save != mine.get(id)}
    if not shelf.put_all(changes):
        raise _no_room()
    listed = [
        id
        for id, save in changes.items()
        if save.is_a_game and not (save.is_only_looked_at or save.is_deleted)
    ]
    added = sum(id not in mine or mine[id].is_only_looked_at for id in listed)
    deleted = [
        own
        for id, own in places.items()
        if own in mine and merged[own].is_deleted and not theirs[id].is_deleted
    ]
    return Imported(added, len(listed) - added, *_adopt(settings, choices), tuple(deleted))


def _adopt(settings: Settings, choices: dict[str, Any]) -> tuple[int, int]:
    """Take the settings that the player has not chosen here. Gives how many, and the unknown."""
    known = {name: value for name, value in choices.items() if is_valid(name, value)}
    new = known.keys() - settings.chosen.keys()
    for name in new:
        settings[name] = known[name]
    return len(new), len(choices) - len(known)


def _read(data: bytes) -> tuple[dict[str, Any], dict[str, Any]]:
    check_backup_size(len(data))
    try:
        backup = parse(data.decode(json.detect_encoding(data)))
    except (Damaged, UnicodeDecodeError):
        raise BackupError(_("The file is not JSON, or it is cut short")) from None
    if not isinstance(backup, dict) or backup.get("format") != _FORMAT:
        raise BackupError(_("The file is not a backup of this game"))
    try:
        version_of(backup)
        settings, games = backup.get("settings"), backup.get("games")
        if not isinstance(settings, dict) or not isinstance(games, dict):
            raise Damaged
    except TooNew:
        raise _too_new() from None
    except Damaged:
        raise BackupError(_("The backup is damaged")) from None
    return settings, games


def _least_size(games: Iterable[Any]) -> int:
    """What unread games will take at the least, so that a hopeless file is refused at once."""
    size = 0
    for game in games:
        match game:
            case {"lines": str(moves)} | {"line": {"moves": str(moves)}}:  # the second is version 1
                size += len(moves)
        size += _SHORTEST_SAVE
    return size


def _replay(id: str, save: Save) -> None:
    """Raises Damaged. A game without its moves still opens, at its start."""
    Session(id, save._replace(dealt=0) if save.pruned else save)


def _no_room() -> BackupError:
    return BackupError(_("The browser has no room to keep this backup"))


def _too_new() -> BackupError:
    return BackupError(_("The backup comes from a newer version of the game"))
