"""The samples never change: a later format adds samples of its own, and a migration."""

import json

import pytest

from game import Game
from game.features.real_cards.draft import Draft
from game.features.real_cards.editing import KeptDraft
from game.features.train.results import results_in
from game.parts.progress import LATELY, assessed_games
from game.player.session import Session
from game.player.sharing.rivals import friends_of, read_rival
from game.player.statistics import counted, day_marks, tally
from game.player.storage.migration import read_save
from game.player.storage.store import PREFIX
from tests.support import (
    DATA,
    DEAD_ENDS,
    Storage,
    export,
    line_of,
    lines_of,
    load,
    play,
    shown,
    visit,
)

UNFINISHED = "3d787d3b4ce8d647"


def sample(version):
    return Storage(json.loads((DATA / f"storage-{version}.json").read_text(encoding="utf-8")))


def figures(player):
    return tally(counted(player.shelf.saves().values(), "forty-thieves"))[:4]


@pytest.mark.parametrize("is_full", [False, True])
def test_what_version_1_stored_opens_whole(is_full):
    storage = sample(1)
    keys = set(storage)
    if is_full:
        storage.room = storage.used
    player = visit(storage)
    session = player.session
    assert (session.id, shown(player)) == (UNFINISHED, "forty-thieves 1 s s s s s s s w-f")
    assert lines_of(session.save) == {"s s s s s s s w-f s", "8-4"}
    assert (session.can_redo, session.save.undone, session.save.seconds) == (True, True, 75)
    session.undo()
    assert session.cursor == 6
    assert (player.settings["theme"], player.settings["language"]) == ("dark", "ru")
    assert figures(player) == (4, 1, 1, 1)
    assert list(day_marks(player.shelf.saves().values())) == ["2026-03-08"]
    assert visit(storage, "#game=indian&deal=3&moves=s", embed=True).session.stops == [0, 1, 4]
    assert (player.store.troubles, set(storage)) == ([], keys)


def test_a_version_1_backup_opens_whole():
    player = visit(Storage())
    assert load(player, (DATA / "backup-1.json").read_bytes()).added == 4
    assert figures(player) == (4, 1, 1, 1)
    assert "8-4" in lines_of(player.shelf.get(UNFINISHED))
    assert player.settings["theme"] == "dark"


def test_a_version_1_backup_adds_nothing_to_its_own_migrated_storage():
    assert load(visit(sample(1)), (DATA / "backup-1.json").read_bytes())[:2] == (0, 0)


def test_a_game_is_still_known_by_the_ids_that_it_once_had():
    player = visit(sample(1))
    player.session.update(aliases="copy")
    player.save()
    backup = json.loads((DATA / "backup-1.json").read_bytes())
    backup["games"]["copy"] = backup["games"][UNFINISHED]
    assert load(player, json.dumps(backup).encode()).added == 0


def test_two_old_games_of_one_deal_stay_two():
    storage = sample(1)
    storage[f"{PREFIX}game:twin"] = storage[f"{PREFIX}game:{UNFINISHED}"]
    player = visit(storage)
    assert figures(player)[0] == 5
    fresh, backup = visit(Storage()), export(player)
    for _ in range(2):
        load(fresh, backup)
        assert figures(fresh) == figures(player)


def test_fields_that_nothing_shows_are_dropped_on_reading():
    old = {"version": 2, "game": "lucas", "origin": "dealt", "deal": "1"}
    assert read_save(old | {"reviewed": 5, "cost": 120, "migrated": "ab"}) == read_save(old)


def test_a_streak_that_was_stored_stands():
    assert [save.on_its_day for save in visit(sample(2)).shelf.saves().values() if save.day] == [
        True
    ]


def test_a_tab_of_the_previous_release_cannot_make_a_game_count_twice():
    """It cannot read what this release wrote, and goes on with a copy under a new id."""
    old = (storage := sample(3))[key := f"{PREFIX}game:{storage[PREFIX + 'current']}"]
    play(player := visit(storage), "s")
    copy = json.loads(old) | {"aliases": player.session.id, "gave_up": 1}
    storage[f"{PREFIX}game:copy"] = json.dumps(copy)
    assert figures(visit(storage))[:2] == (2, 2)
    assert (key in storage, f"{PREFIX}game:copy" in storage) == (True, False)


def holds_all_of_version_2(player):
    saves = player.shelf.saves()
    games = {
        (save.origin, save.deal or save.puzzle): Session(id, save) for id, save in saves.items()
    }
    branched, won, board = games["chosen", "1"], games["chosen", "218"].save, games["board", ""]
    assert lines_of(branched.save) == {"s s s", "8-4 8-f s"}
    assert (branched.line[1].glyph, branched.line[1].comments) == ("!", ["Туз свободен"])
    assert [node.is_own for node in branched.line[1:]] == [True, True, False]
    assert (won.won, line_of(read_rival(won.start, won.rival).end)) == (True, "s s")
    assert (board.save.game, board.save.shuffled.is_on) == ("maria:takeback", True)
    assert board.node.move.shown is not None
    assert games["chosen", "7"].save.is_deleted
    assert (games["puzzle", "1"].save.won, games["puzzle", "1"].save.assisted) == (True, False)
    assert figures(player) == (3, 1, 1, 0)
    assert list(day_marks(saves.values())) == ["2026-03-08"]
    assert (player.settings["back"], player.settings["sound"]) == ("night", "on")
    assert player.store.troubles == []


def test_what_version_2_stored_opens_whole():
    player = visit(storage := sample(2))
    holds_all_of_version_2(player)
    assert shown(player) == "forty-thieves 1 8-4 8-f"
    assert KeptDraft(player.store, "").get() == Draft.of(Game("lucas", 1).position)
    assert shown(visit(storage, "#game=indian&deal=3&moves=s", embed=True)) == "indian 3 s s"


def test_a_version_2_backup_opens_whole():
    load(player := visit(Storage()), (DATA / "backup-2.json").read_bytes())
    holds_all_of_version_2(player)


def holds_all_of_version_3(player):
    saves = player.shelf.saves()
    [(id, lost, assessment)] = assessed_games(player, LATELY)
    session = Session(id, lost)
    assert (assessment.accuracy, assessment.end_in(session.root)) == (81, session.line[126])
    assert assessment.mistakes == ((52, "empty-column", 168), (74, "early-home", 55))
    assert (lost.practised, bool(lost.advised)) == ("52:2026-12-30:wrong", True)
    assert [(each.name, line_of(each.end)) for each in friends_of(session)] == [("Маша", "s s")]
    assert [save.puzzle for save in saves.values() if save.solved_clean] == ["1"]
    assert (player.settings.name, player.settings["print"]) == ("Ann Lee", "large")
    assert (figures(player), player.store.troubles) == ((2, 1, 0, 0), [])


def test_what_version_3_stored_opens_whole():
    holds_all_of_version_3(player := visit(sample(3)))
    assert shown(player) == "forty-thieves 1 s s 8-4"


def test_a_version_3_backup_opens_whole():
    load(player := visit(Storage()), (DATA / "backup-3.json").read_bytes())
    holds_all_of_version_3(player)


def holds_all_of_version_4(player):
    saves = {save.deal or save.puzzle: save for save in player.shelf.saves().values()}
    dead_end, daily = saves[DEAD_ENDS[0].split()[1]], next(s for s in saves.values() if s.day)
    assert (dead_end.result, dead_end.gave_up, bool(dead_end.judged)) == ("lost", 0, True)
    assert (daily.day, daily.on_its_day, daily.result) == ("2026-12-31", True, "lost")
    assert saves["13"].deleted == saves["13"].deleted_elsewhere == 1
    [friend] = friends_of(Session("", dead_end))
    assert (friend.name, line_of(friend.end)) == ("Маша", "s s")
    assert [result.is_right for result in results_in(player.shelf.saves())] == [False]
    assert (figures(player), player.store.troubles) == ((3, 2, 0, 0), [])


def test_what_version_4_stored_opens_whole():
    holds_all_of_version_4(player := visit(sample(4)))
    assert shown(player) == "forty-thieves 1 s s 8-4"


def test_a_version_4_backup_opens_whole():
    load(player := visit(Storage()), (DATA / "backup-4.json").read_bytes())
    holds_all_of_version_4(player)
