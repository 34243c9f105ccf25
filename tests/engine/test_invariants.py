from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Game, Move
from game.engine.assist.dead_end import is_dead_end
from game.engine.assist.finish import finishing_moves
from game.engine.cards import CARDS
from game.engine.moves import HOME, TURN, WASTE
from game.engine.rules import GAMES
from game.player.places import named_piles
from tests.support import random_game, small_ending

every_game = pytest.mark.parametrize("name", GAMES)
seeds = st.integers(0, 10**9)
few = settings(max_examples=8)


def reachable(start, is_allowed):
    found, unvisited = {start}, [start]
    while unvisited:
        position = unvisited.pop()
        for move in filter(is_allowed, position.legal_moves()):
            if (after := position.after(move)) not in found:
                found.add(after)
                unvisited.append(after)
    return found


@every_game
@few
@given(seed=seeds)
def test_the_104_cards_are_conserved(name, seed):
    for position in random_game(name, seed, 150).positions:
        assert Counter(c for _, cards, _ in named_piles(position) for c in cards) == Counter(CARDS)


@every_game
@few
@given(seed=seeds, back=st.integers(1, 40))
def test_undo_and_redo_are_inverses(name, seed, back):
    game, seen = random_game(name, seed, 60), []
    for _ in range(back):
        seen.append(game.position)
        assert game.undo()
    assert str(game.position) == str(random_game(name, seed, 60 - back).position)
    while game.redo():
        assert game.position == seen.pop()
    assert not seen


@every_game
@few
@given(seed=seeds)
def test_a_record_reads_back(name, seed):
    game = random_game(name, seed, 150)
    assert Game.from_record(game.record).positions == game.positions


@every_game
@few
@given(seed=seeds, moves=st.integers(0, 120))
def test_the_legal_moves_are_those_not_refused(name, seed, moves):
    position = random_game(name, seed, moves).position
    targets = (HOME, *range(len(position.columns)))
    tried = [Move(s, t, size) for s in position.sources for t in targets for size in range(1, 14)]
    allowed = [move for move in (TURN, *tried) if not position.refusal(move)]
    assert sorted(position.legal_moves()) == sorted(allowed)


def finishes_by_brute_force(position):
    ends = reachable(position, lambda move: move.target == HOME)
    return not any(position.face_down) and any(end.is_won for end in ends)


def is_stuck_by_brute_force(position):
    return not any(
        other.face_down != position.face_down
        or any(move.target == HOME or move.source == WASTE for move in other.legal_moves())
        for other in reachable(position, lambda move: move.source >= 0 and move.target >= 0)
    )


@every_game
@given(seed=seeds, cards=st.integers(1, 14))
def test_auto_finish_agrees_with_brute_force(name, seed, cards):
    position = small_ending(name, seed, cards)
    moves = finishing_moves(position)
    assert bool(moves) == finishes_by_brute_force(position)
    for move in moves:
        assert move.target == HOME
        position = position.after(move)
    assert position.is_won == bool(moves)


@every_game
@given(seed=seeds, cards=st.integers(5, 10))
def test_the_dead_end_verdict_agrees_with_brute_force(name, seed, cards):
    position = small_ending(name, seed, cards)
    assert is_dead_end(position) == is_stuck_by_brute_force(position)


@every_game
def test_the_small_endings_come_out_both_ways(name):
    endings = [small_ending(name, seed, 9) for seed in range(150)]
    assert {is_dead_end(position) for position in endings} == {True, False}
    assert {bool(finishing_moves(position)) for position in endings} == {True, False}
