"""The tutorial, from where the boot script hands it over."""

import pytest

from game.engine.moves import HOME, WASTE
from game.features.tutorial.steps import MOVES, START
from game.page.hand import apply, gestures
from game.player.places import source_spot
from game.solver.coach.fair import play_out
from game.solver.sight import played
from tests.page.support import (
    Page,
    playing,
)
from tests.support import Storage
from tools.first_deal import openings


def newcomer(moves_made=0, storage=None):
    return Page(storage, early=("continue-tutorial", str(moves_made)))


def line(page):
    return [node.move for node in page.state.node.path()[1:]]


def touch_lit_card(page, gesture="tap"):
    spot = source_spot(page.state.node.position, page.scene.prompt)
    page.loop.act(lambda state: apply(state, getattr(gestures(state), gesture)(spot)))


def test_its_moves_teach_every_rule_and_leave_a_game_that_is_won_without_peeking():
    assert tuple(MOVES) in openings(START.position)
    assert {HOME, WASTE} <= {pile for move in MOVES for pile in (move.source, move.target)}
    end = played(START.position, MOVES)
    assert played(end, play_out(end)).is_won


@pytest.mark.parametrize("autoplay", ["off", "aces", "safe"])
@pytest.mark.parametrize("gesture", ["tap", "press"])
def test_one_touch_plays_each_step_under_any_settings(autoplay, gesture):
    page, said = newcomer(), []
    page.player.settings["autoplay"] = autoplay
    for _ in MOVES:
        said.append(page.says)
        touch_lit_card(page, gesture)
    assert (line(page), page.scene.prompt) == (MOVES, None)
    for rule in ("down in suit", "foundations", "one pass", "waste", "empty column takes"):
        assert rule in " ".join(said)
    assert "by yourself" in page.says
    assert (page.save.counted, page.save.assisted, page.save.undone) == (True, False, False)
    page.play("s")
    assert page.says == ""


@pytest.mark.parametrize("made", range(len(MOVES) + 1))
def test_the_moves_made_before_python_are_in_the_game_and_a_reload_keeps_the_step(made):
    page = newcomer(made)
    for tab in (page, page.reloaded()):
        assert (line(tab), tab.scene.prompt) == (MOVES[:made], [*MOVES, None][made])
    skipped = Page(early=("skip-tutorial", str(made)))
    assert (line(skipped), skipped.scene.prompt, skipped.says) == (MOVES[:made], None, "")


def test_undo_goes_back_a_step_and_a_move_of_ones_own_ends_it_for_good():
    page = newcomer(2)
    page.press("undo")
    assert page.scene.prompt == MOVES[1]
    page.play("s")
    page.press("undo")
    assert (page.scene.prompt, page.says, page.reloaded().scene.prompt) == (None, "", None)


def test_skipping_is_remembered_where_the_boot_script_looks():
    page = newcomer()
    page.press("skip-tutorial")
    assert (page.scene.prompt, page.player.store.get("setting:welcome")) == (None, "hidden")


def test_its_moves_are_kept_although_another_tab_has_begun_a_game_meanwhile():
    other = Page(storage := Storage(), "#game=lucas&deal=5")
    other.play("s")
    assert newcomer(0, storage).save.game == "lucas"
    page = newcomer(3, storage)
    assert (page.save.start, line(page)) == (START, MOVES[:3])


@pytest.mark.parametrize("way_out", ["bring-back", "skip-tutorial"])
def test_a_replay_leaves_the_players_own_game_of_that_deal_alone(way_out):
    page = newcomer(1)
    page.play("s")
    own, before = page.state.session.id, page.save._replace(seconds=0)
    for _ in range(2):
        page.press("menu", "guide", "tutorial")
        for move in MOVES if way_out == "bring-back" else MOVES[:2]:
            assert page.scene.prompt == move
            touch_lit_card(page)
        assert not page.save.counted
        page.press(way_out)
        assert (page.state.session.id, page.save._replace(seconds=0)) == (own, before)


def test_a_replay_on_the_untouched_first_deal_is_the_game_itself_and_an_embed_has_none():
    page = Page()
    page.press("menu", "guide", "tutorial")
    touch_lit_card(page)
    assert page.save.counted
    embed = Page(address="#deal=1&embed=1")
    embed.loop.press("guide")
    assert "tutorial" not in dict(embed.buttons())


def test_skipping_the_replayed_tutorial_leads_back_to_the_deal_it_left():
    page = playing(5, "")
    left = page.state.session.id
    page.loop.press("guide")
    page.press("tutorial", "skip-tutorial")
    assert page.state.session.id == left, (page.save.deal, page.save.origin, page.says)
