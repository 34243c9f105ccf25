from datetime import date, timedelta
from hashlib import sha256

import pytest

from game import Game
from game.engine.assist.autoplay import AutoPlay, auto_moves
from game.engine.rules import GAMES
from game.player.dealer import first_deal
from game.solver.catalogue import BUDGET, Grade, daily_deal, fair_win_rate, winnable_deals
from game.solver.solve import solve
from game.solver.verdict import Verdict
from tools.catalogue import graded


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_of_every_grade_is_won_within_the_budget(name):
    deals = winnable_deals(name)
    assert len(deals) == (1000 if name == "forty-thieves" else 200)
    efforts = []
    for grade in Grade:
        number = max(number for number in deals if deals[number] is grade)
        answer = solve(Game(name, number).position, BUDGET)
        assert answer.verdict is Verdict.WINNABLE
        efforts.append(answer.positions)
    assert efforts == sorted(efforts)


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_a_measured_win_rate(name):
    won, games = fair_win_rate(name)
    assert 0 < won <= games
    assert games >= 200


def test_the_first_deal_is_easy_and_has_no_free_ace():
    number = first_deal(GAMES["forty-thieves"])
    assert winnable_deals("forty-thieves")[number] is Grade.EASY
    assert not auto_moves(Game("forty-thieves", number).position, AutoPlay.ACES)


def test_a_date_keeps_its_deal_in_every_release():
    deals = [daily_deal(date(2026, 1, 1) + timedelta(days)) for days in range(-400, 4000)]
    assert sha256(str(deals).encode()).hexdigest()[:16] == "5f2fa5dbd37b4343"
    for number in deals[::900]:
        assert solve(Game("forty-thieves", number).position, BUDGET).verdict is Verdict.WINNABLE


def test_grades_are_thirds_by_effort():
    efforts = {1: 900, 2: 10, 3: 50, 4: 20, 5: 7000, 6: 60}
    assert graded(efforts) == {Grade.EASY: [2, 4], Grade.MEDIUM: [3, 6], Grade.HARD: [1, 5]}
