"""Accuracy is worked out in the background, and past mistakes come back to be put right."""

import pytest

from game import Game
from game.parts.coach.habits import habit_name
from game.parts.reviewed import review_question
from game.player.storage.assessment import Assessment, PastMistake
from game.player.storage.format import Origin, Save
from game.solver.coach.habits import Habit
from game.solver.sight import first_turn
from tests.page.support import (
    TO_THE_WIN,
    Page,
    last_report,
    make_room,
    playing,
    settle,
)
from tools.samples import CARELESS, CASUAL_GAMES

GAME = Game.from_record(CARELESS)


@pytest.fixture
def loser():
    """Has given a careless game up, and is in the next one."""
    page = playing(GAME.start.deal, GAME.moves)
    page.lost, page.review = (
        page.state.session.id,
        last_report(review_question(page.state.session)).review,
    )
    page.press("new")
    page.play("s")
    settle(page)
    return page


def assessment(page):
    return Assessment.from_text(page.player.shelf.get(page.lost).assessment)


def test_a_finished_game_gets_the_reviews_figures_unasked_and_unmarked(loser):
    found, save = assessment(loser), loser.player.shelf.get(loser.lost)
    assert found.accuracy == loser.review.accuracy is not None
    assert [each.at for each in found.mistakes] == [each.at for each in loser.review.mistakes] != []
    assert not (save.coached)
    assert not (save.assisted)
    loser.press("menu", "statistics")
    assert loser.text("#statistics-line") == (
        f"You have won 0 of 1 game. Your accuracy lately is {found.accuracy}."
    )
    (again := loser.reloaded()).wait()
    assert again.asked is None


def test_a_shorter_line_never_replaces_the_figures(loser):
    before = assessment(loser)
    loser.go(f"#deal={GAME.start.deal}")
    loser.press("take-up", "restart")
    loser.play([next(move for move in GAME.positions[0].legal_moves() if move != GAME.moves[0])])
    loser.press("new")
    settle(loser)
    assert assessment(loser) == before


def test_the_line_that_got_farthest_is_assessed_wherever_the_table_stands(loser):
    page = playing(GAME.start.deal, GAME.moves)
    page.lost = page.state.session.id
    page.press("restart")
    page.play([next(move for move in GAME.positions[0].legal_moves() if move != GAME.moves[0])])
    page.press("new")
    settle(page)
    assert assessment(page) == assessment(loser)


def test_the_background_gives_way_to_a_hint_and_stops_after_a_failure():
    page = playing(1, "s s s")
    page.press("new")
    page.wait()
    background = page.asked
    page.player.mark_helped(is_about_the_future=True)
    page.press("hint")
    assert page.asked not in (None, background)
    page.answer()
    assert page.asked == background
    page.answer(fails=True)
    page.wait()
    assert page.asked is None


def drill(page):
    page.press("menu", "statistics", "practice")
    habit = page.state.sheet.habit
    page.press("drill")
    at = page.scene.node.depth
    return next(each for each in page.review.mistakes if (each.at, each.habit) == (at, habit))


def test_a_mistake_is_laid_with_its_answer_hidden_and_can_be_put_right(loser):
    own = loser.save
    mistake = drill(loser)
    assert str(loser.scene.node.position) == str(GAME.positions[mistake.at])
    assert (loser.scene.plan, loser.text("#deal-kind")) == ((), "practice")
    loser.play(move.showing(None) for move in mistake.better)
    if not loser.asked:
        loser.press("drill-check")
    loser.answer()
    assert loser.says.startswith("Yes")
    loser.press("close-message")
    assert (loser.save.lines, loser.scene.session) == (own.lines, loser.state.session)
    loser.press("menu", "statistics", "practice")
    assert "Put right: 1." in loser.text("#practice-drills")


def test_one_that_is_not_put_right_comes_back_another_day(days, loser):
    mistake = drill(loser)
    loser.play(first_turn(GAME.positions[mistake.at], GAME.moves[mistake.at :]))
    if not loser.asked:
        loser.press("drill-check")
    loser.answer()
    loser.press("drill-answer")
    loser.answer_all()
    assert loser.scene.plan
    assert loser.player.shelf.get(loser.lost).coached
    loser.press("drill")
    assert loser.scene.node.depth != mistake.at
    loser.loop.press("practice")
    assert "Coming back another day: 1." in loser.text("#practice-drills")
    loser.press("close")
    days(1)
    assert drill(loser) == mistake


def test_the_costliest_habit_of_late_is_named_and_an_old_one_is_seen_to_fade():
    page = Page()
    for number in range(20):
        mistakes = [PastMistake(5, Habit.LOW_CARDS, 100)]
        mistakes += [PastMistake(9, Habit.PATIENCE, 300)] * (number < 12)
        text = Assessment(9, 50, "0" * 16, 70, tuple(mistakes)).to_text()
        save = Save("forty-thieves", Origin.DEALT, str(number + 1), counted=True, won=True)
        page.player.shelf.put(
            f"g{number}", save._replace(order=number, assessment=text, pruned=True)
        )
    page.press("menu", "statistics")
    assert page.text("#habit-name") == habit_name(Habit.LOW_CARDS)
    page.press("practice")
    assert "fading" not in page.text("#practice-trend")
    page.enter("practice-habit", "patience")
    assert page.text("#practice-trend") == (
        "Mistakes of this kind: 2 in your last 10 games, 10 in the 10 before. The habit is fading."
    )


def test_practice_offers_no_mistake_that_it_cannot_lay():
    page = playing(GAME.start.deal, GAME.moves)
    page.press("new")
    settle(page)
    playing(1, "s", page)
    make_room(page)
    page.go(f"#deal={GAME.start.deal}")
    page.press("menu", "statistics", "practice")
    assert "drill" not in dict(page.buttons())


def test_the_same_mistake_again_is_not_as_good_as_the_best_plan():
    game = Game.from_record(CASUAL_GAMES[21])  # deal 600021; `s` after 101 moves loses 24 points
    page = playing(game.start.deal, game.moves)
    page.press("new")
    settle(page)
    page.loop.press("practice", "patience")
    page.press("drill")
    assert (page.scene.node.depth, str(game.moves[101])) == (101, "s")
    page.play("s")
    settle(page)
    assert not page.says.startswith("Yes"), page.says


LONG_ANSWER = (  # on deal 1650
    "10-f s w-6 9-4 s 2-1 9-5 s w-9 s s s s s s s w-1 s w-f s 7-1 s s w-3 s s w-2 s s s s s s s s "
    "w-6 s s s s s s s s s s s s w-10 9-10 s w-f 4-f 4-f 4-f 10-f 10-f 10-f 1-f 1-f 1-f 1-f 3-f "
    "3-f 2-f 2-f s w-6 s w-f 1-4 s w-f 7-1 s w-f 5-f 5-f s w-f 5-f 10-f s w-5 s w-6 s"
)


def test_playing_a_drills_own_answer_is_not_judged_wrong():
    page = playing(1650, LONG_ANSWER)
    page.press("new")
    settle(page)
    page.loop.press("practice", "early-home")
    page.press("drill", "drill-answer")
    settle(page)
    assert "begins a longer plan" in page.says
    while page.scene.plan:
        page.play(page.scene.plan)
    settle(page)
    assert page.says.startswith("Yes, that is")


def test_a_drill_left_open_over_midnight_does_not_use_up_the_new_days_try(days):
    page = playing(GAME.start.deal, GAME.moves)
    lost = page.state.session.id
    page.press("new")
    settle(page)
    page.press("menu", "statistics", "practice", "drill", "drill-answer")
    settle(page)
    tries = page.player.shelf.get(lost).practised
    days(1)
    page.loop.tick()
    assert page.player.shelf.get(lost).practised == tries


def test_moves_that_come_back_in_a_backup_get_their_accuracy():
    page = playing(218, TO_THE_WIN)  # not yet assessed, as a save of version 2 is
    backup, won = page.backup(), page.state.session.id
    playing(5, "s", page)
    make_room(page)
    page.go("#deal=218")
    settle(page)
    page.load(backup)
    settle(page)
    save = page.player.shelf.get(won)
    assert save.lines
    assert save.assessment.startswith("104 "), save.assessment
