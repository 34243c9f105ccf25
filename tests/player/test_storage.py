import json
import subprocess
import sys

import pytest

from game.engine.starts import Start
from game.player import clock
from game.player.sharing.link_reader import read_link
from game.player.statistics import counted, listed, tally
from game.player.storage import pruning
from game.player.storage.format import Result
from game.player.storage.store import PREFIX, Trouble
from tests.support import Storage, begin, export, lines_of, load, play, shown, visit
from tools.samples import WINNING_MOVES


def played_and_given_up(player, times):
    for _ in range(times):
        play(player, "s")
        last = player.session.id
        player.new_game()
    return last


def test_looking_writes_nothing():
    storage = Storage()
    play(visit(storage, "#deal=1"), "s s")
    before = dict(storage)
    player = visit(storage)
    player.session.watch(False)
    export(player)
    assert storage == before


def test_reading_ahead_does_not_bring_back_what_another_tab_has_changed_meanwhile():
    storage = Storage()
    played_and_given_up(visit(storage), 3)
    shelf = visit(storage).shelf
    unread = shelf.read_ahead()
    next(unread)
    played_and_given_up(other := visit(storage), 1)
    assert len(list(unread)) >= 2
    assert shelf.saves() == other.shelf.saves()


def test_a_visit_without_a_link_starts_without_the_reader():
    start = "import sys, game.page.loop; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", start], text=True).split()
    assert "game.player.sharing.links" in loaded
    assert not [
        name
        for name in loaded
        if name.startswith(("game.worker.jobs", "game.parts", "game.features."))
    ]
    assert "game.engine.notation.addresses" not in loaded


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-20],
        lambda text: text.replace('"s s"', '"s 1-1"'),
        lambda text: text.replace('"s s"', '"s s|7 s"'),
        lambda text: text.replace('"cursor":2', '"cursor":9'),
        lambda text: text.replace('"cursor":2', '"cursor":"2"'),
        lambda text: text.replace('"cursor":2', '"cursor":2,"notes":"[[0,9,\\"!\\",1]]"'),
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
    assert player.store.troubles == [Trouble.DAMAGED]
    assert list(player.store.damaged().values()) == [broken]
    assert shown(player) == "forty-thieves 2 s"


def test_a_game_or_a_choice_that_a_later_release_added_is_left_untouched():
    storage = Storage()
    key = PREFIX + (first := visit(storage)).shelf.key(first.session.id)
    later = {key: storage[key].replace("forty-thieves", "deauville")}
    later[f"{PREFIX}setting:theme"] = "sepia"
    storage |= later
    player = visit(storage)
    assert later.items() <= storage.items()
    assert (player.settings["theme"], player.store.troubles) == ("felt", [Trouble.TOO_NEW])


def test_a_game_that_a_newer_version_takes_over_is_left_to_it():
    storage = Storage()
    player = visit(storage, "#deal=1")
    newer = {PREFIX + player.shelf.key(player.session.id): '{"version":99,"who":"knows"}'}
    storage |= newer
    play(player, "s")
    player.reset_statistics()
    assert newer.items() <= storage.items()
    assert (shown(visit(storage)), player.store.troubles) == (
        "forty-thieves 1 s",
        [Trouble.TOO_NEW],
    )


def test_play_goes_on_with_storage_full_and_is_saved_once_there_is_room():
    storage = Storage()
    storage.room = 0
    play(player := visit(storage, "#deal=1"), "s")
    first = player.session.id
    player.new_game()
    assert not player.shelf.is_saving
    del storage.room
    player.save()
    assert player.shelf.is_saving
    assert lines_of(visit(storage).shelf.get(first)) == {"s"}


def test_with_storage_full_a_reload_opens_the_last_saved_game():
    storage = Storage()
    play(player := visit(storage, "#deal=1"), "s")
    storage.room = storage.used
    player.new_game()
    assert shown(visit(storage, tab_game=player.session.id)) == "forty-thieves 1 s"


def test_two_tabs_that_play_one_game_differently_keep_both_lines():
    storage = Storage()
    one, two = visit(storage, "#deal=1"), visit(storage)
    play(one, "s")
    play(two, "8-4")
    one.catch_up()
    assert (shown(one), shown(two)) == ("forty-thieves 1 s", "forty-thieves 1 8-4")
    assert [lines_of(save) for save in one.shelf.saves().values()] == [{"s", "8-4"}]


def test_a_write_that_another_tab_overwrote_is_made_again():
    storage = Storage()
    one, two = visit(storage, "#deal=1"), visit(storage)
    before = dict(storage)
    play(one, "s")
    storage |= before  # the second tab has not heard of it yet
    play(two, "8-4")
    one.catch_up()
    assert lines_of(visit(storage).session.save) == {"s", "8-4"}


def test_room_is_made_from_the_oldest_games_whatever_the_clock_says(monkeypatch):
    storage = Storage()
    play(player := visit(storage, "#deal=1"), "s")
    begin(player, "forty-thieves", 2)
    player.session.annotate(player.session.root, "", ["Worth keeping"])
    played_and_given_up(player, 1)
    first, spared = played_and_given_up(player, 1), played_and_given_up(player, 1)
    an_hour_ago = clock.now() - 3_600_000
    monkeypatch.setattr(clock, "now", lambda: an_hour_ago)
    last = played_and_given_up(player := visit(storage), 1)
    assert player.shelf.expendable(spared) == [first, last]


def test_what_was_only_looked_at_is_dropped():
    play(player := visit(Storage(), "#deal=1"), "s")
    for number in range(2, 40):
        player.open_link(read_link(f"#deal={number}&moves=s.s"))
        player.new_game()
    saves = player.shelf.saves().values()
    assert sorted(save.touched for save in saves) == [False] * pruning.LOOKED_AT + [True]


def test_past_the_limit_the_shortest_side_lines_go_but_not_the_annotated(monkeypatch):
    monkeypatch.setattr(pruning, "MAX_MOVES", 14)
    session = (player := visit(Storage(), "#deal=1")).session
    for line in "8-4 s", "s 8-4", "s s 8-4 s s", "s s s s s s s s":
        player.restart()
        play(player, line)
    session.annotate(session.find(["s", "8-4"]), "!", [])
    monkeypatch.setattr(pruning, "MAX_MOVES", 12)
    pruning.trim_side_lines(session.root, session.line[-1])
    assert [end.depth for end in session.root.ends()] == [2, 5, 8]
    assert "8-4" not in session.root.children


def test_a_reset_deletes_nothing_and_no_other_tab_undoes_it():
    storage = Storage()
    play(one := visit(storage, "#deal=218"), WINNING_MOVES)
    two = visit(storage)
    one.reset_statistics()
    two.new_game()
    play(two, "s")
    saves = visit(storage).shelf.saves()
    assert tally(counted(saves.values(), "forty-thieves"))[:3] == (1, 0, 0)
    assert saves[one.session.id].won
    assert len(listed(saves)) == 2


def test_a_loss_that_was_reset_counts_again_only_as_a_win():
    play(player := visit(Storage(), "#deal=218"), WINNING_MOVES[:1])
    way_back = player.new_game().way_back
    player.reset_statistics()
    player.go_back(way_back)
    play(player, WINNING_MOVES[1:2])
    assert counted(player.shelf.saves().values(), "forty-thieves") == []
    play(player, WINNING_MOVES[2:])
    assert tally(counted(player.shelf.saves().values(), "forty-thieves"))[:3] == (1, 0, 1)


def test_a_deleted_game_stays_deleted_through_an_older_backup_until_restored():
    play(player := visit(Storage(), "#deal=1"), "s")
    id, backup = player.session.id, export(player)
    way_back = player.delete(id).way_back
    load(player, backup)
    assert (listed(player.shelf.saves()), player.session.id != id) == ([], True)
    player.go_back(way_back)
    assert (shown(player), player.session.save.result) == ("forty-thieves 1 s", Result.UNFINISHED)
    assert json.loads(export(player))["games"][id]["deleted"] == 2


def test_the_boot_scripts_note_of_a_link_goes_with_its_game():
    player = visit(storage := Storage(), "#deal=1")
    storage[f"{PREFIX}painted:kept"] = player.shelf.key(player.session.id)
    storage[f"{PREFIX}painted:gone"] = player.shelf.key("pruned")
    player.new_game()
    assert [key for key in storage if "painted" in key] == [f"{PREFIX}painted:kept"]


def test_restoring_a_game_puts_it_back_in_its_place():
    player = visit(Storage())
    first = played_and_given_up(player, 1)
    played_and_given_up(player, 2)
    before = counted(player.shelf.saves().values(), "forty-thieves")
    player.go_back(player.delete(first).way_back)
    after = counted(player.shelf.saves().values(), "forty-thieves")
    assert [save.deal for save in after] == [save.deal for save in before]


def test_a_typed_layout_and_a_deleted_games_notes_are_never_dropped():
    play(player := visit(Storage(), "#deal=1"), "s")
    noted = player.session
    noted.annotate(noted.node, "!", [])
    player.delete(noted.id)
    player.begin(Start.at(noted.position))
    board = player.session.id
    for _ in range(pruning.LOOKED_AT + 2):
        player.new_game()
        player.delete(player.session.id)
        player.new_game()
    assert player.shelf.get(board)
    assert player.shelf.get(noted.id).notes


def test_writing_in_a_game_that_another_tab_deleted_keeps_it():
    play(one := visit(storage := Storage(), "#deal=1"), "s")
    visit(storage).delete(one.session.id)
    one.catch_up()
    one.session.annotate(one.session.node, "!", [])
    one.save()
    assert [id for id, _ in listed(one.shelf.saves())] == [one.session.id]


def test_a_comment_of_several_parts_keeps_their_order():
    player = visit(storage := Storage(), "#deal=1")
    player.open_link(read_link("forty-thieves 1 s {Why?} {Because.}"))
    assert player.session.node.comments == ["Why? Because."]
    player.session.annotate(player.session.node, "", ["Why?", "Because.", "And so."])
    player.save()
    assert visit(storage).session.node.comments == ["Why? Because. And so."]
