"""The table's chores, and the rule for a second press."""

import pytest

from game import Game
from game.page.hand import apply, gestures
from game.page.input.presses import Press, Presses
from game.parts.reviewed import review_question
from game.player.places import Spot, top_spot
from tests.page.support import Page, playing
from tools.bench.gestures import DEFAULT, TRADITIONAL, fewest_gestures
from tools.driver import link
from tools.samples import WIN, on_the_way

# After so many moves of the won game, six cards can go home; a little later, a run can move.
SIX_CAN_GO, RUN_CAN_MOVE, RUN = 83, 88, Spot("8", 2)
HERE, BESIDE, ELSEWHERE = (100, 100), (110, 105), (100, 130)


def at(moves):
    return Page(address=link(on_the_way(moves)))


def tap(page, *spots):
    for spot in spots:
        spot = top_spot(page.state.node.position, spot) if isinstance(spot, str) else spot
        page.loop.act(lambda state, spot=spot: apply(state, gestures(state).tap(spot)))
        page.wait()


def test_a_sweep_is_one_step_of_undo():
    page = at(SIX_CAN_GO)
    before = page.state.node
    tap(page, "f1")
    assert page.state.node.position.cards_home == before.position.cards_home + 6
    page.press("undo")
    assert page.state.node is before


def test_a_review_may_blame_any_card_of_a_sweep_that_was_not_safe():
    page = at(129)  # four safe cards can go
    tap(page, "f1")
    assert review_question(page.state.session).arguments[-1] == (130, 131, 132)
    page = at(SIX_CAN_GO)  # none of these is safe
    tap(page, "f1")
    assert review_question(page.state.session).arguments[-1] == ()


def test_the_first_run_is_explained_once_for_good():
    page = at(RUN_CAN_MOVE)
    tap(page, RUN)
    assert "one card at a time" in page.says
    page.press("undo")
    page = page.reloaded()
    tap(page, RUN)
    assert page.state.node.depth == RUN_CAN_MOVE + 3
    assert "one card" not in page.says


def test_the_sweep_is_mentioned_once_after_three_cards_sent_home_in_a_row():
    page, told = at(SIX_CAN_GO), []
    for move in "w-f", "2-f", "2-f", "5-f", "5-f", "5-f":
        page.play(move)
        told.append("Tap any foundation" in page.says)
    assert told == [False, False, True, False, False, False]


def test_other_moves_between_the_cards_begin_the_count_again():
    page = at(SIX_CAN_GO)
    page.play("w-f 2-f s 2-f 5-f")
    assert "Tap any foundation" not in page.says


def test_the_defaults_spare_a_quarter_of_the_gestures_of_the_sample_win():
    game = Game.from_record(WIN)
    traditional, default = (
        fewest_gestures(game.positions[0], game.moves, help) for help in (TRADITIONAL, DEFAULT)
    )
    assert len(game.positions[0].stock) < default <= 0.75 * traditional


def pressed(page, *presses):
    """The actions that go through. A press is an action, a place, a time and perhaps a count."""
    rule, through = Presses(page.state), []
    for press in [Press(*fields) for fields in presses]:
        if rule.admit(press):
            page.loop.press(press.control)
            through.append(press.control)
        rule.release(press.time)
    return through


@pytest.mark.parametrize(
    ("second", "goes_through"),
    [
        (("redo", BESIDE, 300), False),
        (("redo", BESIDE, 400), True),
        (("redo", ELSEWHERE, 50), True),
        (("undo", BESIDE, 50), True),
        (("redo", HERE, 50, False), True),
        (("redo", HERE, 450, True), False),
        (("redo", "Enter", 50), True),
    ],
)
def test_a_quick_second_tap_reaches_only_the_same_control(second, goes_through):
    through = pressed(playing(1, "s s s"), ("undo", HERE, 0), second)
    assert through == (["undo", second[0]] if goes_through else ["undo"])


@pytest.mark.parametrize("place", [HERE, "Enter"])
@pytest.mark.parametrize("action", ["restart", "new"])
def test_no_number_of_quick_presses_takes_the_way_back_away(action, place):
    page = playing(1, "s s s")
    assert pressed(page, *[(action, place, 200 * n) for n in range(5)]) == [action]
    page.press("bring-back")
    assert page.state.node.depth == 3


def test_a_double_tap_lays_one_game():
    assert pressed(Page(), ("new", HERE, 0), ("new", HERE, 200)) == ["new"]


def test_a_repeated_key_stops_when_the_focus_falls_and_goes_on_after_a_pause():
    strokes = [("undo", "Enter", 0), ("undo", "Enter", 300)]
    strokes += [("redo", "Enter", time) for time in (600, 900, 1200, 2000)]
    assert pressed(playing(1, "s s"), *strokes) == ["undo", "undo", "redo"]
