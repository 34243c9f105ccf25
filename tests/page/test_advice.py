"""Hints and the solver's answers."""

from game import Game
from game.engine.starts import Start
from game.parts.reviewed import review_question
from game.worker import jobs
from tests.page.support import (
    Page,
    by_hand,
    playing,
    settle,
)
from tests.support import DEAD_ENDS, Storage
from tools.driver import link
from tools.samples import CASUAL_GAMES, HARD_CASES, on_the_way


def test_the_solver_warns_before_it_marks_the_game():
    page = Page(address="#deal=1")
    page.press("solve")
    assert (page.asked, "marks the game as assisted" in page.says) == (None, True)
    page.press("solve")
    assert (page.asked.task, page.save.assisted) == ("solve", False)


def test_the_hint_button_says_what_it_costs_until_that_is_paid():
    page = Page(address="#deal=1")
    assert "counts as help" in page.text("[data-action=hint]")
    page.press("hint")
    page.answer()
    assert (bool(page.scene.plan), page.save.assisted) == (True, True)
    assert "counts as help" not in page.text("[data-action=hint]")


def test_a_hint_plays_just_what_it_draws_and_no_review_blames_the_player_for_it():
    page = by_hand("#deal=1")
    page.play("s")
    page.press("hint")
    page.answer()
    drawn = page.scene.plan
    page.press("follow")
    page.wait()
    page.play("s")
    session = page.reloaded().state.session
    assert tuple(node.move for node in session.line[2:-1]) == drawn
    assert review_question(session).not_own == tuple(range(1, 1 + len(drawn)))


def test_auto_plays_moves_are_not_the_players():
    page = Page(address="#deal=1")
    page.play("s 8-4")
    assert [node.word for node in page.state.session.line[1:]] == ["s", "8-4", "8-f"]
    assert review_question(page.state.session).not_own == (2,)


def test_a_solver_that_cannot_tell_gives_the_chance_and_offers_once_to_search_longer(monkeypatch):
    monkeypatch.setattr(jobs, "QUESTION_BUDGET", 300)
    page = Page(address="#deal=1&moves=s.s.s")
    page.press("solve")
    page.answer()
    assert "%" in page.says.split(". ")[0]
    page.press("search-longer")
    assert page.asked.is_patient
    page.answer()
    assert ("%" in page.says, page.scene.message.buttons) == (True, ())


def test_a_move_drops_a_question():
    page = Page(address="#deal=1&moves=s")
    page.press("hint")
    page.play("s")
    assert (page.asked, page.says, page.scene.plan) == (None, "", ())


def test_a_plan_goes_on_while_it_is_followed_and_ends_when_it_is_left():
    page = by_hand(link(Game.from_record(HARD_CASES[3])))
    page.press("hint")
    page.answer()
    first, second, *_ = page.scene.plan
    page.gesture(first)
    assert page.scene.plan[0] == second
    page.play("s")
    assert (page.says, page.scene.plan) == ("", ())


def test_a_winning_line_is_followed_to_the_end_although_auto_play_interferes():
    page = Page(Storage({"forty-thieves:setting:autoplay": "safe"}), link(on_the_way(170)))
    page.press("solve")
    page.answer()
    page.press("next-move")
    while page.scene.plan:
        page.loop.press("follow")
    assert page.scene.status == "won"


def test_a_hint_without_a_move_still_offers_a_next_step():
    page = Page(address=link(Game.from_record(DEAD_ENDS[0])))
    page.press("hint")
    page.answer()
    assert [button.action for button in page.scene.message.buttons] == ["undo", "review-game"]


def test_the_solver_speaks_of_hidden_cards_only_where_there_are_some():
    for moves, hides in (0, True), (200, False):
        page = Page(address=link(Game.from_start(Start.at(on_the_way(moves).position))))
        page.press("solve")
        assert ("hidden" in page.says) is hides


def test_the_review_and_the_hint_agree_on_the_chance():
    game = Game.from_record(CASUAL_GAMES[21])
    page = playing(game.start.deal, game.moves)
    page.press("menu", "review")
    settle(page)
    on_graph = page.state.activity.walk.chances[101]
    page.loop.press("review-seek", "101")
    page.press("review-play-on", "hint")
    settle(page)
    assert abs(page.state.activity._hint.chance - on_graph) < 0.2, page.says
