import json

import pytest

from game.player.statistics import counted, tally
from game.player.storage import shelf
from game.player.storage.backup import MAX_BYTES, BackupError, merge_backup, write_backup
from game.player.storage.store import PREFIX, Trouble
from tests.support import DATA, Storage, play, visit
from tools.samples import WINNING_MOVES


def records(player):
    return sorted(player.shelf.open(id).game.record for id in player.shelf.saves())


def evening():
    player = visit(Storage(), "#deal=218")
    play(player, WINNING_MOVES)
    player.deal_number("indian", 10**20 - 1)
    play(player, "s s")
    player.settings["theme"] = "dark"
    return player


def test_what_version_1_stored_opens_whole():
    """The sample never changes: a later format adds a sample of its own, and a migration."""
    storage = Storage(json.loads((DATA / "storage-1.json").read_text()))
    player = visit(storage)
    session = player.session
    assert session.game.record == "forty-thieves 1 s s s s s s s w-f"
    assert (session.can_redo, session.save.undone, session.save.seconds) == (True, True, 75)
    session.undo()
    assert session.game.cursor == 6
    assert (player.settings["theme"], player.settings["language"]) == ("dark", "ru")
    assert tally(counted(player.shelf.saves().values(), "forty-thieves"))[:4] == (4, 1, 1, 1)
    assert visit(storage, "#game=indian&deal=3&moves=s", embed=True).session.step == 2
    assert player.troubles == []


def test_a_version_1_backup_opens_whole():
    player = visit(Storage())
    assert merge_backup(player, (DATA / "backup-1.json").read_bytes()) == 4
    assert tally(counted(player.shelf.saves().values(), "forty-thieves"))[:4] == (4, 1, 1, 1)
    assert player.settings["theme"] == "dark"


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-20],
        lambda text: text.replace('"s s"', '"s 1-1"'),
        lambda text: text.replace('"cursor":2', '"cursor":9'),
        lambda text: text.replace('"home":0', '"home":"0"'),
        lambda text: "null",
    ],
)
def test_a_damaged_game_is_set_aside_and_costs_only_itself(damage):
    storage = Storage()
    play(visit(storage, "#deal=2"), "s")
    play(player := visit(storage, "#deal=1"), "s s")
    key = PREFIX + player.shelf.key(player.session.id)
    broken = storage[key] = damage(storage[key])
    player = visit(storage)
    assert player.troubles == [Trouble.DAMAGED]
    assert list(player.store.damaged().values()) == [broken]
    assert "forty-thieves 2 s" in records(player)


def test_a_game_or_a_choice_that_a_later_release_added_is_left_untouched():
    storage = Storage()
    key = PREFIX + (first := visit(storage)).shelf.key(first.session.id)
    later = {key: storage[key].replace("forty-thieves", "deauville")}
    later[f"{PREFIX}setting:theme"] = "sepia"
    storage |= later
    player = visit(storage)
    assert later.items() <= storage.items()
    assert (player.settings["theme"], player.troubles) == ("felt", [Trouble.TOO_NEW])


def test_a_newer_versions_game_is_left_untouched():
    newer = {f"{PREFIX}game:a": '{"version":2,"who":"knows"}', f"{PREFIX}current": "a"}
    storage = Storage(newer)
    player = visit(storage)
    play(player, "s")
    player.new_game()
    player.reset_statistics()
    assert storage[f"{PREFIX}game:a"] == newer[f"{PREFIX}game:a"]
    assert player.troubles == [Trouble.TOO_NEW]


def test_play_goes_on_with_storage_full_and_is_saved_once_there_is_room():
    storage = Storage()
    storage.room = 0
    player = visit(storage, "#deal=1")
    play(player, "s")
    player.new_game()
    assert not player.store.is_saving
    del storage.room
    player.save()
    assert player.store.is_saving
    assert "forty-thieves 1 s" in records(visit(storage))


def test_two_tabs_that_play_one_game_differently_keep_both():
    storage = Storage()
    one, two = visit(storage, "#deal=1"), visit(storage)
    play(one, "s")
    play(two, "8-4")
    assert records(visit(storage)) == ["forty-thieves 1 8-4", "forty-thieves 1 s"]


def test_old_games_lose_their_moves_and_keep_their_results(monkeypatch):
    monkeypatch.setattr(shelf, "KEPT_WITH_MOVES", 2)
    player = visit(Storage(), "#deal=1")
    play(player, "s")
    unfinished = player.session.id
    player.deal_number("forty-thieves", 2)
    for _ in range(5):
        play(player, "s")
        player.new_game()
    saves = player.shelf.saves()
    assert sorted(bool(s.line) for s in saves.values() if s.result) == [False] * 3 + [True] * 2
    assert saves[unfinished].line


def test_resetting_statistics_keeps_unfinished_games():
    player = evening()
    player.reset_statistics()
    assert records(player) == [player.session.game.record]
    assert not any(save.counted for save in player.shelf.saves().values())


def test_a_backup_merges_and_a_second_import_changes_nothing():
    theirs, storage = evening(), Storage()
    play(mine := visit(storage, "#deal=1"), "s")
    backup = write_backup(theirs).encode()
    assert merge_backup(mine, backup) == 2
    assert records(mine) == sorted([*records(theirs), "forty-thieves 1 s"])
    before = dict(storage)
    assert merge_backup(mine, backup) == 0
    assert storage == before


def test_an_older_backup_does_not_turn_a_game_back():
    player = evening()
    backup = write_backup(player).encode()
    play(player, "s")
    before = records(player)
    assert merge_backup(player, backup) == 0
    assert records(player) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_reads_the_same_after_an_editor(encoding):
    theirs, mine = evening(), visit(Storage())
    pretty = json.dumps(json.loads(write_backup(theirs)), indent="\t", sort_keys=True)
    assert merge_backup(mine, (pretty + "\n").replace("\n", "\r\n").encode(encoding)) == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "cut short"),
        (lambda text: '{"name": "package"}', "not a backup"),
        (lambda text: text.replace('"version":1', '"version":2', 1), "newer version"),
        (lambda text: text.replace('"indian"', '"spider"'), "newer version"),
        (lambda text: text.replace('"s s"', '"s 1-1"'), "is damaged"),
        (lambda text: text.replace('"day":""', '"day":"08.03.2026"'), "is damaged"),
        (lambda text: text.replace('"dark"', '"pink"'), "settings"),
        (lambda text: text + " " * MAX_BYTES, "20 MB"),
    ],
)
def test_a_wrong_backup_is_refused_with_the_cause_and_changes_nothing(spoil, cause):
    storage = Storage()
    player, before = visit(storage), dict(storage)
    with pytest.raises(BackupError, match=cause):
        merge_backup(player, spoil(write_backup(evening())).encode())
    assert storage == before


def test_a_backup_that_does_not_fit_changes_nothing():
    storage = Storage()
    player, before = visit(storage), dict(storage)
    storage.room = sum(map(len, storage.values())) + 700
    with pytest.raises(BackupError, match="no room"):
        merge_backup(player, write_backup(evening()).encode())
    assert storage == before
