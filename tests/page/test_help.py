"""Help is marked where it was given, and is never taken for play."""

from game import Game
from game.parts.reviewed import review_question
from tests.page.support import (
    Page,
    ask_the_solver,
    last_report,
    playing,
    settle,
)
from tools.samples import CARELESS

GAME = Game.from_record(CARELESS)


def review(page):
    return last_report(review_question(page.state.session)).value


def test_a_hint_in_a_finished_game_marks_its_house_rule_twin():
    page = playing(1, "s s")
    own = page.state.session.id
    page.go("#game=josephine&deal=1")
    page.play("s")
    page.press("new")
    page.go("#game=josephine&deal=1")
    page.press("hint")
    settle(page)
    assert page.player.shelf.get(own).coached


def test_ones_own_move_home_after_can_i_win_is_not_advice():
    assert 74 in [each.at for each in review(playing(GAME.start.deal, GAME.moves)).mistakes]
    page = playing(GAME.start.deal, GAME.moves[:74])
    ask_the_solver(page)
    assert not page.scene.plan  # only the verdict was shown
    page.play(GAME.moves[74:])
    assert 74 in [each.at for each in review(page).mistakes]


def test_the_solvers_moves_stay_the_solvers_under_a_new_house_rule():
    page = playing(218, "")
    ask_the_solver(page)
    page.press("next-move")
    for _ in range(60):
        page.press("follow")
        page.wait()
    assert review(page).accuracy is None
    page.press("games")
    page.enter("house", "takeback")
    page.press("carry-on")
    assert review(page).accuracy is None


def test_the_solvers_line_is_not_praised_as_the_players_win():
    page = playing(GAME.start.deal, GAME.moves[:30])
    ask_the_solver(page)
    page.press("whole-line")
    page.loop.press("seek", "999")
    page.wait()
    assert "not counted" in page.text("#result")
    page.press("review")
    settle(page)
    assert "came out with help" in page.text("#review-text")


def test_help_that_arrives_in_a_backup_marks_the_deal_under_other_rules():
    helped = playing(1, "s")
    helped.press("hint")
    settle(helped)
    page = Page(address="#game=josephine&deal=1")
    page.play("s")
    page.load(helped.backup())
    page.press("close")
    assert page.save.coached or page.save.assisted
