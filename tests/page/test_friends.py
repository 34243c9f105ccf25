"""Results that are sent and compared, and coming back on another day."""

from game import Game
from game.page import commands
from game.player import clock
from game.player.storage.settings import plain_name
from tests.page.support import (
    TO_THE_WIN,
    Page,
    compared,
    make_room,
    playing,
    shared,
)
from tests.support import DEAD_ENDS
from tools.samples import FINISH_AT, WIN, WINNING_MOVES


def winner():
    page = playing(WIN.split()[1], WINNING_MOVES[:FINISH_AT])
    assert page.save.won
    return page


def test_a_result_is_three_lines_with_no_card_in_them():
    page = playing(1, "8-4 8-f s")
    page.press("share")
    page.enter("share-scope", "result")
    title, moons, figures = page.text("#share-summary").split("\n")
    assert (title, figures) == ("Forty Thieves · Deal #1", "1 of 104 home · 0:00")
    assert (moons.count("🌑"), moons.count("🌒")) == (7, 1)
    page = winner()
    page.press("share")
    assert page.text("#share-summary").count("🌕") == 8


def test_at_a_dead_end_share_offers_the_result_and_compare():
    record = Game.from_record(next(r for r in DEAD_ENDS if r.startswith("forty-thieves ")))
    page = playing(record.start.deal, record.moves)
    assert "compare" in dict(page.buttons())
    page.press("share")
    assert "rival=" in page.in_reach().select_one("#share-link")["value"]
    assert "compare" in dict(page.buttons())


def test_a_name_travels_as_plain_text_and_is_remembered():
    sender = playing(1, "s s")
    link = shared(sender, name=" <b>Маша</b>\u202e  & Co ")
    assert (page := Page(address=link)).says.startswith("<b>Маша</b> & Co dares you")
    assert page.reloaded().says == page.says
    assert shared(sender.reloaded()) == link
    (other_device := Page()).load(sender.backup())
    assert other_device.player.settings.name == "<b>Маша</b> & Co"
    assert plain_name("я" * 99) == "я" * 24


def test_friends_are_named_once_each_and_the_score_runs_over_the_deals():
    me, masha = Page(), Page()
    for deal, mine, hers in (1, "8-4 8-f", "s"), (5, "s", "s s"):
        me.go(shared(playing(deal, hers, masha), name="Маша"))
        playing(deal, mine, me).press("new")
    me.go(shared(playing(5, "s", masha)))
    assert compared(me) == (["Маша"], "You 1 : 0 Маша · 1 draw")


def test_ones_own_link_is_no_friend_even_after_playing_on():
    me = playing(1, "s s")
    early = shared(me)
    me.go(shared(playing(1, "8-4")))
    me.play("s s")
    me.go(early)
    assert compared(me) == (["Your friend"], "")


def test_a_friend_who_made_the_same_moves_is_still_a_friend():
    me = playing(1, "s s s")
    me.go(shared(playing(1, "s s")))
    assert compared(me)[0] == ["Your friend"]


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
        page.press("new")
    page.press("menu", "daily")
    assert page.text("#day-streak") == "Days played: 3. Days won: 0. Played 3 days in a row."


def test_the_picker_deals_the_grade_that_was_chosen():
    page = playing(1, "s")
    page.press("games")
    page.enter("deals", "hard")
    page.press("deal-new")
    assert (page.text("#deal-kind"), page.says) == ("winnable, hard", "Last game set aside.")


def test_the_tally_keeps_a_day_that_ended_in_a_dead_end():
    record = Game.from_record(next(r for r in DEAD_ENDS if r.startswith("forty-thieves ")))
    me, masha = Page(), Page()
    me.go(shared(playing(record.start.deal, "s", masha), name="Masha"))
    playing(record.start.deal, record.moves, me)
    assert compared(me)[1] == "You 1 : 0 Masha"
    me.go(shared(playing(218, TO_THE_WIN, masha)))
    playing(218, "s", me)
    assert compared(me)[1] == "You 1 : 1 Masha"


def test_make_room_keeps_the_friends_results():
    me, masha = Page(), Page()
    me.go(shared(playing(218, "s", masha), name="Masha"))
    playing(218, TO_THE_WIN, me)
    me.go(shared(playing(1, "8-4 8-f", masha)))
    playing(1, "s", me)
    before = compared(me)[1]
    make_room(me)
    assert compared(me)[1] == before == "You 1 : 1 Masha"


def test_a_dead_end_is_as_good_as_finished_the_next_day(days):
    record = Game.from_record(next(r for r in DEAD_ENDS if r.startswith("forty-thieves ")))
    page = playing(record.start.deal, record.moves)
    days(1)
    assert page.reloaded().save.day == clock.today().isoformat()


def test_a_share_dialog_left_open_overnight_does_not_cancel_the_greeting(days):
    page = playing(218, TO_THE_WIN)
    page.press("share")
    page.loop.run(lambda state: commands.set_hidden(state, True))
    days(1)
    page.loop.run(lambda state: commands.set_hidden(state, False))
    page.press("close")
    assert page.reloaded().save.day == clock.today().isoformat()


def test_ones_own_link_is_no_friend_after_deleting_the_game():
    page = playing(1, "s s")
    link = shared(page, name="Ann")
    page.press("menu", "history", "delete", "close")
    page.go(link)
    assert "Ann dares you" not in page.says


def test_the_same_moves_are_a_draw_when_cards_may_be_taken_back():
    address = "#game=forty-thieves:takeback&deal=9"
    for page in (me := Page()), (masha := Page()):
        page.player.settings["autoplay"] = "off"
        page.go(address)
        page.play("3-f AC-8 s")
    me.go(shared(masha, name="Masha"))
    assert compared(me)[1] == "You 0 : 0 Masha · 1 draw"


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
