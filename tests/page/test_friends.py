"""Results that are sent and compared."""

import pytest

from game import Game
from game.engine.lines import Node
from game.engine.notation.packing import line_as_number, line_from_number
from game.engine.rules import GAMES
from game.parts.assessments import assessment_of
from game.player import clock
from game.player.sharing.link_reader import read_link
from game.player.sharing.rivals import read_rival
from game.player.storage.settings import plain_name
from tests.page.support import TO_THE_WIN, Page, compared, playing, shared
from tests.support import DATA, DEAD_ENDS, random_game

DEAD_END = Game.from_record(next(r for r in DEAD_ENDS if r.startswith("forty-thieves ")))
OLD_WIN, OLD_LOSS, WIN_AS_NUMBER = (DATA / "result-links.txt").read_text().split()


def winner():
    return playing(218, TO_THE_WIN)


def given_up(deal, moves, page=None):
    """The page is left with the lost game on its table."""
    page = playing(deal, moves, page)
    page.loop.press("new")
    page.go(f"#deal={deal}")
    return page


def test_a_result_is_three_lines_with_no_card_in_them(monkeypatch):
    monkeypatch.setattr(clock, "monotonic", lambda: 0)
    page = playing(1, "8-4 8-f s")
    page.press("share")
    page.enter("share-scope", "result")
    title, moons, figures = page.text("#share-summary").split("\n")
    assert (title, figures) == ("Forty Thieves · Deal #1", "1 of 104 home · 0:00 · unfinished")
    assert (moons.count("🌑"), moons.count("🌒")) == (7, 1)
    page = winner()
    page.press("share")
    assert page.text("#share-summary").count("🌕") == 8


def test_a_name_travels_as_plain_text_and_is_remembered():
    sender = playing(1, "s s")
    link = shared(sender, name=" <b>Маша</b>\u202e  & Co ")
    assert (page := Page(address=link)).says.startswith("<b>Маша</b> & Co dares you")
    assert page.reloaded().says == page.says
    assert shared(sender.reloaded()) == link
    (other_device := Page()).load(sender.backup())
    assert other_device.player.settings.name == "<b>Маша</b> & Co"
    assert plain_name("я" * 99) == "я" * 24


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


def test_ones_own_link_is_no_friend_after_deleting_the_game():
    page = playing(1, "s s")
    link = shared(page, name="Ann")
    page.press("menu", "history", "delete", "close")
    page.go(link)
    assert "Ann dares you" not in page.says


def test_a_dead_end_is_shared_as_a_result_with_the_games_one_accuracy():
    page = playing(DEAD_END.start.deal, DEAD_END.moves)
    page.press("share")
    assert "compare" in dict(page.buttons())
    page.answer()
    accuracy = assessment_of(page.player.store, page.state.session.id, page.save).accuracy
    assert page.text("#share-summary").endswith(f"of 104 home · accuracy {accuracy}")


def test_a_lost_deal_of_the_day_is_one_press_from_being_sent():
    page = Page()
    page.press("today-or-calendar")
    page.play("s")
    page.loop.press("new")
    page.press("today-or-calendar", "send-result")
    assert read_link(page.in_reach().select_one("#share-link")["value"]).rival


def test_the_score_runs_over_the_deals_that_both_have_finished():
    me, masha = Page(), Page()
    me.go(shared(given_up(1, "s", masha), name="Masha"))
    assert compared(playing(1, "8-4 8-f", me)) == (["Masha"], "")
    assert compared(given_up(1, "", me))[1] == "You 1 : 0 Masha"
    me.go(shared(playing(218, TO_THE_WIN[:40], masha)))
    assert compared(given_up(218, "s", me))[1] == "You 1 : 0 Masha"
    me.loop.press("compare")
    assert me.text("#compare-results [data-player=friend] span").endswith("unfinished")
    me.go(shared(playing(218, TO_THE_WIN[40:], masha)))
    assert compared(me) == (["Masha"], "You 1 : 1 Masha")
    me.go(shared(given_up(DEAD_END.start.deal, "s", masha)))
    assert compared(playing(DEAD_END.start.deal, DEAD_END.moves, me))[1] == "You 2 : 1 Masha"


def test_a_later_win_replaces_a_loss_in_the_score():
    me, masha = Page(), Page()
    me.go(shared(given_up(218, TO_THE_WIN[:100], masha), name="Masha"))
    assert compared(given_up(218, TO_THE_WIN[:1], me))[1] == "You 0 : 1 Masha"
    assert compared(playing(218, TO_THE_WIN[1:], me))[1] == "You 1 : 0 Masha"


@pytest.mark.parametrize("spellings", [("Алёна", "алена"), ("Zo\u00e9", "Zoe\u0301")])
def test_a_friend_is_one_however_the_name_is_spelt(spellings):
    me = given_up(1, "8-4 8-f")
    for name in spellings:  # from two devices
        me.go(shared(given_up(1, "s"), name=name))
    assert len(compared(me)[0]) == 1
    me.go(shared(given_up(218, "s"), name=spellings[0]))
    assert compared(given_up(218, TO_THE_WIN[:100], me))[1] == f"You 2 : 0 {spellings[0]}"


@pytest.mark.parametrize("name", ["👩\u200d👩\u200d👧", "علی\u200cرضا", "🏴\U000e0067\U000e007f"])
def test_joiners_in_a_name_survive(name):
    assert Page(address=shared(playing(1, "s"), name=name)).says.startswith(f"{name} dares")


@pytest.mark.parametrize("claimed", [999, 104])
@pytest.mark.parametrize("is_old", [True, False])
def test_cards_home_that_a_backup_makes_up_give_no_false_score(claimed, is_old):
    me = given_up(1, "8-4 8-f")
    me.go(OLD_LOSS if is_old else shared(given_up(1, "8-4 8-f"), name="Маша"))
    packed, _home, *rest = (word := me.save.rival).split(":")
    forged = ":".join([packed, str(claimed), *rest])
    (page := Page()).load(me.backup().replace(word.encode(), forged.encode()))
    page.go("#deal=1")
    assert (page.save.rival, compared(page)[1]) == (forged, "You 0 : 0 Маша · 1 draw")


def test_the_score_outlasts_the_moves_of_a_game():
    me = winner()
    won = me.state.session.id
    me.go(shared(given_up(218, "s"), name="Masha"))
    me.go(shared(playing(1, "s"), name="Masha"))
    me.player.autosave.amend(won, lambda save: save.without_moves)
    assert compared(me)[1] == "You 1 : 0 Masha"


def test_the_same_moves_are_a_draw_when_cards_may_be_taken_back():
    address = "#game=forty-thieves:takeback&deal=9"
    for page in (me := Page()), (masha := Page()):
        page.player.settings["autoplay"] = "off"
        page.go(address)
        page.play("3-f AC-8 s")
        page.loop.press("new")
        page.go(address)
    me.go(shared(masha, name="Masha"))
    assert compared(me)[1] == "You 0 : 0 Masha · 1 draw"


def test_watching_says_whose_game_it_is_and_leads_back():
    me = given_up(1, "s")
    own = me.state.session.id
    me.go(OLD_LOSS)
    me.loop.press("compare")
    me.press("watch-friend", "redo")
    me = me.reloaded()
    assert (me.says, me.state.session.node.word) == ("This is Маша’s game.", "8-4")
    me.press("compare-game")
    assert (me.state.session.id, me.state.sheet.dialog) == (own, "compare")


def test_the_computers_result_does_not_wait_for_the_reviews():
    me = given_up(1, "s")
    me.loop.press("compare")
    me.answer()
    assert "of 104 home" in me.text("#compare-results [data-player=computer]")


@pytest.mark.parametrize("address", [OLD_WIN, WIN_AS_NUMBER], ids=["as text", "as a number"])
def test_links_that_are_out_keep_opening(address):
    link = read_link(address)
    attempt = read_rival(link.start, link.rival)
    assert (attempt.end.words(), attempt.name, attempt.is_over) == (TO_THE_WIN, "Маша", True)


def test_a_results_link_is_at_most_half_as_long_as_it_was():
    assert len(shared(winner(), name="Маша")) <= len(OLD_WIN) / 2


@pytest.mark.parametrize("game", [*GAMES, "maria:groups:redeal:takeback"])
def test_any_line_comes_back_from_its_number(game):
    walk = random_game(game, seed=3, moves=150)
    end = Node(walk.positions[0]).play_all(walk.moves)
    back = line_from_number(walk.positions[0], line_as_number(end), end.depth)
    assert back.words() == end.words()


def test_a_result_with_any_one_letter_changed_or_missing_is_refused():
    link = read_link(WIN_AS_NUMBER)
    packed = link.rival.partition(":")[0]
    for at, letter in enumerate(packed):
        for other in "", "я", "b" if letter == "a" else "a":
            assert not read_rival(link.start, packed[:at] + other + packed[at + 1 :])


def test_the_clock_stops_once_a_game_is_carried_away(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    laptop = playing(1, "s")
    now[0] += 3
    laptop.press("share", "carry", "close")
    now[0] += 57
    laptop.loop.press("close")
    assert laptop.state.session.clock.seconds == 3
