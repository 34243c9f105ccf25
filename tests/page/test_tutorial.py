"""The tutorial, from where the boot script hands it over."""

import pytest

from game.engine.assist.autoplay import AutoPlay, auto_moves
from game.engine.rules import CLASSIC, GAMES
from game.features.tutorial.steps import opening
from game.page.hand import apply, gestures
from game.player.dealer import first_deal
from game.player.places import source_spot
from game.solver.catalogue import Grade, winnable_deals
from game.solver.coach.fair import play_out
from game.solver.sight import played
from tests.page.support import Page, playing
from tests.support import Storage
from tools.first_deal import NO_LOSS, review_of

START, MOVES, _LINE = opening(CLASSIC)
every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


def newcomer(steps=0, storage=None, game="forty-thieves", address=""):
    return Page(storage, address, early=("continue-tutorial", f"{game} {steps}"))


def line(page):
    return [node.move for node in page.state.node.path()[1:]]


def touch_lit_card(page, gesture="tap"):
    spot = source_spot(page.state.node.position, page.scene.prompt)
    page.loop.act(lambda state: apply(state, getattr(gestures(state), gesture)(spot)))
    page.wait()


@every_game
def test_play_on_a_page_of_rules_teaches_that_game_and_leaves_autoplay_nothing_to_do(rules):
    lesson, said = opening(rules), []
    assert lesson.start.deal == first_deal(rules)
    assert winnable_deals(rules.id)[lesson.start.deal] is Grade.EASY
    page = newcomer(game=rules.id, address=f"#game={rules.id}&lang=en")
    for node in lesson.line[:-1]:
        assert page.state.node.position == node.position
        said.append(page.says)
        touch_lit_card(page)
    for rule in ("build down", "foundations", "pass", "waste"):
        assert rule in " ".join(said)
    assert "only with a plan" in said[-1]
    assert ("one at a time" in said[0]) != rules.groups
    assert ("one pass" in " ".join(said)) != bool(rules.redeals)
    assert "Safe cards" in page.says
    assert auto_moves(page.state.node.position, AutoPlay.SAFE) == []


@pytest.mark.parametrize(
    "rules",
    [
        pytest.param(rules, id=id, marks=() if rules is CLASSIC else pytest.mark.thorough)
        for id, rules in GAMES.items()
    ],
)
def test_the_coach_faults_no_guided_move_and_wins_from_the_last(rules):
    start, moves, nodes = opening(rules)
    assert max(review_of(start, moves).losses) < 2 * NO_LOSS, "run `make first-deal`"
    end = nodes[-1].position
    assert played(end, play_out(end)).is_won, "run `make first-deal`"


@pytest.mark.parametrize("autoplay", ["off", "aces", "safe"])
@pytest.mark.parametrize("gesture", ["tap", "press"])
def test_one_touch_plays_each_step_under_any_settings(autoplay, gesture):
    page = newcomer()
    page.player.settings["autoplay"] = autoplay
    for _ in MOVES:
        touch_lit_card(page, gesture)
    assert (line(page), page.scene.prompt) == (MOVES, None)
    assert "by yourself" in page.says
    assert ("on their own" in page.says) == (autoplay != "off")
    assert (page.save.counted, page.save.assisted, page.save.undone) == (True, False, False)
    page.play("s")
    page.press("undo", "undo")
    assert (page.says, page.scene.prompt) == ("", None)


@pytest.mark.parametrize("made", range(len(MOVES) + 1))
def test_the_moves_made_before_python_are_in_the_game_and_any_later_visit_keeps_the_step(made):
    page = newcomer(made)
    for tab in (page, page.reloaded(), Page(page.storage)):
        assert (line(tab), tab.scene.prompt) == (MOVES[:made], [*MOVES, None][made])
    skipped = Page(early=("skip-tutorial", f"forty-thieves {made}"))
    assert (line(skipped), skipped.scene.prompt, skipped.says) == (MOVES[:made], None, "")


@pytest.mark.parametrize("way_back", ["undo", "rejoin-tutorial"])
@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_stray_tap_is_told_and_can_be_taken_back(way_back, is_reloaded):
    page = newcomer(1)
    page.play("s")
    page = page.reloaded() if is_reloaded else page
    page.wait()
    assert (page.scene.prompt, "Go back" in page.says) == (None, True)
    page.press(way_back)
    assert (page.scene.prompt, page.says[:2]) == (MOVES[1], "2/")


def test_four_moves_of_ones_own_end_it_for_good():
    page = newcomer(1)
    page.play("s s s s")
    page.wait()
    assert page.says == ""
    page.press("restart")
    assert (page.scene.prompt, page.reloaded().scene.prompt) == (None, None)


def test_skipping_is_remembered_where_the_boot_script_looks():
    page = newcomer()
    page.press("skip-tutorial")
    assert (page.scene.prompt, page.player.store.get("setting:welcome")) == (None, "hidden")
    assert page.reloaded().scene.prompt is None


def test_its_moves_are_kept_although_another_tab_has_begun_a_game_meanwhile():
    other = Page(storage := Storage(), "#game=lucas&deal=5")
    other.play("s")
    assert newcomer(0, storage).save.game == "lucas"
    page = newcomer(3, storage)
    assert (page.save.start, line(page)) == (START, MOVES[:3])


@pytest.mark.parametrize("deal", [5, START.deal])
def test_a_replay_plays_only_the_lit_card_and_leaves_nothing_behind(deal):
    page = playing(deal, "s")
    own, before = page.state.node, dict(page.player.shelf.saves())
    page.press("menu", "guide", "tutorial")
    page.play("s")
    assert (line(page), "only the lit card" in page.says) == ([], True)
    touch_lit_card(page)
    assert page.reloaded().scene.prompt == MOVES[1]
    assert Page(page.storage).state.node.position == own.position
    for move in MOVES[1:]:
        assert page.scene.prompt == move
        touch_lit_card(page)
    page.play("s")
    page.press("skip-tutorial")
    assert page.state.node is own
    timeless = [
        {id: s._replace(seconds=0) for id, s in saves.items()}
        for saves in (before, page.player.shelf.saves())
    ]
    assert timeless[0] == timeless[1]


def test_a_replay_teaches_the_solitaire_on_the_table():
    page = Page(address="#game=maria&deal=9")
    page.press("menu", "guide", "tutorial")
    assert "alternating colours" in page.says


def test_a_replay_on_the_untouched_first_deal_is_the_game_itself():
    page = Page()
    page.press("menu", "guide", "tutorial")
    touch_lit_card(page)
    assert page.save.counted
