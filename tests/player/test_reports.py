"""The worker's jobs, through the pickles that the page sends and reads."""

import pickle

import pytest

from game import Game
from game.engine.starts import Start
from game.features.advice import jobs
from game.player.text.wording import undone_text
from game.solver.coach import hint
from game.solver.coach.fair import play_out
from game.solver.sight import played
from game.solver.verdict import Verdict
from game.worker.jobs import run
from game.worker.reports import Question
from tests.support import DATA, words
from tools.samples import HARD_CASES, MID_GAMES, on_the_way

# Hints that were each searched for afresh went in a circle at the end of these games.
CIRCLING = (DATA / "circling-hints.txt").read_text().splitlines()


def answer(job, game, *arguments):
    question = Question(f"game.features.{job}", game.start, words(game.moves), arguments)
    *earlier, last = (pickle.loads(report) for _, report in run(pickle.dumps(question)))
    assert last.done
    assert not any(report.done for report in earlier)
    return last.value


@pytest.mark.thorough
def test_a_longer_search_decides_what_the_usual_one_leaves(monkeypatch):
    monkeypatch.setattr(jobs, "QUESTION_BUDGET", 10_000)
    game = Game.from_start(Start.at(Game.from_record(MID_GAMES[46]).position))
    assert answer("advice.jobs.solve", game)[0].verdict is Verdict.UNKNOWN
    assert answer("advice.jobs.solve", game, True)[0].verdict is Verdict.WINNABLE


def test_hints_keep_to_their_plan_in_a_worker_that_has_forgotten_it():
    game = Game.from_record(HARD_CASES[3])
    plan = answer("advice.jobs.hint", game).moves
    for done, move in enumerate(plan[:3], 1):
        game.play(move)
        hint._fresh_hint.cache_clear()
        assert answer("advice.jobs.hint", game).moves == plan[done:]


@pytest.mark.thorough
@pytest.mark.parametrize("record", CIRCLING, ids=lambda record: record.split()[0])
def test_hints_that_are_followed_one_move_at_a_time_never_come_back_to_a_position(record):
    game, visited = Game.from_record(record), set()
    while moves := hint.hint_in_game(game).moves:
        assert game.position not in visited
        visited.add(game.position)
        game.play(moves[0])


def test_the_computers_result_is_the_fair_players():
    game = on_the_way(150)
    end = played(game.position, play_out(game.position))
    assert answer("ending.jobs.computers_result", game) == end.cards_home


def test_an_undo_names_the_moves_and_no_card_that_is_covered_again():
    game = Game.from_record("forty-thieves 1 s 8-4")
    assert undone_text(game.positions, game.moves) == "Undone: turn the stock, 10♥ to column 4"
