"""The fair player and its hints: no peeking, no circles, legal lines."""

import pytest

from game import Game
from game.engine.assist.autoplay import AutoPlay, auto_moves
from game.engine.history import status_of
from game.engine.moves import HOME
from game.engine.rules import GAMES
from game.solver.coach.fair import Effort, play_out
from game.solver.coach.hint import hint
from game.solver.coach.judge import judging
from game.solver.sight import first_turn, played
from game.solver.verdict import Verdict
from game.solver.work import finish
from tests.support import DEAD_ENDS, ending_with_stock, random_game, reshuffled, unseen
from tools.samples import HARD_CASES, on_the_way

HOUSES = ["maria:groups:takeback", "forty-thieves:redeal:takeback", "emperor:groups:redeal"]
QUICK = Effort(vertices=60, candidates=2, vertices_ahead=0, ending_vertices=500)


@pytest.mark.parametrize("name", [*GAMES, *HOUSES])
def test_no_hidden_card_changes_a_hint_or_a_judgement(name):
    game = random_game(name, 3, 40)
    position, attempt = game.positions[25], game.moves[25:]
    expected = hint(position), finish(judging(position, attempt))
    assert first_turn(position, expected[0].moves) == expected[0].moves
    assert played(position, expected[0].moves) != position
    for other in reshuffled(position, 1), unseen(reshuffled(position, 2)):
        assert other.stock != position.stock
        assert (hint(other), finish(judging(other, attempt))) == expected


def test_no_hidden_card_changes_the_chance_when_few_are_left():
    late = next(p for p in on_the_way(999).positions if len(p.stock) == 4)
    hints = {hint(reshuffled(late, seed)) for seed in range(3)}
    assert len(hints) == 1


@pytest.mark.parametrize("name", ["forty-thieves", "number-ten", "forty-and-eight", *HOUSES])
def test_the_fair_player_stops_only_at_a_win_or_a_dead_end(name):
    for seed in range(25):
        start = ending_with_stock(name, seed, 16)
        assert status_of(played(start, play_out(start, effort=QUICK))) != "playing", seed


def test_the_fair_player_wins_an_easy_game_and_turns_up_its_cards():
    start = Game("indian", 5001).position
    assert played(start, play_out(start, effort=QUICK)).is_won


def test_cards_that_nobody_has_seen_are_declared_as_they_show():
    start = unseen(on_the_way(120).position)
    moves = play_out(start, effort=QUICK)
    assert sum(move.shown is not None for move in moves) == len(start.stock)
    assert not played(start, moves).unknown


def followed(record):
    position = Game.from_record(record).position
    while moves := hint(position).moves:
        position = played(position, moves)
        position = played(position, auto_moves(position, AutoPlay.SAFE))
    return position


def test_hints_win_an_ending_that_needs_a_long_way_round_to_its_last_face_down_cards():
    assert followed(HARD_CASES[0]).is_won


def test_hints_go_on_turning_cards_up_until_a_dead_end():
    end = followed(HARD_CASES[1])
    assert status_of(end) != "playing"
    assert sum(end.face_down) < 6


def test_a_hint_sends_a_ready_card_home_although_no_win_is_in_sight():
    found = hint(Game.from_record(HARD_CASES[2]).position)
    assert found.verdict is not Verdict.WINNABLE
    assert any(move.target == HOME for move in found.moves)


def test_a_dead_end_has_no_hint_and_no_chance():
    assert hint(Game.from_record(DEAD_ENDS[0]).position)[:3] == ((), 0, Verdict.LOST)
