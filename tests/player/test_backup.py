import json
from datetime import date

import pytest

from game.features.backup.file import MAX_BYTES, BackupError, importing
from game.player.storage.format import Result
from tests.support import Storage, begin, export, lines_of, load, play, shown, visit
from tools.samples import WINNING_MOVES


def evening():
    player = visit(Storage(), "#deal=218")
    play(player, WINNING_MOVES)
    begin(player, "indian", 10**20 - 1)
    play(player, "s s")
    player.settings["theme"] = "dark"
    return player


def test_a_backup_merges_and_a_second_import_changes_nothing():
    theirs, storage = evening(), Storage()
    play(mine := visit(storage, "#deal=1"), "s")
    assert load(mine, export(theirs)) == (2, 0, 1, 0, ())
    assert theirs.shelf.saves().items() < mine.shelf.saves().items()
    before = dict(storage)
    assert load(mine, export(theirs)) == (0, 0, 0, 0, ())
    assert storage == before


def test_two_devices_end_with_every_move_and_result():
    play(a := visit(Storage(), "#deal=218"), WINNING_MOVES[:10])
    id = a.session.id
    load(b := visit(Storage()), export(a))
    b.open_game(id)
    play(b, WINNING_MOVES[10:30])
    further = shown(b)
    load(b, export(a))
    assert shown(b) == further
    b.new_game()
    assert load(a, export(b)).updated == 1
    assert (shown(a), a.session.save.result) == (further, Result.LOST)


def test_lines_that_went_different_ways_both_stay_and_the_table_does_not_move():
    play(a := visit(Storage(), "#deal=1"), "s")
    load(b := visit(Storage()), export(a))
    b.open_game(a.session.id)
    play(a, "s s")
    play(b, "8-4 s s s")
    load(a, export(b))
    assert (shown(a), lines_of(a.session.save)) == (
        "forty-thieves 1 s s s",
        {"s s s", "s 8-4 s s s"},
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_reads_the_same_after_an_editor(encoding):
    pretty = json.dumps(json.loads(export(evening())), indent="\t", sort_keys=True)
    resaved = (pretty + "\n").replace("\n", "\r\n").encode(encoding)
    assert load(visit(Storage()), resaved).added == 2


def test_an_unknown_setting_is_skipped_and_reported():
    backup = export(evening()).replace(b'"dark"', b'"pink","mood":"calm","hand":"left"')
    assert load(visit(Storage()), backup) == (2, 0, 1, 2, ())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "cut short"),
        (lambda text: '{"name": "package"}', "not a backup"),
        (lambda text: text.replace('"version":4', '"version":5', 1), "newer version"),
        (lambda text: text.replace('"indian"', '"spider"'), "newer version"),
        (lambda text: text.replace('s s"', 's 1-1"'), "is damaged"),
        (lambda text: text.replace('"origin"', '"day":"08.03.2026","origin"'), "is damaged"),
        (lambda text: text + " " * MAX_BYTES, "20 MB"),
    ],
)
def test_a_wrong_backup_is_refused_with_the_cause_and_changes_nothing(spoil, cause):
    storage = Storage()
    player, before = visit(storage), dict(storage)
    with pytest.raises(BackupError, match=cause):
        load(player, spoil(export(evening()).decode()).encode())
    assert storage == before


def test_a_backup_that_does_not_fit_changes_nothing():
    storage = Storage()
    player, before = visit(storage), dict(storage)
    storage.room = storage.used + 700
    with pytest.raises(BackupError, match="no room"):
        load(player, export(evening()))
    assert storage == before


def test_a_hopelessly_large_backup_is_refused_before_any_game_is_read():
    backup = json.loads(export(evening()))
    backup["games"] = {f"{n:x}": game for n in range(50) for game in backup["games"].values()}
    player = visit(storage := Storage())
    storage.room = 5000
    with pytest.raises(BackupError, match="no room"):
        next(importing(player.store, player.shelf, player.settings, json.dumps(backup).encode()))


def test_the_won_copy_of_a_days_deal_is_the_one_that_opens():
    day, here, there = date(2026, 3, 8), visit(Storage()), visit(Storage())
    for player in here, there:
        player.deal_of_the_day(day)
        play(player, "s")
    here.session.update(won=True, order=1)
    here.new_game()
    there.session.update(order=here.shelf.next_order() + 1)
    load(here, export(there))
    here.deal_of_the_day(day)
    assert here.session.save.won
