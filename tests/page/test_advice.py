"""Hints and the solver's answers."""

import pytest

from game import Game
from game.features.advice import jobs
from game.parts.reviewed import review_question
from game.player.places import source_spot
from game.solver.coach.hint import hint_in_game
from game.solver.coach.steps import steps_of, table_moves
from game.solver.sight import played
from tests.page.support import Page, by_hand, playing
from tests.support import DEAD_ENDS
from tools.driver import link
from tools.samples import HARD_CASES, LOST_WINNABLE_GAMES, on_the_way

COMBINATION = Game.from_record(HARD_CASES[3])
LOST_WITH_A_CARD_TO_TURN = " ".join(LOST_WINNABLE_GAMES[0].split()[:92])


def hinted(page):
    page.press("hint")
    page.answer()
    return page


def not_own(page):
    return review_question(page.state.session).arguments[0]


@pytest.mark.parametrize("action", ["hint", "solve"])
def test_help_comes_with_no_question_and_says_once_that_it_counts(action):
    page = playing(218, "")
    page.press(action)
    assert (page.says, page.save.assisted) == ("Thinking…", False)
    page.answer()
    assert (page.says.endswith("This counts as help."), page.save.assisted) == (True, True)
    page.press("close-message", action)
    assert "counts as help" not in page.says


def test_a_hint_gives_the_aim_and_one_card_and_then_its_plan_step_by_step():
    page, plan = hinted(by_hand(link(COMBINATION))), hint_in_game(COMBINATION).moves
    assert (page.says.startswith("The aim: "), page.scene.plan) == (True, ())
    assert page.scene.lit == source_spot(COMBINATION.position, plan[0])
    assert "follow" not in dict(page.buttons())
    page.press("hint")
    steps = 0
    while page.scene.plan:
        assert (len(steps_of(page.state.node.position, page.scene.plan)), page.scene.lit) == (
            1,
            None,
        )
        page.press("follow")
        page.wait()
        steps += 1
    assert steps > 1
    assert page.state.node.position == played(COMBINATION.position, table_moves(plan))


def test_a_hint_to_turn_a_card_has_no_stages():
    page = hinted(by_hand("#deal=1"))
    assert ([str(move) for move in page.scene.plan], page.scene.lit) == (["s"], None)


def test_a_hint_plays_just_what_it_draws_and_no_review_blames_the_player_for_it():
    page = hinted(playing(1, "s"))
    page.press("hint")
    drawn = page.scene.plan
    page.press("follow")
    page.wait()
    page.play("s")
    page = page.reloaded()
    assert tuple(node.move for node in page.state.session.line[2:-1]) == drawn
    assert not_own(page) == tuple(range(1, 1 + len(drawn)))


def test_auto_plays_moves_are_not_the_players():
    page = Page(address="#deal=1")
    page.play("s 8-4")
    assert [node.word for node in page.state.session.line[1:]] == ["s", "8-4", "8-f"]
    assert not_own(page) == (2,)


@pytest.mark.parametrize("action", ["hint", "solve"])
def test_advice_that_arrives_after_another_tabs_move_is_not_shown(action):
    page = playing(218, "s")
    other = Page(page.storage)
    page.press(action)
    other.play("s")
    page.answer()
    assert (page.state.node.depth, page.scene.plan, page.scene.lit) == (2, (), None)
    assert not {"follow", "next-move", "whole-line"} & dict(page.buttons()).keys()


def test_a_solver_that_cannot_tell_gives_the_chance_and_offers_once_to_search_longer(monkeypatch):
    monkeypatch.setattr(jobs, "QUESTION_BUDGET", 300)
    page = Page(address="#deal=1&moves=s.s.s")
    page.press("solve")
    page.answer()
    assert "%" in page.says.split(". ")[0]
    page.press("search-longer")
    page.answer()
    assert ("%" in page.says, page.scene.message.buttons) == (True, ())


def test_a_move_drops_a_question():
    page = Page(address="#deal=1&moves=s")
    page.press("hint")
    page.play("s")
    assert (page.asked, page.says, page.scene.plan) == (None, "", ())


def test_a_hint_goes_on_while_it_is_followed_by_hand_and_ends_when_it_is_left():
    page = hinted(by_hand(link(COMBINATION)))
    first, second, *_ = hint_in_game(COMBINATION).moves
    page.gesture(first)
    assert page.scene.lit == source_spot(page.state.node.position, second)
    page.play("s")
    assert (page.says, page.scene.lit) == ("", None)


def test_a_win_is_kept_to_however_often_it_is_asked_for_although_auto_play_interferes():
    page = Page(address=link(on_the_way(170)))
    page.press("solve")
    page.answer()
    for _ in range(100):
        for action in "solve", "next-move", "follow":
            page.loop.press(action)
        page.wait()
    assert page.scene.status == "won"


def test_the_whole_line_is_laid_ahead():
    page = Page(address=link(on_the_way(170)))
    page.press("solve")
    page.answer()
    page.press("whole-line")
    assert (page.state.session.line[-1].position.is_won, page.state.node.depth) == (True, 170)


@pytest.mark.parametrize("record", [DEAD_ENDS[0], LOST_WITH_A_CARD_TO_TURN], ids=["over", "early"])
def test_the_answer_that_no_win_is_left_has_one_second_chance_beside_it(record):
    page = Page(address=link(Game.from_record(record)))
    page.press("solve")
    page.answer()
    assert page.says.startswith("No, ")
    assert [action for action, _ in page.buttons()].count("second-chance") == 1


def test_a_damaged_note_of_a_win_is_passed_over():
    page = playing(218, "")
    for damaged in "s s", "9-9 nonsense":
        page.player.store.cache("wins", {page.state.session.id: damaged})
        page.press("solve")
        assert page.says == "Thinking…"


def test_a_winning_line_is_told_step_by_step_past_cards_that_lie_face_down():
    (page := by_hand("#game=indian&deal=3")).press("solve")
    page.answer()
    page.press("next-move")
    while ("follow", "") in page.buttons():
        page.press("follow")
        page.wait()
    assert page.save.won
