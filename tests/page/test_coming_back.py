"""A player comes back: to a new day, the calendar, the statistics and deals that follow them."""

import re
from datetime import date, timedelta

import pytest

from game import Game
from game.engine.rules import CLASSIC
from game.features.statistics.commands import trend_text
from game.page import commands
from game.player import clock
from game.player.dealer import earned_grade, next_deal
from game.player.storage.format import Origin, Save
from game.solver.catalogue import Grade, winnable_deals
from game.worker.reports import Report
from tests.page.support import TO_THE_WIN, Page, playing, settle
from tests.support import DEAD_ENDS


def winner():
    return playing(218, TO_THE_WIN)


def lose_a_day(page, day=None):
    page.loop.press("day", str(day or clock.today()))
    page.play("s")
    page.loop.press("new")


def on_the_calendar(page, selector):
    page.press("menu", "daily")
    text = page.text(selector)
    page.press("close")
    return text


def results(letters):
    """W is a win, H a win with help, L a loss, and S a loss that a second chance mended."""
    return [
        Save("forty-thieves", Origin.DEALT, str(10**6 + n), counted=True, order=n + 1)._replace(
            won=letter != "L", assisted=letter in "HS", lost=int(letter in "LS"), seconds=600
        )
        for n, letter in enumerate(letters)
    ]


def test_the_next_day_begins_with_todays_deal_and_the_old_game_is_a_tap_away(days):
    page = winner()
    won = page.state.session.id
    assert page.reloaded().state.session.id == won
    days(1)
    page = page.reloaded()
    assert (page.save.day, page.says[:9]) == (clock.today().isoformat(), "A new day")
    page.press("bring-back")
    assert page.reloaded().state.session.id == won


def test_so_does_a_page_that_was_left_open_but_not_an_unfinished_game_or_a_link(days):
    left_open, linked, unfinished = winner(), winner(), playing(1, "s")
    days(1)
    left_open.loop.run(lambda state: commands.set_hidden(state, False))
    assert left_open.save.day == clock.today().isoformat()
    assert Page(linked.storage, linked.address).save.won
    assert unfinished.reloaded().save.deal == "1"


def test_a_lost_day_does_not_end_the_habit(days):
    page = Page()
    for _ in range(3):
        days(1)
        page.press("today-or-calendar")
        page.play("s")
        page.loop.press("new")
    page.press("menu", "daily")
    assert page.text("#day-streak") == "Days played: 3. Days won: 0. Played 3 days in a row."


def test_the_picker_deals_the_grade_that_was_chosen():
    page = playing(1, "s")
    page.press("games")
    page.enter("deals", "hard")
    page.press("deal-new")
    assert (page.text("#deal-kind"), page.says) == ("winnable, hard", "Last game set aside.")


def test_a_dead_end_is_as_good_as_finished_the_next_day(days):
    record = Game.from_record(next(r for r in DEAD_ENDS if r.startswith("forty-thieves ")))
    page = playing(record.start.deal, record.moves)
    days(1)
    assert page.reloaded().save.day == clock.today().isoformat()


def test_todays_mark_follows_another_tab():
    page = playing(1, "s")
    assert page.scene.contents["#today"] == {"data-unplayed": True}
    other = Page(page.storage)
    other.press("today-or-calendar")
    other.play("s")
    for is_hidden in True, False:
        page.loop.run(lambda state, it=is_hidden: commands.set_hidden(state, it))
    page.wait()
    assert page.scene.contents["#today"] == {"data-unplayed": False}


def test_a_dialog_left_open_overnight_does_not_cancel_the_new_day(days):
    page = winner()
    page.press("share")
    days(1)
    page.loop.tick()
    assert page.save.won
    page.press("close")
    assert page.save.day == str(clock.today())


def test_a_game_chosen_in_such_a_dialog_is_not_taken_away(days):
    page = winner()
    page.loop.press("new")
    page.press("menu", "statistics")
    days(1)
    page.press("open-picked")
    assert page.save.won


def test_midnight_takes_no_game_that_has_just_ended(days):
    while clock.day_of(clock.now()) == date.fromtimestamp(clock.now() / 1000 + 900):
        days(1 / 96)
    page = winner()
    days(1 / 96)
    page.loop.tick()
    assert page.save.won


def test_one_who_gave_up_yesterdays_deal_gets_todays(days):
    lose_a_day(page := Page())
    days(1)
    assert page.reloaded().save.day == str(clock.today())


def test_one_who_left_yesterdays_deal_keeps_it_and_is_offered_todays(days):
    (page := Page()).press("today-or-calendar")
    page.play("s")
    days(1)
    page = page.reloaded()
    assert (page.save.counted, page.says) == (True, "There is a new deal of the day.")
    page.press("today")
    assert page.save.day == str(clock.today())


def test_past_days_played_later_are_marked_but_make_no_streak(days):
    page = Page()
    for ago in 2, 1, 0:
        lose_a_day(page, clock.today() - timedelta(ago))
    assert on_the_calendar(page, "#day-streak") == "Days played: 3. Days won: 0."


def test_deleting_a_game_leaves_its_day_and_streak(days):
    page = Page()
    for _ in range(2):
        days(1)
        lose_a_day(page)
    page.press("menu", "history", "delete", "delete", "close")
    assert on_the_calendar(page, "#day-streak").endswith("Played 2 days in a row.")
    assert len(on_the_calendar(page, "#days [data-mark=lost]").split()) == 2


def test_fifteen_finished_deals_earn_the_month_a_medal_though_all_are_lost(days):
    page, first = Page(), date(2026, 8, 1)
    for count in range(14):
        lose_a_day(page, first + timedelta(count))
    page.loop.press("day", "2026-08-31")
    page.play("s")
    page.press("menu", "daily", "month")
    assert page.text("#goal b") == "14 of 15 deals for the month’s medal"
    assert not page.text("[data-medal]")
    lose_a_day(page, date(2026, 8, 31))
    page.press("menu", "daily")
    assert page.text("#goal b") == "0 of 15 deals for the month’s medal"
    assert [m["value"] for m in page.in_reach().select("#medals [data-medal]")] == [str(first)]
    page.loop.press("to-month", str(first))
    assert page.text("#goal[data-medal] b") == "The month’s medal is yours!"


@pytest.mark.parametrize(
    ("letters", "grade"),
    {
        "": "easy",
        "W": "easy",
        "WW": "medium",
        "WWL": "easy",
        "LLLLWW": "medium",
        "WWWW": "hard",
        "WWWWWWWWLL": "medium",
        "HHHH": "medium",
        "SSSSSS": "easy",
    }.items(),
)
def test_the_default_deal_follows_the_results(letters, grade):
    saves = results(letters)
    assert earned_grade(CLASSIC, saves) == grade
    assert winnable_deals(CLASSIC.id)[next_deal(CLASSIC, "winnable", saves)] == grade
    assert winnable_deals(CLASSIC.id)[next_deal(CLASSIC, "hard", saves)] is Grade.HARD


def test_statistics_open_on_all_solitaires_with_the_time_played():
    page = Page()
    saves = [*results("WLLLLLW"), results("L")[0]._replace(game="lucas")]
    page.player.shelf.put_all({f"old-{n}": save for n, save in enumerate(saves)})
    page.press("menu", "statistics")
    assert page.text("#statistics-line, #time-played") == (
        "You have won 2 of 8 games. Time played: 1 h 20 min"
    )
    page.enter("statistics-game", "lucas")
    assert page.text("#statistics-line") == "You have won 0 of 1 game."


def test_each_bar_names_its_game_and_opens_it_with_an_accuracy_or_without():
    page = playing(1, "s")
    page.loop.press("new")
    playing(218, TO_THE_WIN, page).press("menu", "statistics")
    settle(page)
    won, lost = page.in_reach().select("#bars button")
    assert re.fullmatch(r"Forty Thieves · Deal #218 · .+ · won · accuracy \d+", won["title"])
    assert (won.i.has_attr("style"), lost.i.has_attr("style")) == (True, False)
    page.loop.press("pick-bar", lost["value"])
    assert page.text("#charted").startswith("Forty Thieves Deal #1 ")
    page.press("open-picked")
    assert (page.state.sheet, page.save.deal) == (None, "1")


def test_the_workers_reports_do_not_make_the_statistics_read_every_save(monkeypatch):
    page = winner()
    page.press("menu", "statistics")
    monkeypatch.delattr(type(page.player.shelf), "saves")
    page.loop.hear(Report(progress=0.5))
    assert page.text("#statistics-line") == "You have won 1 of 1 game."


def test_only_an_accuracy_that_has_really_risen_is_said_to():
    assert trend_text([70] * 10 + [50] * 4) == "Your accuracy has risen from 50 to 70."
    for earlier in [50] * 3, [68] * 10, [90] * 10:
        assert trend_text([70] * 10 + earlier) == "Your accuracy lately is 70."
