from collections import Counter
from hashlib import sha256

import pytest

from game import Move
from game.engine.lines import Node
from game.features.puzzles.referee import Referee
from game.features.sharing.link_writer import Scope, link_to
from game.parts.lessons import LESSONS
from game.parts.puzzles import next_puzzle, solved, start_of
from game.player.sharing.link_reader import read_link
from game.player.statistics import listed
from game.solver.coach.habits import Habit
from game.solver.puzzles import puzzles, puzzles_on
from game.solver.sight import is_open
from game.solver.solve import solve
from game.solver.verdict import Verdict
from tests.support import Storage, export, load, play, shown, visit, words
from tools.puzzles import tempting_move, themes_of

BUDGET = 50_000


def verdict(position):
    return solve(position, BUDGET).verdict


def solve_it(player):
    play(player, words(solve(player.session.position, BUDGET).line))


def test_a_puzzles_number_never_changes():
    boards = " ".join(puzzles()[number].start.board for number in range(1, 301))
    assert sha256(boards.encode()).hexdigest()[:16] == "8b9c20b0c2e3609f"
    boards = " ".join(puzzles()[number].start.board for number in range(301, 355))
    assert sha256(boards.encode()).hexdigest()[:16] == "95d4440f86f6ad00"


def test_there_are_a_hundred_of_each_grade_or_more_with_nothing_hidden():
    assert min(Counter(puzzle.grade for puzzle in puzzles().values()).values()) >= 100
    assert all(is_open(puzzle.start.position) for puzzle in puzzles().values())
    assert len({puzzle.start for puzzle in puzzles().values()}) == len(puzzles())


@pytest.mark.parametrize("number", range(1, 301, 15))
def test_a_puzzle_can_be_won_but_not_by_the_tempting_move(number):
    position = puzzles()[number].start.position
    assert verdict(position) is Verdict.WINNABLE
    assert verdict(position.after(tempting_move(position))) is Verdict.LOST


@pytest.mark.parametrize("habit", Habit)
def test_a_habit_has_a_lesson_and_puzzles_that_it_loses(habit):
    numbers = puzzles_on(habit)
    assert (habit in LESSONS, len(numbers) >= 12) == (True, True)
    for number in numbers[0], numbers[-1]:
        assert themes_of(puzzles()[number].start.position) == puzzles()[number].themes


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_can_be_won_but_not_by_its_trap(lesson):
    position = lesson.start.position
    assert not position.unknown
    assert verdict(position) is Verdict.WINNABLE
    assert verdict(position.after(Move.parse(lesson.trap))) is Verdict.LOST


def test_progress_is_kept_and_travels_but_counts_as_no_game():
    play(player := visit(Storage(), "#deal=1"), "s")
    player.open_link(read_link("#puzzle=1"))
    solve_it(player)
    load(other := visit(Storage()), export(player))
    saves = other.shelf.saves()
    assert solved(saves.values()) == {"1": True}
    assert next_puzzle(saves.values(), [1, 2, 3]) == 2
    assert [save.deal for _, save in listed(saves)] == ["1"]
    player.leave_puzzles()
    assert shown(player) == "forty-thieves 1 s"


def test_a_shared_puzzle_opens_as_that_puzzle_and_unsolved():
    solve_it(player := visit(Storage(), "#puzzle=7"))
    friend = visit(Storage(), "#" + link_to(player.session, Scope.DEAL)).session
    assert (friend.save.puzzle, friend.save.won, friend.cursor) == ("7", False, 0)


@pytest.mark.parametrize("address", ["#puzzle=9999", "#puzzle=x", "#puzzle=1&deal=5"])
def test_a_puzzle_that_is_not_there_is_said_to_be(address):
    link = read_link(address)
    assert (link.puzzle, link.problem) == ("", "There is no such puzzle")


def test_the_referee_finds_the_move_that_lost_however_far_the_player_has_gone():
    root = Node(start_of("empty-column").position)
    line = root.play_all(map(Move.parse, ["1-5", "5-1", "w-5", "7-3"])).path()
    for node in line:
        node.is_stop = True
    referee, asked = Referee(root), []
    while place := referee.open_node(line[-1]):
        asked.append(place.depth)
        referee.record(place, verdict(place.position))
    assert asked == [4, 1, 2, 3]
    assert referee.lost_win(line[-1]) == (line[2], line[3], True)
    assert referee.lost_win(line[2]) is None


def test_the_referee_blames_no_move_across_an_unproved_one():
    line = Node(start_of("empty-column").position).play_all(map(Move.parse, ["1-5", "w-1"])).path()
    line[1].is_stop = True
    referee = Referee(line[0])
    referee.record(line[1], Verdict.UNKNOWN)
    referee.record(line[2], Verdict.LOST)
    assert referee.open_node(line[2]) is None
    assert not referee.lost_win(line[2]).is_exact
