from functools import cache

import pytest

from game import IllegalMove, Move
from game.engine.assist.autoplay import AutoPlay, auto_moves, spared_at
from game.engine.assist.finish import finishing_moves, sweeping_moves
from game.engine.assist.kin import kin_of
from game.engine.assist.runs import single_moves
from game.engine.lines import Node
from game.engine.moves import HOME
from tests.support import played, small_ending, table, tangled_finish, words

RUN = "QS JS TS 9S 8S 7S 6S 5S"


@pytest.mark.parametrize(
    ("setting", "game", "home", "expected"),
    [
        ("off", "forty-thieves", {}, ""),
        ("off", "busy-aces", {}, "1-f"),
        ("aces", "forty-thieves", {"S": (1, 0)}, "1-f"),
        ("safe", "forty-thieves", {}, "1-f"),
        ("safe", "forty-thieves", {"S": (1, 0)}, "1-f 1-f"),
        ("safe", "streets", {"S": (1, 0), "H": (1, 1), "D": (1, 0)}, "1-f"),
        ("safe", "streets", {"S": (1, 0), "H": (1, 1), "D": (1, 1)}, "1-f 1-f"),
        ("safe", "streets:takeback", {"S": (1, 0), "H": (1, 1), "D": (1, 1)}, "1-f 1-f"),
        ("safe", "indian", {"S": (1, 0), "H": (1, 1), "D": (1, 1)}, "1-f"),
    ],
)
def test_auto_play(setting, game, home, expected):
    assert words(auto_moves(table("2S AS", game=game, home=home), AutoPlay(setting))) == expected


@pytest.mark.parametrize(("game", "expected"), [("streets", "1-f"), ("streets:takeback", "")])
def test_with_takebacks_a_card_is_not_safe_while_one_two_ranks_lower_is_out(game, expected):
    position = table("4S", game=game, home={"C": (1, 1), "S": (3, 3), "H": (3, 3), "D": (3, 3)})
    assert words(auto_moves(position, AutoPlay.SAFE)) == expected


def test_auto_play_spares_a_card_that_was_taken_back_until_it_is_moved():
    root = Node(table("2S", "", game="busy-aces:takeback", home={"S": (1, 0)}))
    taken_back = root.play(Move.parse("AS-1"))
    for end, expected in (taken_back, ""), (taken_back.play(Move.parse("1-2")), "2-f"):
        assert words(auto_moves(end.position, AutoPlay.ACES, spared_at(end))) == expected


def test_auto_play_leaves_a_card_that_lies_on_an_unknown_one():
    position = table("5D AS", game="emperor", down=(1,))
    assert auto_moves(position._replace(unknown=frozenset(position.columns[0][:1])), "aces") == []


def test_auto_finish_picks_the_twin_that_has_to_go_first():
    home = {"C": (13, 13), "S": (11, 10), "H": (13, 13), "D": (13, 13)}
    position = table("QS", "KS JS QS", *[""] * 8, waste="KS", home=home)
    assert finishing_moves(position)[0] == Move(1, HOME)


@pytest.mark.parametrize("columns", [("9D 2S", "4S 3S AH 2S"), ("4S 3S AH 2S", "9D 2S")])
def test_the_sweep_sends_the_twin_that_brings_most_home(columns):
    position = table(*columns, stock="5D", home={"S": (1, 0)})
    assert played(position, sweeping_moves(position)).cards_home == 5


def test_the_sweep_waits_for_a_covered_twin_that_brings_more():
    position = table("2S", "3H 2H AH 2S AD", stock="5D", home={"S": (1, 0)})
    assert words(sweeping_moves(position)) == "2-f 2-f 2-f 2-f 2-f"


def test_the_sweep_takes_cards_that_it_turns_up_but_does_not_peek_at_them():
    def swept(*columns):
        return words(sweeping_moves(table(*columns, game="emperor", down=(1, 1), home=home)))

    home = {"S": (1, 0)}
    assert swept("AH 2S", "9D 2S") == "1-f 1-f"
    assert swept("9D 2S", "AH 2S") == "1-f"


def test_the_sweep_stops_at_an_unknown_card():
    position = table("AD AS", game="emperor", down=(1,))
    position = position._replace(unknown=frozenset(position.columns[0][:1]))
    assert words(sweeping_moves(position)) == "1-f"


@cache
def most_home(position):
    moves = [move for move in position.legal_moves() if move.target == HOME]
    return max([position.cards_home, *(most_home(position.after(move)) for move in moves)])


def test_the_sweep_brings_as_many_home_as_brute_force():
    for seed in range(300):
        position = small_ending("forty-thieves", seed, 22)
        assert played(position, sweeping_moves(position)).cards_home == most_home(position)


def test_the_sweep_of_a_tangled_table_leaves_no_card_that_can_go():
    position = tangled_finish(3)
    position = position._replace(waste=position.waste[:-1], stock=position.waste[-1:])
    after = played(position, sweeping_moves(position))
    assert after.cards_home == most_home(after) > 0


@pytest.mark.parametrize(("size", "spare"), [(2, 1), (3, 2), (4, 2), (5, 3), (8, 3)])
def test_the_shortcut_moves_a_run_through_empty_columns(size, spare):
    run = " ".join(RUN.split()[:size])
    position = table(f"2D {run}", "KS", *[""] * spare)
    for move in single_moves(position, Move(0, 1, size)):
        assert move.size == 1
        position = position.after(move)
    assert words(position.columns[1]) == f"KS {run}"
    assert len(position.empty_columns) == spare
    assert single_moves(table(f"2D {run}", "KS", *[""] * (spare - 1)), Move(0, 1, size)) == []


def test_the_shortcut_takes_a_run_home_only_if_all_of_it_goes():
    assert words(single_moves(table("3S 2S AS"), Move(0, HOME, 3))) == "1-f 1-f 1-f"
    with pytest.raises(IllegalMove):
        single_moves(table("2H AS", game="streets"), Move(0, HOME, 2))


def test_finding_a_card_counts_hidden_ones_without_showing_them():
    position = table("7S", "8S 2D", "8S", "3S", stock="7S", down=(0, 1), home={"S": (2, 0)})
    twin, parents, needed = kin_of(position, position.columns[0][0])
    assert (twin.in_play, twin.unseen) == ([], 1)
    assert (parents.in_play, parents.unseen) == ([position.columns[2][0]], 1)
    assert (words(needed.in_play), needed.unseen) == ("3S", 1)
