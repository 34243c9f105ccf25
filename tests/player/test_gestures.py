from random import Random

import pytest

from game import Move
from game.engine.assist.autoplay import AutoPlay
from game.engine.moves import HOME
from game.engine.notation.names import read_game
from game.engine.starts import Start
from game.page.input.aim import Box, aimed_at, meant
from game.page.input.cursor import lengthwise, sideways
from game.page.input.gestures import Gestures, Held, Refusal
from game.player.places import Spot, named_piles, top_spot
from game.player.session import Session
from game.player.storage.format import Origin
from game.player.text.wording import narrate
from tests.support import HOUSES, played, table, words


def tapped(position, *piles, shortcut=False):
    """What the last of some taps on free cards comes to."""
    held = None
    for pile in piles:
        outcome = Gestures(position, shortcut, held).tap(top_spot(position, pile))
        held = outcome if isinstance(outcome, Held) else None
    if isinstance(outcome, Held):
        return f"lights {words(outcome.places)}"
    return outcome.text if isinstance(outcome, Refusal) else words(outcome or [])


@pytest.mark.parametrize(
    ("columns", "home", "taps", "expected"),
    [
        (["2S", "3S"], (1, 1), "1", "1-f"),
        (["2S"], (1, 0), "1", "1-f"),
        (["2S", "3S"], (1, 0), "1", "lights 1-f 1-2"),
        (["2S", "3S"], (1, 0), "1 1", "1-f"),
        (["2S", "3S"], (1, 0), "1 2", "1-2"),
        (["2S", "3S"], (1, 0), "1 f8", "1-f"),
        (["4D 7S", "8S", ""], (0, 0), "1", "1-2"),
        (["7S", "8S", "8S"], (0, 0), "1", "1-2"),
        (["7S", "8S", "AD 8S"], (0, 0), "1", "lights 1-2 1-3"),
        (["4D 7S", "", ""], (0, 0), "1", "lights 1-2 1-3"),
        (["4D 7S", "", ""], (0, 0), "1 1", "1-2"),
        (["4D 7S", "", ""], (0, 0), "1 3", "1-3"),
        (["4D TS"], (0, 0), "1", "10♠ has nowhere to go"),
        # While a card is held, a tap on a column where it cannot go plays nothing.
        (["7S", "8S", "AD 8S", "4D", "5D"], (0, 0), "1 4", "lights 4-5"),
        (["7S", "8S", "AD 8S", "4D", "5D"], (0, 0), "1 4 4", "4-5"),
        (["7S", "8S", "AD 8S", "AH"], (0, 0), "1 4", "lights 4-f"),
        (["7S", "8S", "AD 8S", "8H"], (0, 0), "1 4", "It must go on the same suit"),
    ],
)
def test_taps(columns, home, taps, expected):
    assert tapped(table(*columns, home={"S": home}), *taps.split()) == expected


@pytest.mark.parametrize("shortcut", [True, False])
@pytest.mark.parametrize(
    ("columns", "target", "expected"),
    [
        (["2D 8S 7S", "9S"], 1, "This run needs 1 empty column. The house rule"),
        (["2D 8S 7S 6S", "9S", ""], 1, "This run needs 2 empty columns. The house rule"),
        (["2D 8S 7S", ""], 1, "This run needs 2 empty columns. The house rule"),
        (["2D 8S 7S", "9H", ""], 1, "It must go on the same suit"),
        (["2D 8S 7S"], HOME, "A foundation starts with an ace"),
    ],
)
def test_a_refused_run_is_told_what_it_lacks(columns, target, expected, shortcut):
    refusal = Gestures(table(*columns), shortcut).drop(Move(0, target, len(columns[0].split()) - 1))
    assert refusal.text.startswith(expected)
    assert not refusal.shortcut_would_work
    assert bool(refusal.missing_rule) == ("house rule" in expected)


@pytest.mark.parametrize(
    ("game", "run", "moves"),
    [("forty-thieves", Move(0, 1, 2), "1-3 1-2 3-2"), ("josephine", Move(0, HOME, 2), "1-f 1-f")],
)
def test_where_the_shortcut_would_move_a_run_the_refusal_names_only_that(game, run, moves):
    position = table("2D 2S AS", "3S", "", game=game)
    refusal = Gestures(position, False).drop(run)
    assert refusal.shortcut_would_work
    assert not refusal.missing_rule
    assert "run shortcut" in refusal.text
    assert words(Gestures(position, True).drop(run)) == moves


def test_a_refusal_names_the_switch_only_where_that_would_allow_the_move():
    position = table("2D 8S 7S", "9S", "9H", waste="KH", home={"S": (1, 0)})
    gestures = Gestures(position, False)
    assert "“Runs move as one”" in gestures.tap(Spot("1", 1)).text
    assert "“Second pass”" in tapped(position, "stock")
    assert "“Take cards back”" in gestures.lift(Spot("f3", 0)).text
    assert tapped(table(game="forty-and-eight", waste="KH"), "stock") == "The stock is spent"


@pytest.mark.parametrize("gesture", [Gestures.tap, Gestures.press])
@pytest.mark.parametrize("spot", [Spot("f3", 0), Spot("f8", -1)])
def test_any_foundation_sweeps(gesture, spot):
    position = table("4S 2S", "AH 3S", home={"S": (1, 0)})
    assert words(gesture(Gestures(position, True), spot)) == "1-f 2-f 2-f 1-f"


def test_with_a_card_held_a_foundation_takes_only_that_card():
    assert tapped(table("2S", "3S", home={"S": (1, 0)}), "1", "f1") == "1-f"


@pytest.mark.parametrize(
    ("columns", "taps", "expected"),
    [
        (["3S"], "f3", "2S-1"),
        (["3S", "4D 3S"], "f3", "lights 2S-1 2S-2"),
        (["3S", "4D 3S"], "f3 2", "2S-2"),
        ([""], "f3 f3", "2S-1"),
        (["3H"], "f3", "No card can go to a foundation yet"),
        (["AH"], "f3", "1-f"),
        (["3S"], "f1", "1-f"),
        (["3S", "4D 3S", "5H"], "f3 3", "It must go on a card one rank higher"),
    ],
)
def test_taps_take_a_card_back(columns, taps, expected):
    position = table(*columns, game="forty-thieves:takeback", home={"S": (2, 0)})
    assert tapped(position, *taps.split()) == expected


def test_a_key_takes_as_much_of_a_run_as_fits_the_named_column():
    position = table("2D 8S 7S", "9S", game="josephine")
    held = Gestures(position, False).press(Spot("1", 2))
    assert Gestures(position, False, held).press(Spot("2", 0)) == [Move(0, 1, 2)]


def test_arrows_go_round_the_table_and_skip_face_down_cards():
    position = table("2D 8S 7S", game="indian", down=(1,), stock="AS")
    assert sideways(position, Spot("stock", 0), 1) == Spot("f1", -1)
    assert lengthwise(position, Spot("1", 2), -1, True) == Spot("1", 1)
    assert lengthwise(position, Spot("1", 1), -1, True) == Spot("f1", -1)


@pytest.mark.parametrize(
    ("finger", "legal", "expected"),
    [(20, [0, 1], 0), (38, [1], 1), (10, [1], 0), (300, [1], None)],
)
def test_a_drop_forgives_a_near_miss(finger, legal, expected):
    lanes = {0: Box(0, 0, 40, 300), 1: Box(44, 0, 84, 300)}
    assert aimed_at(lanes, legal, (finger, 100), Box(finger - 20, 90, finger + 20, 150)) == expected


@pytest.mark.parametrize(
    ("seen", "expected"),
    [(Spot("3", 0), Spot("3", 0)), (Spot("1", 1), None), (Spot("1", 0), "landed")],
)
def test_a_tap_during_a_playback_means_the_card_in_sight_unless_that_is_going_home(seen, expected):
    shown = table("9D 2S AS", "5H", "7C 8D")
    assert meant(shown, seen, played(shown, [Move(0, HOME)] * 2), "landed") == expected


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("game", ["lucas", "emperor"])
def test_any_gestures_come_to_legal_moves_under_any_house_rules(game, house):
    random, held = Random(1), None
    session = Session.dealt(Start(read_game(game + house), 1), Origin.CHOSEN, AutoPlay.SAFE)
    sources = set()
    for _ in range(1200):
        position = session.position
        pile, cards, _hidden = random.choice(list(named_piles(position)))
        spot = Spot(pile, max(-1, len(cards) - random.choice([1, 1, 2, 3])))
        gestures = Gestures(position, random.random() < 0.5, held)
        outcome = random.choice([gestures.tap, gestures.press, gestures.send_home])(spot)
        held = outcome if isinstance(outcome, Held) else None
        if isinstance(outcome, list):
            nodes = session.play(outcome, AutoPlay.SAFE)
            assert narrate([position, *(n.position for n in nodes)], [n.move for n in nodes])
            sources.add(outcome[0].source)
    assert (HOME in sources) == ("takeback" in house)
