"""Help is marked where it was given, is announced first, and is never taken for play."""

from game import Game
from game.features.tutorial.steps import MOVES
from game.page import commands
from game.parts.puzzles import start_of
from game.parts.reviewed import review_question
from game.solver.solve import solve
from tests.page.support import (
    Page,
    ask_the_solver,
    by_hand,
    last_report,
    playing,
    puzzle_marks,
    settle,
)
from tools.puzzles import tempting_move
from tools.samples import CARELESS

GAME = Game.from_record(CARELESS)


def review(page):
    return last_report(review_question(page.state.session)).review


def asks_before_marking(page, other_game):
    page.press("hint")
    settle(page)
    assert "unfinished game of this deal" in page.says
    assert not page.player.shelf.get(other_game).coached
    settle(page)
    assert page.player.shelf.get(other_game).coached


def follow_other_tab(page):
    page.loop.run(lambda state: commands.notice_write(state, "game:any"))


def test_a_hint_in_the_replayed_tutorial_does_not_mark_the_real_game_unannounced():
    page = Page(early=("continue-tutorial", "8"))
    page.play("s")
    own = page.state.session.id
    page.press("menu", "guide", "tutorial")
    page.play(MOVES)
    assert "does not count" in page.says
    asks_before_marking(page, own)


def test_a_hint_in_a_finished_game_does_not_mark_its_house_rule_twin_unannounced():
    page = playing(1, "s s")
    own = page.state.session.id
    page.go("#game=josephine&deal=1")
    page.play("s")
    page.press("new")
    page.go("#game=josephine&deal=1")
    asks_before_marking(page, own)


def test_a_puzzle_solved_after_its_review_is_solved_with_help():
    page = by_hand("#puzzle=1")
    page.gesture(tempting_move(start_of("1").position))
    page.press("menu", "review")
    assert "counts as assisted" in page.says
    settle(page)
    page.press("review-details")
    settle(page)
    page.press("review-solver", "review-leave", "restart")
    page.play(solve(page.state.session.position, 50_000).line)
    page.wait()
    assert puzzle_marks(page) == {"1": False}


def test_a_puzzle_solved_with_the_solver_in_another_tab_is_solved_with_help():
    page = by_hand("#puzzle=1")
    other = Page(page.storage, "#puzzle=1")
    ask_the_solver(other)
    follow_other_tab(page)
    page.play(other.state.activity.answer.line)
    page.wait()
    assert puzzle_marks(page) == {"1": False}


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
    assert "not counted" in page.text("#victory-text")
    page.press("review-game")
    settle(page)
    assert "came out with help" in page.text("#review-verdict")


def test_help_that_arrives_in_a_backup_marks_the_deal_under_other_rules():
    helped = playing(1, "s")
    helped.press("hint")
    settle(helped)
    page = Page(address="#game=josephine&deal=1")
    page.play("s")
    page.load(helped.backup())
    page.press("close")
    assert page.save.coached or page.save.assisted
