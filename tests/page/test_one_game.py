"""A deal has one row and one result, whatever two devices do to it."""

from datetime import timedelta

import pytest

from game import Game
from game.engine.starts import Start
from game.player import clock
from game.player.statistics import listed
from game.solver.catalogue import daily_deal
from tests.page.support import TO_THE_WIN, Page, classic_tally, make_room, playing
from tests.support import DEAD_ENDS, lines_of, unseen
from tools.driver import link
from tools.samples import CASUAL_GAMES

DELETE = "menu", "history", "delete", "close"


def gave_up(deal, page=None):
    (page := playing(deal, "s", page)).press("new")
    return page


def take_in(page, other):
    page.load(other.backup())
    said = page.text("#backup-result")
    page.press("close")
    return said


def rows(page):
    return [save.deal or "board" for _id, save in listed(page.player.shelf.saves())]


def test_two_tabs_that_begin_one_deal_unaware_of_each_other_write_one_save():
    one, two = playing(13, "s"), playing(13, "s s")
    assert one.state.session.id == two.state.session.id
    assert one.state.session.signature != two.state.session.signature


def test_a_deal_that_was_deleted_and_lost_again_arrives_as_one_loss():
    take_in(there := Page(), here := gave_up(13))
    here.press(*DELETE)
    take_in(there, gave_up(13, here))
    assert (rows(there), classic_tally(there).lost) == (["13"], 1)


def test_a_live_copy_prevails_over_a_deletion_made_elsewhere():
    (here := playing(13, "s")).press(*DELETE)
    take_in(there := Page(), here)
    assert rows(there) == []
    here.press("menu", "history", "restore", "open")
    here.play("s")
    assert "deleted" not in take_in(there, here)
    assert [lines_of(save) for _id, save in listed(there.player.shelf.saves())] == [{"s s"}]


def test_a_deleted_copy_joins_the_live_game_of_its_deal():
    (here := gave_up(4242)).press(*DELETE)
    take_in(there := gave_up(4242), here)
    there.press("menu", "history")
    assert (rows(there), "restore" in dict(there.buttons())) == (["4242"], False)


def test_opening_a_deleted_deal_changes_no_result_until_it_is_played():
    (page := gave_up(13)).press(*DELETE)
    page.go("#deal=13")
    assert (page.state.session.cursor, classic_tally(page).lost) == (0, 0)
    assert page.says.startswith("You deleted this game")
    page.play("s")
    assert (rows(page), classic_tally(page).lost) == (["13"], 1)


@pytest.mark.parametrize(("days_ago", "is_on_its_day"), [(0, True), (3, False)])
def test_a_days_deal_is_that_days_game_however_it_is_opened(days, days_ago, is_on_its_day):
    day = clock.today() - timedelta(days_ago)
    save = playing(daily_deal(day), "s").save
    assert (save.day, save.winnable, save.on_its_day) == (day.isoformat(), True, is_on_its_day)


def test_a_deals_next_day_two_years_on_is_a_game_of_its_own(days):
    (page := Page()).press("today-or-calendar")
    page.play("s")
    first = page.state.session
    days(731)
    page.press("today-or-calendar")
    assert (page.save.deal, page.save.counted) == (first.save.deal, False)


def test_a_corrected_layout_takes_the_place_of_the_wrong_one():
    page = Page(address=link(Game.from_start(Start.at(unseen(Game("lucas", 1).position)))))
    for column in 0, 1:
        page.press("games", "edit-this")
        page.loop.press("slot", f"{column} 0")
        page.press("editor-erase")
        page.loop.press("key", [v for name, v in page.buttons() if name == "key"][-1 - column])
        page.press("editor-play")
    assert rows(page) == ["board"]


def test_a_dead_end_counts_at_once_and_stays_a_loss_through_undo():
    _, deal, *moves = DEAD_ENDS[0].split()
    page = playing(deal, moves)
    assert classic_tally(page).lost == 1
    page.press("undo", "restart")
    page.play("s")
    assert (classic_tally(page).lost, page.state.session.clock.is_running) == (1, True)


def test_looking_at_a_dead_end_that_was_stored_unfinished_does_not_lose_it():
    _, deal, *moves = DEAD_ENDS[0].split()
    page = playing(deal, moves)
    page.player.shelf.put(page.state.session.id, page.save._replace(lost=0))
    (page := page.reloaded()).press("undo", "redo")
    page.wait()
    assert (page.scene.status, page.save.result) == ("lost", "")


def test_a_link_to_a_solitaire_opens_its_unfinished_game():
    (page := Page(address="#game=lucas&deal=5")).play("s")
    page.go("#deal=1")
    assert Page(page.storage, "#game=lucas").save.deal == "5"


def test_new_does_not_give_up_a_deleted_game_that_was_only_looked_at():
    (page := playing(13, "s")).press(*DELETE)
    page.go("#deal=13")
    id = page.state.session.id
    page.press("new")
    assert not page.player.shelf.get(id).result


def test_a_deal_from_before_the_calendar_began_is_found_by_its_number(days):
    (page := Page()).loop.press("daily")
    page.loop.press("day", "2025-12-30")
    page.play("s")
    id, deal = page.state.session.id, page.save.deal
    page.press("new")
    page.go(f"#deal={deal}")
    assert page.state.session.id == id


def test_an_import_leaves_no_deleted_game_on_the_table():
    (here := Page()).play("s")
    here.press(*DELETE)
    take_in(there := Page(), here)
    assert not there.save.is_deleted


def test_a_lost_game_that_is_played_on_is_set_aside_and_found_again(days):
    (page := gave_up(13)).press("bring-back")
    days(0.001)
    page.play("s")
    page.go("#game=lucas&deal=1")
    assert page.says == "Last game set aside."
    page.go("#game=forty-thieves")
    assert page.save.deal == "13"


@pytest.mark.parametrize(("days_later", "result"), [(0, "lost"), (1, "")])
def test_a_proof_after_a_reload_loses_only_a_game_that_was_just_played(days, days_later, result):
    _, deal, *moves = CASUAL_GAMES[0].split()
    page = playing(deal, moves[:107])
    days(days_later)
    page = Page(page.storage, f"#deal={deal}")
    while not page.state.cannot_be_won:
        page.answer()
    assert page.save.result == result


def test_the_solvers_no_is_a_proved_loss():
    _, deal, *moves = CASUAL_GAMES[0].split()
    (page := playing(deal, moves[:105])).press("solve")
    page.answer()
    assert page.save.result == "lost"


def test_stepping_through_a_lost_game_does_not_run_its_clock():
    _, deal, *moves = DEAD_ENDS[0].split()
    (page := playing(deal, moves)).press("undo", "undo")
    assert not page.state.session.clock.is_running


def test_a_loss_without_its_moves_says_so():
    _, deal, *moves = DEAD_ENDS[0].split()
    make_room(page := playing(1, "s", playing(deal, moves)))
    page.go(f"#deal={deal}")
    assert page.says.startswith("You have lost this deal")


def test_a_reload_keeps_the_game_that_a_link_to_its_solitaire_opened():
    page = playing(218, TO_THE_WIN[:-1])
    page = Page(page.storage, "#game=forty-thieves")
    page.play(TO_THE_WIN[-1:])
    assert page.reloaded().save.won


def test_a_loss_on_the_other_device_arrives_in_a_game_that_is_unfinished_here():
    _, deal, *moves = DEAD_ENDS[0].split()
    take_in(here := playing(deal, moves[:5]), playing(deal, moves))
    assert classic_tally(here).lost == 1
