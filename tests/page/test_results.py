"""Results, marks and the clock, as a player comes by them."""

from datetime import date

import pytest

from game.parts.link_writer import Scope, link_to
from game.player import clock
from game.player.statistics import listed
from tests.page.support import (
    TO_THE_WIN,
    Page,
    ask_the_solver,
    by_hand,
    classic_tally,
    playing,
    settle,
    shared,
)
from tests.support import DEAD_ENDS, line_of, lines_of
from tools.samples import FINISH_AT, WINNING_MOVES

WIN = WINNING_MOVES[:FINISH_AT]


def type_deal(page, text):
    page.press("games")
    page.enter("typed-deal", text)
    page.press("deal-typed")


def carried(page):
    return "#" + link_to(page.state.session, Scope.CARRY)


def helped():
    page = by_hand()
    page.press("hint")
    page.answer()
    return page


@pytest.mark.parametrize("is_deleted", [False, True])
def test_help_stays_with_a_deal_that_is_typed_again(is_deleted):
    page = helped()
    page.play("s")
    page.press(*["menu", "history", "delete", "close"] if is_deleted else ["today-or-calendar"])
    type_deal(page, "218")
    page.press("restart")
    page.play(WIN)
    assert (classic_tally(page).won, classic_tally(page).assisted) == (0, 1)


def test_help_marks_the_deal_under_other_rules_and_says_so():
    page = by_hand("#game=josephine&deal=218")
    page.play("s")
    page.go("#deal=218")
    page.press("hint")
    page.answer()
    for game in "forty-thieves:redeal", "josephine":
        type_deal(page, f"{game} 218")
        assert "counts as assisted" in page.says
        page.play("s")
        assert page.save.assisted


def test_ones_own_deal_typed_or_linked_is_the_same_game():
    page = Page()
    page.play("s s")
    id, deal, line = page.state.session.id, page.save.deal, line_of(page.state.node)
    for come_back in lambda: type_deal(page, deal), lambda: page.go(f"#deal={deal}"):
        page.go("#deal=1")
        come_back()
        assert (page.state.session.id, line_of(page.state.node)) == (id, line)


@pytest.mark.parametrize("way", ["backup", "link"])
def test_a_day_played_on_two_devices_is_one_game(way):
    here, there = Page(), Page()
    for page, moves in (here, "s"), (there, "s s s"):
        page.loop.press("daily")
        page.loop.press("day", str(date(2026, 3, 8)))
        page.play(moves)
    for _ in range(2):
        here.load(there.backup()) if way == "backup" else here.go(carried(there))
        here.loop.press("close")
    [(_, save)] = listed(here.player.shelf.saves())
    assert lines_of(save) == lines_of(there.save)


def test_a_lost_game_keeps_its_place_between_two_wins():
    page = by_hand()
    page.play(WIN)
    page.go("#deal=1")
    page.play("s")
    page.press("new")
    page.play("s")
    page.loop.run(lambda state: state.session.update(won=True))
    page.go("#deal=1")
    page.play("s")
    assert (page.save.result, classic_tally(page).best_streak) == ("lost", 1)
    page.loop.run(lambda state: state.session.update(won=True))
    in_order = sorted(page.player.shelf.saves().values(), key=lambda save: save.order)
    assert [save.deal for save in in_order][:2] == ["218", "1"]


def test_the_clock_stops_behind_a_dialog_at_a_dead_end_and_when_left_alone(monkeypatch):
    now = [0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    _, deal, *moves = DEAD_ENDS[0].split()
    page = by_hand(f"#deal={deal}")

    def after(seconds):
        now[0] += seconds
        return page.state.session.clock.seconds

    page.play(moves[:1])
    assert after(10) == 10
    page.press("menu", "guide")
    assert after(100) == 10
    page.press("close")
    assert after(8 * 3600) == 310
    page.play(moves[1:])
    page.wait()
    assert after(100) == 310


def test_restart_is_an_undo_only_when_played_on_from():
    page = by_hand("#deal=1")
    page.play("s s")
    page.press("restart", "bring-back")
    page.play("s")
    assert (page.state.session.cursor, page.save.undone) == (3, False)
    page.press("restart")
    page.play("s")
    assert page.save.undone


def test_a_carried_link_opened_again_leaves_the_game_as_it_is():
    there = by_hand("#deal=1")
    there.play("s")
    here = Page(address=carried(there))
    here.play("s")
    here.go(carried(there))
    assert (here.says, here.scene.message.buttons) == ("The game in this link is here already.", ())
    assert (here.state.session.cursor, here.save.undone) == (2, False)


def test_a_game_won_on_the_other_device_opens_as_won():
    here = by_hand()
    here.play(WIN[:5])
    there = by_hand(carried(here))
    here.press("undo")
    there.play(WINNING_MOVES[5:])
    here.go(carried(there))
    assert here.scene.status == "won"


def test_going_back_undoes_neither_a_loss_nor_a_deletion():
    page = by_hand("#deal=1")
    page.play("s")
    page.press("new", "menu", "return")
    assert (page.save.deal, page.save.result) == ("1", "lost")
    page.press("menu", "history", "delete", "close", "menu")
    assert "return" not in dict(page.buttons())


def test_undo_takes_back_a_whole_run_that_was_once_played_card_by_card():
    page, at = by_hand(), WINNING_MOVES.index("8-f")
    page.play(WINNING_MOVES[: at + 2])
    page.press("undo", "undo")
    page.gesture("8-f", "8-f")
    page.press("undo")
    assert page.state.session.cursor == at


def test_a_house_rule_switched_off_says_what_no_longer_fits_and_keeps_the_old_game():
    page = by_hand("#game=forty-thieves:redeal&deal=1")
    page.play("s " * 66)
    old = page.state.session
    page.press("games")
    page.enter("house", "")
    page.press("carry-on")
    assert page.says.startswith("2 later moves no longer fit")
    page.press("bring-back")
    assert (page.state.session.id, page.state.session.cursor) == (old.id, 66)


def test_a_review_of_ones_own_link_is_help():
    page = playing(218, "s s s")
    page.go(shared(page, "position"))
    page.press("menu", "review")
    settle(page)
    page.press("review-leave")
    page.go("#deal=218")
    page.press("restart")
    page.play(TO_THE_WIN)
    assert page.save.won
    assert page.save.assisted


def test_help_outlives_twenty_looks():
    page = playing(218, "")
    ask_the_solver(page)
    for _ in range(22):
        page.press("new")
    playing(218, TO_THE_WIN, page)
    assert page.save.won
    assert page.save.assisted


def test_a_deleted_deal_that_is_played_again_is_the_same_game():
    page = playing(218, TO_THE_WIN)
    page.press("menu", "history", "delete", "close")
    playing(218, TO_THE_WIN, page)
    assert (classic_tally(page).won, len(listed(page.player.shelf.saves()))) == (1, 1)


def test_play_on_from_a_trial_can_win():
    page = playing(218, TO_THE_WIN[:-3])
    page.press("menu", "review")
    settle(page)
    page.play(TO_THE_WIN[-3:])
    settle(page)
    page.press("review-play-on")
    page.wait()
    page.press("finish")
    page.wait()
    assert page.scene.status == "won"
    assert page.save.won
