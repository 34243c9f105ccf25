"""The trainer sets rounds over the player's own game, and brings their mistakes back."""

from collections import Counter

import pytest

from game import Game
from game.features.train.choosing import next_task
from game.features.train.lessons import LESSONS
from game.features.train.puzzles import ENDINGS, puzzles
from game.features.train.rating import FIRST_RATING, rating_of
from game.features.train.results import Result, results_in
from game.features.train.tasks import task_named
from game.parts.assessments import assessment_of
from game.parts.coach.habits import habit_advice, habit_name
from game.player import clock
from game.player.storage.assessment import Assessment, PastMistake
from game.player.storage.digest import digest
from game.player.storage.format import Origin, Save
from game.solver.coach.habits import Habit
from tests.page.support import Page, playing, settle, shared
from tools.samples import CARELESS

GAME = Game.from_record(CARELESS)
TURNING = next(name for name, puzzle in puzzles().items() if puzzle.is_turn and int(name) > ENDINGS)


def task(page):
    return page.state.activity.task


def results(page):
    return results_in(page.player.shelf.saves())


def answer(page, is_right=True):
    settle(page)
    page.play(page.state.activity.study.answer if is_right else task(page).missed)
    settle(page)
    assert page.scene.message.verdict == ("right" if is_right else "wrong"), page.says


def go_on(page):
    if "train-next" not in dict(page.buttons()):
        page.press("train-answer")
    page.press("train-next")


def train(page, habit=""):
    page.loop.press("train", habit)
    settle(page)
    return task(page).name


def has_dot(page):
    page.loop.tick()
    return page.scene.contents["html"]["data-train"] == "due"


@pytest.fixture
def loser():
    """Has given a careless game up, and is in the next one."""
    page = playing(GAME.start.deal, GAME.moves)
    page.lost = page.state.session.id
    page.press("new")
    page.play("s")
    settle(page)
    return page


def test_a_round_has_five_tasks_survives_reloads_and_ends_in_the_players_own_game():
    page = playing(1, "s s")
    own, names = page.save.lines, []
    page.press("menu", "train")
    for is_right in True, False, True, True, True:
        names.append(task(page).name)
        page = page.reloaded()
        answer(page, is_right)
        page = page.reloaded()
        assert task(page).name == names[-1]
        page.press("train-next")
    assert [(each.task, each.is_right) for each in results(page)] == [
        (name, name != names[1]) for name in names
    ]
    rating = rating_of(results(page))
    assert page.text("#train-rating") == str(rating)
    assert page.text("#train-change").replace("−", "-") == f"{rating - FIRST_RATING:+}"
    assert habit_advice(Habit(results(page)[1].habit)) in page.text("#train-advice")
    page.press("close")
    assert (page.scene.session, page.save.lines) == (page.state.session, own)
    assert "train-leave" not in dict(page.buttons())


def test_a_wrong_move_counts_though_it_is_put_right_or_the_page_is_reloaded():
    answer(page := Page(address="#puzzle=1"), is_right=False)
    page.press("train-again")
    answer(page)
    answer(page := page.reloaded())
    assert [each.is_right for each in results(page)] == [False]


def test_an_answer_that_is_shown_is_drawn_and_counts_as_missed():
    settle(page := Page(address="#puzzle=1"))
    page.press("train-answer")
    assert page.scene.plan == puzzles()["1"].answer
    answer(page)
    assert [each.is_right for each in results(page)] == [False]


def test_the_question_says_that_turning_is_an_answer_and_the_card_stays_hidden():
    page = Page(address=f"#puzzle={TURNING}")
    assert page.says.endswith("Turning a card is an answer too.")
    answer(page)
    assert "The trap was to move" in page.says
    assert page.scene.node.position.stock == puzzles()[TURNING].start.position.stock


def test_results_merge_through_a_backup_and_give_both_devices_one_rating():
    answer(laptop := Page(address="#puzzle=1"))
    answer(phone := Page(address="#puzzle=2"), is_right=False)
    phone.go("#puzzle=1")
    answer(phone, is_right=False)
    for page in laptop, phone:
        page.press("train-leave")
    laptop.load(phone.backup())
    laptop.press("close")
    phone.load(laptop.backup())
    assert results(laptop) == results(phone)
    assert len(results(phone)) == 3
    assert sum(bool(save.puzzle) for save in phone.player.shelf.saves().values()) == 2


def test_a_puzzle_is_shared_by_its_link_and_says_that_it_was_solved():
    answer(page := Page(address="#puzzle=7"))
    friend = Page(address=(link := shared(page, "deal")))
    assert (friend.text("#deal-number"), friend.text("#deal-kind")) == ("Puzzle 7", "")
    page.go(link)
    assert page.text("#deal-kind") == "solved before"


def test_a_puzzle_that_is_not_here_opens_by_its_board_or_is_said_to_be_missing():
    assert Page(address="#puzzle=9999").says == "There is no such puzzle"
    board = puzzles()["1"].start.board
    assert Page(address=f"#puzzle=9999&board={board}").save.board == board


def test_an_embed_shows_its_one_puzzle_and_leads_to_no_other():
    answer(page := Page(address="#puzzle=3&embed=1"))
    assert not {"train-next", "train-leave", "train-progress"} & dict(page.buttons()).keys()
    page.press("close-message")
    assert page.text("#deal-number") == "Puzzle 3"


def test_a_lesson_from_the_guide_explains_its_trap_and_is_followed_by_a_puzzle_on_it():
    page = playing(1, "s")
    page.press("menu", "guide", "lesson")
    habit = task(page).name
    answer(page, is_right=False)
    assert page.says == LESSONS[habit].why
    go_on(page)
    assert (task(page).name.isdigit(), task(page).habit) == (True, habit)
    page.press("train-leave", "menu", "guide")
    assert page.text("#guide-strategy").count("✓") == 1


def test_a_habit_is_practised_by_name():
    train(page := playing(1, "s"), "early-home")
    for _ in range(5):
        answer(page)
        page.press("train-next")
    assert results(page)[0].task == "early-home"
    assert {each.habit for each in results(page)} == {"early-home"}
    assert ("train", "early-home") in page.buttons()


def test_a_players_mistake_comes_first_and_afterwards_shows_what_they_had_played(loser):
    assert has_dot(loser)
    assert not loser.player.shelf.get(loser.lost).coached
    at = int(train(loser).removeprefix(f"{loser.lost}:"))
    assert (str(loser.scene.node.position), loser.scene.plan) == (str(GAME.positions[at]), ())
    answer(loser)
    assert "In the game you" in loser.says
    assert loser.player.shelf.get(loser.lost).coached


def test_a_round_waits_for_the_review_of_a_game_that_no_screen_has_shown():
    page = playing(GAME.start.deal, GAME.moves)
    page.press("new")
    (page := page.reloaded()).press("menu", "train")
    assert page.says == "Thinking…"
    settle(page)
    assert page.text("#deal-number") == "Your own mistake"


def test_a_failed_review_does_not_hold_the_round_up():
    page = playing(GAME.start.deal, GAME.moves)
    page.press("new")
    (page := page.reloaded()).press("menu", "train")
    page.answer(fails=True)
    assert task(page).name.isdigit()


def test_a_missed_mistake_returns_the_next_day_and_one_put_right_once_more_after_a_week(
    days, loser
):
    first, met = train(loser), []
    for day in range(20):
        for _ in range(4):  # every other mistake and the lesson are put right
            name = next_task(loser.player, 0, "")
            if not name.isdigit():
                if name == first:
                    met.append(day)
                order = len(results(loser)) + 1
                result = Result(clock.today().isoformat(), order, name, (name, day) != (first, 0))
                task_named(loser.player, name).record(loser.player, result)
        days(1)
    assert met == [0, 1, 8]
    loser.press("train-leave")
    assert not has_dot(loser)


def test_a_mistake_whose_moves_are_gone_is_not_set(loser):
    loser.player.autosave.amend(loser.lost, lambda save: save.without_moves)
    assert train(loser).isdigit() or task(loser).name in LESSONS


def assessed(page, number, *mistakes, moves=50):
    text = Assessment(9, moves, "0" * 16, 70, mistakes).to_text()
    save = Save("forty-thieves", Origin.DEALT, str(number + 1), counted=True, won=True)
    page.player.shelf.put(f"g{number}", save._replace(order=number, assessment=text, pruned=True))


def test_a_mistake_at_a_move_that_the_game_lacks_is_not_set_but_its_lesson_is():
    assessed(page := Page(), 1, PastMistake(99_998, Habit.PATIENCE, 300), moves=99_999)
    assert train(page) == "patience"


def test_a_habit_that_has_faded_in_play_is_named_as_better():
    page = Page()
    for number in range(20):
        hurried = [PastMistake(9, Habit.PATIENCE, 300)] if number < 12 else []
        assessed(page, number, PastMistake(5, Habit.LOW_CARDS, 100), *hurried)
    train(page)
    page.press("train-progress")
    assert page.text("#train-better") == (
        f"{habit_name(Habit.PATIENCE)}: 2 in your last 10 games, 10 in the 10 before."
    )


def blame(loser, places):
    """Replace the lost game's mistakes, as a backup could."""
    player, save = loser.player, loser.player.shelf.get(loser.lost)
    judged = assessment_of(player.store, loser.lost, save).judged
    text = " ".join([judged, "70", *(f"{at}:empty-column:200" for at in places)])
    player.shelf.put(loser.lost, save._replace(assessment=text))
    player.store.cache("assessments", {loser.lost: f"{digest(save.lines)} {text}"})


def test_a_mistake_that_has_no_answer_does_not_hold_the_round_up(loser):
    blame(loser, [len(GAME.moves) - 1])
    assert train(loser).startswith(loser.lost)
    loser.press("train-answer")
    assert "no win" in loser.says
    loser.press("train-next")


def test_own_mistakes_of_one_habit_make_no_more_than_a_third_of_fifty_tasks(loser):
    blame(loser, range(10, 60))
    for order in range(1, 51):
        each = task_named(loser.player, next_task(loser.player, (order - 1) % 5, ""))
        is_turn = not each.answer or each.answer[0].is_turn
        each.record(
            loser.player,
            Result(clock.today().isoformat(), order, each.name, True, each.habit, is_turn),
        )
    assert sum(":" in each.task for each in results(loser)) >= 5
    assert max(Counter(each.habit for each in results(loser)).values()) <= 16
    assert sum(each.is_turn for each in results(loser)) <= 16
