import json

import pytest

from game import Game
from game.engine.assist.autoplay import AutoPlay, auto_moves
from game.player.text.wording import undone_text
from game.worker.jobs import run
from game.worker.reports import Report, answer_text, review_text
from tools.samples import on_the_way


@pytest.mark.parametrize(
    ("winnable", "lost", "expected"),
    [
        (10, 11, "Nothing has slipped away"),
        (4, 5, "Move 5 lost the game."),
        (4, 8, "somewhere in moves 5–8."),
        (4, 11, "Winnable before move 5; after it the solver could not tell."),
        (-1, 0, "could not be won from the start"),
        (-1, 7, "No win after move 7."),
        (-1, 11, "could not tell"),
    ],
)
def test_a_move_is_blamed_only_when_the_position_after_it_is_lost(winnable, lost, expected):
    assert expected in review_text(on_the_way(10), Report(last_winnable=winnable, first_lost=lost))


def test_unknown_is_never_worded_as_lost():
    assert "could not tell" in answer_text(Report(verdict="unknown"))


def test_an_undo_names_the_moves_and_no_card_that_is_covered_again():
    game = Game.from_record("forty-thieves 1 s 8-4")
    assert undone_text(game.positions, game.moves) == "Undone: turn the stock, 10♥ to column 4"


def test_following_the_solvers_answers_wins_although_auto_play_interferes():
    game = on_the_way(150)
    while game.status == "playing" and game.cursor < 400:
        *_, last = run(json.dumps({"task": "solve", "record": game.record, "winnable": False}))
        game.play(Report(**json.loads(last)).moves[0])
        for move in auto_moves(game.position, AutoPlay.SAFE):
            game.play(move)
    assert game.status == "won"
