from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Game, Move
from game.engine.cards import CARDS, FACES
from game.engine.moves import HOME, TURN
from game.engine.rules import GAMES
from game.player.places import named_piles
from tests.support import HOUSES, random_game

every_game = pytest.mark.parametrize("name", GAMES)
seeds = st.integers(0, 10**9)
houses = st.sampled_from(HOUSES)
few = settings(max_examples=8)


@every_game
@few
@given(house=houses, seed=seeds)
def test_the_104_cards_are_conserved(name, house, seed):
    for position in random_game(name + house, seed, 150).positions:
        assert Counter(c for _, cards, _ in named_piles(position) for c in cards) == Counter(CARDS)


@every_game
@few
@given(house=houses, seed=seeds, back=st.integers(1, 40))
def test_undo_and_redo_are_inverses(name, house, seed, back):
    game, seen = random_game(name + house, seed, 60), []
    for _ in range(back):
        seen.append(game.position)
        assert game.undo()
    assert str(game.position) == str(random_game(name + house, seed, 60 - back).position)
    while game.redo():
        assert game.position == seen.pop()
    assert not seen


@every_game
@few
@given(house=houses, seed=seeds)
def test_a_record_reads_back(name, house, seed):
    game = random_game(name + house, seed, 150)
    assert Game.from_record(game.record).positions == game.positions


@every_game
@few
@given(house=houses, seed=seeds, moves=st.integers(0, 120))
def test_the_legal_moves_are_those_not_refused(name, house, seed, moves):
    position = random_game(name + house, seed, moves).position
    targets = (HOME, *range(len(position.columns)))
    tried = [Move(s, t, size) for s in position.sources for t in targets for size in range(1, 14)]
    tried += [Move(HOME, target, taken=card.face) for card in FACES for target in targets]
    allowed = [move for move in (TURN, *tried) if not position.refusal(move)]
    assert sorted(position.legal_moves()) == sorted(allowed)
