"""The puzzles keep their numbers, agree with the judge, and are set at the player's level."""

from collections import Counter
from hashlib import sha256
from statistics import correlation, fmean

import pytest

from game import Move
from game.features.train.choosing import puzzle_for
from game.features.train.lessons import LESSONS
from game.features.train.puzzles import ENDINGS, Puzzle, puzzles, read_line
from game.features.train.rating import FIRST_RATING, rating_of
from game.features.train.results import Result, results_in
from game.player.storage.format import Origin, Save
from game.solver.coach.habits import Habit
from game.solver.data_files import read_rows
from game.solver.sight import is_open, played
from game.solver.solve import solve
from game.solver.verdict import Verdict
from tools.puzzles import middle_games
from tools.puzzles.check import faults_of
from tools.puzzles.learners import STRENGTHS, train
from tools.puzzles.quick_player import wins

ALL = list(puzzles().values())


def test_a_puzzles_number_never_changes():
    def digest(first, last):
        boards = " ".join(puzzles()[str(n)].start.board for n in range(first, last + 1))
        return sha256(boards.encode()).hexdigest()[:16]

    assert (digest(1, 300), digest(301, 354)) == ("8b9c20b0c2e3609f", "95d4440f86f6ad00")
    assert digest(355, 524) == "33acefc857225b5a"


def test_endings_hide_nothing_and_middle_games_were_confirmed_by_play():
    assert all(is_open(puzzle.start.position) for puzzle in ALL[:ENDINGS])
    assert len({puzzle.start for puzzle in ALL}) == len(ALL)
    rows = read_rows(middle_games.LIST)
    assert len(rows) >= 150
    assert [row[1] for row in rows] == [puzzle.start.board for puzzle in ALL[ENDINGS:]]
    assert all(int(good) - int(bad) >= middle_games.LEAD for *_, good, bad in rows)
    assert all(len(puzzle.start.position.stock) >= 10 for puzzle in ALL[ENDINGS:])


@pytest.mark.parametrize("number", list(puzzles())[::40])
def test_the_judge_calls_a_puzzles_answer_right_and_its_natural_move_wrong(number):
    assert list(faults_of(puzzles()[number])) == []


def test_the_check_sees_a_puzzle_whose_answer_is_its_trap():
    puzzle = puzzles()["1"]
    swapped = puzzle._replace(natural=puzzle.answer[0], answer=(puzzle.natural,))
    assert "its natural move is not judged wrong" in faults_of(swapped)
    assert "its answer loses something" in faults_of(swapped)


@pytest.mark.parametrize("habit", Habit)
def test_a_habit_has_puzzles_and_a_lesson_that_its_trap_loses(habit):
    lesson = LESSONS[habit]
    position, trap = lesson.start.position, Move.parse(lesson.trap)
    assert solve(position.after(trap), 50_000).verdict is Verdict.LOST
    assert list(faults_of(Puzzle(0, lesson.start, habit, trap, read_line(lesson.answer)))) == []
    assert sum(puzzle.habit == habit for puzzle in ALL) >= 12


def test_the_quick_player_wins_an_ending_only_if_it_is_not_thrown_away():
    puzzle = puzzles()["1"]
    assert wins(played(puzzle.start.position, puzzle.answer))
    assert not wins(puzzle.start.position.after(puzzle.natural))


def test_difficulty_is_more_than_length():
    levels, lengths = [each.difficulty for each in ALL], [len(each.answer) for each in ALL]
    assert correlation(levels, lengths) ** 2 < 0.25


def test_only_the_first_try_at_a_puzzle_moves_the_rating():
    right, wrong = Result("2026-01-01", 1, "1", True), Result("2026-01-01", 1, "1", False)
    assert rating_of([right]) > FIRST_RATING > rating_of([wrong])
    assert rating_of([wrong, right._replace(order=2)]) == rating_of([wrong])
    assert rating_of([right._replace(task="patience"), right._replace(task="a:7")]) == FIRST_RATING


def test_what_earlier_releases_stored_is_progress_and_odd_words_are_passed_over():
    won = Save("forty-thieves", Origin.PUZZLE, board="x", won=True)
    results = results_in(
        {
            "a": won._replace(puzzle="1"),
            "b": won._replace(puzzle="2", assisted=True),
            "c": won._replace(puzzle="3", assisted=True, solved_clean=True),
            "d": Save("forty-thieves", Origin.DEALT, "7", practised="52:2026-12-30:wrong 7: x:y:z"),
        }
    )
    marks = {result.task: result.is_right for result in results}
    assert marks == {"1": True, "2": False, "3": True, "d:52": False}
    assert rating_of(results) == FIRST_RATING
    first = puzzle_for([])
    assert puzzle_for(results_in({"a": won._replace(puzzle=first)})) != first


@pytest.mark.parametrize("pattern", ["1", "0", "110"])
def test_no_habit_and_not_turning_makes_a_third_of_any_fifty_puzzles(pattern):
    results = []
    for order in range(1, 101):
        puzzle = puzzles()[name := puzzle_for(results)]
        is_right = pattern[order % len(pattern)] == "1"
        results.append(Result("", order, name, is_right, puzzle.habit, puzzle.is_turn))
    assert len({result.task for result in results}) == 100
    for fifty in (results[start : start + 50] for start in range(51)):
        assert max(Counter(result.habit for result in fifty).values()) <= 16
        assert sum(result.is_turn for result in fifty) <= 16


@pytest.mark.thorough
def test_learners_settle_in_the_order_of_their_strengths_and_solve_most_puzzles():
    runs = [train(strength, 40, seed=0) for strength in STRENGTHS]
    weak, middling, strong = map(rating_of, runs)
    assert weak < middling < strong
    assert all(0.55 <= fmean(result.is_right for result in run) <= 0.85 for run in runs)
