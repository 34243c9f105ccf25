"""The fitter's parts. A whole run takes too long for a test."""

import numpy as np
import pytest

from game.solver.search.piles import COST_SHIFT
from game.solver.search.tree import Tree
from game.solver.search.weights import FAIR, FAIR_FILE, weights_text
from game.solver.sight import as_seen
from tests.support import random_game
from tools.fit.features import as_numbers, features, with_numbers
from tools.fit.journal import journalled
from tools.fit.regression import regress


def test_the_weights_are_written_as_they_are_read():
    assert weights_text(with_numbers(FAIR, as_numbers(FAIR))) == FAIR_FILE.read_text()


@pytest.mark.parametrize("name", ["forty-thieves", "emperor"])
def test_features_times_weights_are_the_games_own_cost(name):
    seen = as_seen(random_game(name, 1, 50).position)
    cost = Tree(seen, FAIR, may_turn=False).root >> COST_SHIFT
    # The game rounds each card's cost down.
    assert features(seen, [seen], FAIR)[0] @ as_numbers(FAIR) == pytest.approx(cost, rel=0.02)


def test_a_regression_finds_known_numbers_and_keeps_the_prior_where_it_has_no_data():
    random = np.random.default_rng(1)
    terms = random.normal(size=(4000, 3)) * [1, 1, 0]
    won = random.random(4000) < 1 / (1 + np.exp(-terms @ [2, -1, 0]))
    found = regress(terms, won, np.array([0, 0, 7.0]), np.eye(3) / 100)
    assert found == pytest.approx([2, -1, 7], abs=0.15)


def test_a_stopped_run_resumes_without_its_cut_line(tmp_path):
    path, asked = tmp_path / "games.txt", []
    path.write_text("1 kept\n2 cut sho")

    def work(number):
        asked.append(number)
        return ["new"]

    for _ in range(2):
        assert list(journalled(path, range(1, 4), work)) == [["kept"], ["new"], ["new"]]
    assert asked == [2, 3]
