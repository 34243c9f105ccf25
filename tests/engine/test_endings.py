"""Dead ends and Auto-finish, against records and against brute force."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Game
from game.engine.assist.dead_end import dead_end_search, way_out
from game.engine.assist.finish import finish_search, finishing_moves
from game.engine.cards import CARDS
from game.engine.history import status_of, status_so_far
from game.engine.moves import HOME, WASTE
from game.engine.notation.names import read_game
from game.engine.position import Position
from game.engine.rules import GAMES
from tests.support import (
    DATA,
    HOUSES,
    TWO_SIXES,
    played,
    small_ending,
    table,
    tangled_finish,
    words,
)
from tools.samples import SLOW_ENDINGS

seeds = st.integers(0, 10**9)
# One game of each way to build, and one with face-down cards, under all house rules.
KINDS = sorted(
    {read_game(game + house).id for game in ("lucas", "indian", "emperor") for house in HOUSES}
)


def records(name):
    return [Game.from_record(line).position for line in (DATA / name).read_text().splitlines()]


def test_deep_dead_ends_are_lost_at_once():
    assert {status_so_far(position) for position in records("deep-dead-ends.txt")} == {"lost"}


def test_their_look_alikes_are_not():
    assert {status_of(position) for position in records("not-dead-ends.txt")} == {"playing"}


def reachable(start, is_allowed):
    found, unvisited = {start}, [start]
    for position in unvisited:
        yield position
        for move in filter(is_allowed, position.legal_moves()):
            if (after := position.after(move)) not in found:
                found.add(after)
                unvisited.append(after)


def status_by_brute_force(start, most=100_000):
    """None if there are more positions than that."""
    for count, other in enumerate(reachable(start, lambda move: True)):
        has_more_home = other.cards_home > start.cards_home
        if has_more_home or (other.face_down, other.waste) != (start.face_down, start.waste):
            return "playing"
        if count == most:
            return None
    return "lost"


def low_table(game, seed):
    """A table of aces to sixes alone, so that brute force can try every takeback."""
    random, rules = Random(seed), read_game(game)
    suits = [CARDS[13 * (n // 2) + 52 * (n % 2) :][:6] for n in range(8)]
    homes = tuple(suit[: random.randint(1, 5)] for suit in suits)
    out = [card for suit, home in zip(suits, homes, strict=True) for card in suit[len(home) :]]
    random.shuffle(out)
    columns = [[out.pop() for _ in range(random.randint(1, 2))] for _ in range(4)]
    down = tuple(random.randrange(len(c)) if rules.face_down else 0 for c in columns)
    for column in columns:
        runners = [card for card in out if rules.fits(card, column[-1])]
        if runners and random.random() < 0.5:
            out.remove(runners[0])
            column.append(runners[0])
    return Position(rules, tuple(map(tuple, columns)), down, homes, tuple(out[:1]), (), 0)


def without_a_plain_move(tables, count):
    def is_plain(move):
        return move.source == WASTE or move.target == HOME

    quiet = (table for table in tables if not any(map(is_plain, table.legal_moves())))
    return [next(quiet) for _ in range(count)]


@pytest.mark.parametrize("game", [kind for kind in KINDS if "redeal" not in kind])
def test_the_verdict_agrees_with_brute_force_under_house_rules(game):
    tables = without_a_plain_move((low_table(game, seed) for seed in range(10**6)), 60)
    known = {table: status for table in tables if (status := status_by_brute_force(table, 600))}
    assert {table: status_of(table) for table in known} == known
    assert set(known.values()) == {"playing", "lost"}


@pytest.mark.parametrize("game", GAMES)
@given(seed=seeds, cards=st.integers(5, 10))
def test_the_verdict_agrees_with_brute_force_on_whole_tables(game, seed, cards):
    position = small_ending(game, seed, cards)
    assert status_of(position) == status_by_brute_force(position)


@pytest.mark.parametrize(
    ("house", "redeals", "status"),
    [
        ("", 0, "lost"),
        (":takeback", 0, "playing"),
        (":redeal", 1, "playing"),
        (":redeal", 0, "lost"),
    ],
)
def test_a_house_rule_can_be_the_way_out(house, redeals, status):
    position = table("8S", game="streets" + house, waste="6C", home={"H": (7, 0)})
    assert status_of(position._replace(redeals=redeals)) == status


def test_a_low_card_comes_back_if_something_can_go_on_it():
    position = table("4H", game="streets:takeback", waste="2H", home={"S": (3, 0)})
    assert words(way_out(position)) == "3S-1 w-1"


def test_taking_a_card_back_and_sending_it_home_again_is_no_way_out():
    columns = *TWO_SIXES[:2], "QC 3D 8H"
    position = table(*columns, game="maria:takeback", waste="JS", home={"S": (7, 0)})
    assert "7S-3" in words(position.legal_moves())
    assert status_of(position) == "lost"


def test_a_long_search_says_playing_until_it_is_over():
    position = table(*TWO_SIXES, game="maria", waste="QS")
    assert not dead_end_search(position).is_over
    assert (status_so_far(position), status_of(position)) == ("playing", "lost")


@pytest.mark.parametrize("game", ["lucas", "emperor"])
def test_auto_finish_agrees_with_brute_force(game):
    verdicts = set()
    for seed in range(400):
        position = small_ending(game, seed, seed % 14 + 1)
        ends = reachable(position, lambda move: move.target == HOME)
        can_finish = not any(position.face_down) and any(end.is_won for end in ends)
        moves = finishing_moves(position)
        assert (bool(moves), played(position, moves).is_won) == (can_finish, can_finish)
        verdicts.add(can_finish)
    assert verdicts == {True, False}


@given(seed=seeds)
def test_auto_finish_finds_the_order_of_104_tangled_cards(seed):
    position = tangled_finish(seed)
    assert played(position, finishing_moves(position)).is_won


def test_the_ending_with_most_orders_of_twins_is_settled_at_once():
    assert finish_search(Game.from_record(SLOW_ENDINGS[0]).position).is_over
