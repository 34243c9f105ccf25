"""The fair player and its hints: no peeking, no circles, true reasons."""

from random import Random

import pytest

from game import Game
from game.engine.assist.autoplay import AutoPlay, auto_moves
from game.engine.moves import HOME, TURN, WASTE
from game.engine.rules import GAMES
from game.solver.coach.advice import Purpose
from game.solver.coach.fair import play_out
from game.solver.coach.hint import Hints
from tests.support import played, random_game


def reshuffled(position, seed):
    columns = list(zip(position.columns, position.face_down, strict=True))
    hidden = [*position.stock, *(card for cards, down in columns for card in cards[:down])]
    Random(seed).shuffle(hidden)
    laid = tuple((*(hidden.pop() for _ in range(down)), *cards[down:]) for cards, down in columns)
    return position._replace(columns=laid, stock=tuple(hidden))


def followed(position, autoplay):
    """Each position of a game played by hints alone, with its hint."""
    hints = Hints()
    while hint := hints.at(position):
        yield position, hint
        position = position.after(hint.move)
        position = played(position, auto_moves(position, autoplay))


@pytest.mark.parametrize("name", GAMES)
def test_reshuffling_the_hidden_cards_never_changes_a_hint(name):
    for seed, position in enumerate(random_game(name, 3, 60).positions[::15]):
        other = reshuffled(position, seed)
        assert other != position
        assert Hints().at(other) == Hints().at(position)


@pytest.mark.parametrize(
    ("name", "autoplay"),
    [
        ("forty-thieves", AutoPlay.OFF),
        ("josephine", AutoPlay.SAFE),
        ("forty-and-eight", AutoPlay.ACES),
        ("number-ten", AutoPlay.ACES),
    ],
)
def test_hints_never_circle_and_their_reasons_are_true(name, autoplay):
    steps, seen = [], set()
    for position, hint in followed(Game(name, 2).position, autoplay):
        assert position not in seen
        seen.add(position)
        steps.append((position, hint))
    end = position.after(hint.move)
    positions = [*(before for before, _ in steps), played(end, auto_moves(end, autoplay))]
    assert not end.stock
    for index, (position, hint) in enumerate(steps):
        assert is_true(hint, positions[index : index + 9]), (index, hint)
        assert hint.card not in position.stock


def is_true(hint, positions):
    move, purpose, card = hint
    before, after = positions[0], positions[0].after(move)
    ahead = [*positions, after]
    if move == TURN:
        return purpose is (Purpose.TURN if before.stock else Purpose.TURN_OVER)
    pile, left = before.pile(move.source), after.pile(move.source)
    return {
        Purpose.SENDS_HOME: lambda: move.target == HOME and card is pile[-1],
        Purpose.EMPTIES_COLUMN: lambda: len(after.empty_columns) > len(before.empty_columns),
        Purpose.TURNS_UP: lambda: after.face_down != before.face_down,
        Purpose.DIGS_OUT: lambda: card in left and card not in positions[-1].pile(move.source),
        Purpose.MAKES_PLACE: lambda: card in before.waste and card not in positions[-1].waste,
        Purpose.WORKS_TO_EMPTY: lambda: any(move.source in p.empty_columns for p in ahead),
        Purpose.CLEARS_WASTE: lambda: move.source == WASTE and card is pile[-1],
        Purpose.BUILDS: lambda: card is before.columns[move.target][-1],
        Purpose.UNCOVERS: lambda: card is left[-1],
    }[purpose]()


def test_following_hints_can_win():
    *_, (position, hint) = followed(Game("busy-aces", 1).position, AutoPlay.OFF)
    assert position.after(hint.move).is_won


def test_the_fair_player_digs_out_face_down_cards():
    ends = [play_out(Game("indian", number).position)[-1] for number in (5001, 5002, 5003)]
    assert not any(sum(end.face_down) for end in ends)
