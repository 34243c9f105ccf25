"""Puzzles and lessons in the page."""

import pytest

from game.parts.lessons import LESSONS
from game.parts.puzzles import start_of
from game.solver.coach.habits import Habit
from game.solver.puzzles import puzzles_on
from game.solver.sight import played
from game.solver.solve import solve
from tests.page.support import (
    ask_the_solver,
    by_hand,
    playing,
    puzzle_marks,
)
from tools.puzzles import tempting_move


def solve_it(page):
    page.play(solve(page.state.session.position, 50_000).line)
    page.wait()


def test_a_wrong_move_is_refuted_in_words_and_on_the_table():
    page = by_hand("#puzzle=3")
    page.gesture(tempting_move(start_of("3").position))
    page.answer_all()
    assert page.says.startswith("That move loses: ")
    assert "the 4♥ (waste) can never get home" in page.says
    assert [str(page.scene.node.position.waste[s.depth]) for s in page.scene.stranded] == ["4H"]
    assert played(page.scene.node.position, page.scene.plan) != page.scene.node.position


@pytest.mark.parametrize("habit", Habit)
def test_a_lessons_trap_is_explained_and_the_way_back_is_offered(habit):
    page = by_hand("#deal=1")
    page.play("s")
    page.loop.press("lesson", habit)
    page.play(LESSONS[habit].trap)
    page.answer_all()
    assert page.says.startswith(LESSONS[habit].why)
    page.press("lesson-done")
    assert page.save.deal == "1"


def test_a_lesson_that_is_done_is_marked_and_opens_at_its_start():
    solve_it(page := by_hand("#puzzle=patience"))
    page.press("lesson-done", "menu", "puzzles")
    assert page.text("#puzzle-themes").count("✓") == 1
    page.press("close", "menu", "guide")
    assert page.text("#guide-strategy").count("✓") == 1
    page.loop.press("lesson", "patience")
    assert page.says == LESSONS["patience"].task


def test_a_puzzle_solved_with_help_can_be_solved_clean_but_not_by_redo_or_another_hint():
    def with_a_hint():
        page.press("hint")
        page.answer_all()
        solve_it(page)
        page.press("restart")

    page = by_hand("#puzzle=1")
    with_a_hint()
    while page.state.session.can_redo:
        page.press("redo")
    assert puzzle_marks(page) == {"1": False}
    page.press("restart")
    with_a_hint()
    assert puzzle_marks(page) == {"1": False}
    solve_it(page)
    assert puzzle_marks(page.reloaded()) == {"1": True}
    assert "with help" not in page.text("#victory-text")


def test_a_theme_leads_from_one_of_its_unsolved_puzzles_to_the_next():
    page, numbers = by_hand("#deal=1"), list(map(str, puzzles_on(Habit.EARLY_HOME)))
    page.loop.press("theme-puzzle", "early-home")
    assert page.save.puzzle == numbers[0]
    solve_it(page)
    page.press("next-puzzle")
    assert page.save.puzzle == numbers[1]
    page.loop.press("theme-puzzle", "early-home")
    assert page.save.puzzle == numbers[1]


def test_a_reload_does_not_make_a_puzzle_clean():
    page = by_hand("#puzzle=1")
    ask_the_solver(page)
    line = page.state.activity.answer.line
    page = page.reloaded()
    page.play(line)
    page.wait()
    assert page.save.won
    assert page.save.assisted
    assert not page.save.solved_clean


def test_back_to_the_game_leads_to_the_game_that_the_lesson_left():
    page = playing(1, "s")
    page.press("today-or-calendar")
    left = page.save.deal
    page.press("menu", "guide", "lesson", "lesson-done")
    assert page.save.deal == left
