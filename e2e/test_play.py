"""A game by mouse and finger, from the deal to the win."""

import pytest
from playwright.sync_api import expect

from e2e.support import PHONE, current_save, saved_game, says, shows, state_is
from game import Game
from game.player.places import Spot
from tests.support import DEAD_ENDS
from tools.driver import link
from tools.samples import FINISH_AT, WIN, WINNING_MOVES, on_the_way

STOCK = Spot("stock", -1)


def after(moves):
    return Game.from_record(f"forty-thieves 1 {moves}")


@pytest.mark.thorough
def test_a_whole_game_is_won_with_the_mouse(table):
    table.by_hand()
    table.go("#deal=218")
    table.frame.evaluate("() => { window.cards = [...document.querySelectorAll('.card')] }")
    game = on_the_way(0)
    table.play(game, WINNING_MOVES[: FINISH_AT - 1])
    shows(table, game)
    expect(table.button("finish")).to_be_hidden()
    table.play(game, WINNING_MOVES[FINISH_AT - 1 : FINISH_AT])
    expect(table.button("finish")).to_be_visible()
    table.play(game, WINNING_MOVES[FINISH_AT:])
    state_is(table, "won")
    expect(table.frame.locator("#result")).to_contain_text("without undo")
    assert saved_game(table).record == WIN
    assert table.frame.evaluate("() => cards.filter((card) => card.isConnected).length") == 104


def test_auto_finish_plays_visibly_and_is_one_undo_step(table):
    game = on_the_way(FINISH_AT)
    table.go(link(game))
    table.frame.evaluate(
        """() => {
          window.seen = new Set();
          new MutationObserver(() => seen.add(document.querySelectorAll("[data-pile^=f]").length))
            .observe(document.getElementById("cards"), { subtree: true, attributes: true });
        }"""
    )
    table.press("finish")
    state_is(table, "won")
    assert table.frame.evaluate("() => seen.size") >= 104 - game.position.cards_home
    table.press("undo")
    shows(table, game)


def test_input_during_auto_finish_cannot_disturb_it(table):
    table.go(link(on_the_way(FINISH_AT)))
    table.frame.evaluate(
        """() => ["finish", "undo"].map((a) =>
          document.querySelector(`[data-action=${a}]`).click())"""
    )
    state_is(table, "won")
    assert saved_game(table).status == "won"


def test_a_dead_end_is_announced_and_restart_leaves_it(table):
    table.go(link(Game.from_record(DEAD_ENDS[0])))
    state_is(table, "lost")
    expect(table.frame.locator("#result")).to_contain_text("A dead end")
    table.press("restart")
    state_is(table, "playing")


def test_a_refused_move_slides_back_and_says_why(table):
    table.go("#deal=1")
    place = table.grips(Spot("1", 3))
    table.drag(Spot("1", 3), Spot("3", 3))
    says(table, "It must go on the same suit")
    assert table.grips(Spot("1", 3)) == place
    shows(table, after(""))


def test_a_drop_anywhere_on_the_foundations_finds_the_right_one(table):
    table.go("#deal=1&moves=8-4")
    table.drag(Spot("8", 2), Spot("f2", -1))
    shows(table, after("8-4 8-f"))


def test_a_free_ace_goes_home_in_the_same_undo_step(table):
    table.go("#deal=1")
    table.tap(Spot("8", 3))
    shows(table, after("8-4 8-f"))
    table.press("undo")
    shows(table, after(""))
    table.press("redo")
    shows(table, after("8-4 8-f"))


def test_a_double_click_plays_one_card(table):
    table.by_hand()
    table.go("#deal=1")
    x, y = table.grips(Spot("8", 3))[0]
    table.page.mouse.dblclick(x, y + 10)
    shows(table, after("8-4"))


def test_each_quick_tap_on_the_stock_turns_one_card(table):
    table.go("#deal=1")
    table.page.mouse.click(*table.grips(STOCK)[0], click_count=5)
    shows(table, after("s s s s s"))


def test_a_tap_lights_the_places_up_when_there_is_a_choice(table):
    game = on_the_way(WINNING_MOVES.index("6-10"))
    table.go(link(game))
    table.tap(Spot("3", 3))
    expect(table.frame.locator('[data-slot="10"]')).to_have_attribute("data-choice", "place")
    shows(table, game)
    table.tap(Spot("10", -1))
    game.play("3-10")
    shows(table, game)


def test_the_key_sweeps_in_one_undo_step(table):
    game = on_the_way(83)
    table.go(link(game))
    table.page.keyboard.press("a")
    expect(table.frame.locator(".card[data-pile^=f]")).to_have_count(game.position.cards_home + 6)
    table.page.keyboard.press("z")
    shows(table, game)


def test_a_features_button_declares_its_key(table):
    table.page.keyboard.press("?")
    expect(table.frame.locator("#keys")).to_be_visible()


def test_a_double_click_on_restart_keeps_the_way_back_and_on_undo_counts_twice(table):
    table.go("#deal=1&moves=s.s.s")
    table.button("undo").dblclick()
    shows(table, after("s"))
    table.button("restart").dblclick()
    table.press("bring-back")
    shows(table, after("s"))


def test_enter_repeated_on_undo_stops_at_the_deal(table):
    table.go("#deal=1&moves=s.s")
    table.page.keyboard.press("s")  # which makes the stock the pile that the focus returns to
    table.button("undo").focus()
    for _ in range(6):
        table.page.keyboard.down("Enter")  # after the first, these are the key's own repeats
    table.page.keyboard.up("Enter")
    shows(table, after(""))
    expect(table.at(STOCK)).to_be_focused()


def test_a_refused_run_offers_the_shortcut(table):
    game = on_the_way(WINNING_MOVES.index("8-f"))
    table.set(shortcut="off")
    table.go(link(game))
    run = Spot("8", len(game.position.columns[7]) - 2)
    table.drag(run, Spot("f1", -1))
    says(table, "The run shortcut is off")
    table.press("shortcut-on")
    table.drag(run, Spot("f1", -1))
    assert saved_game(table).record.startswith(f"{game.record} 8-f 8-f")


@pytest.mark.parametrize("action", ["new", "restart"])
def test_a_replaced_game_can_be_brought_back(table, action):
    table.go("#deal=1")
    game = after("")
    table.play(game, ["s", "s"])
    table.press(action)
    assert "waste" not in table.piles()
    table.press("bring-back")
    shows(table, game)
    assert not current_save(table).gave_up.is_on


def test_the_timeline_goes_back_and_play_goes_on_from_there(table):
    table.by_hand()
    table.go(link(on_the_way(100)))
    timeline = table.frame.locator("#timeline")
    box = timeline.bounding_box()
    table.page.mouse.move(box["x"] + box["width"] - 8, box["y"] + 16)
    table.page.mouse.down()
    table.page.mouse.move(box["x"] + box["width"] * 0.4, box["y"] + 16, steps=5)
    table.page.mouse.up()
    game = on_the_way(int(timeline.input_value()))
    assert 35 < game.cursor < 45
    shows(table, game)
    table.play(game, ["s"])
    shows(table, game)


def test_pointing_at_a_card_finds_its_kin(table):
    table.go("#deal=1")
    table.page.mouse.move(*table.grips(Spot("1", 3))[0])
    lit = table.frame.eval_on_selector_all(
        "[data-kin]", "(all) => all.map(({ dataset }) => `${dataset.card} ${dataset.kin}`).sort()"
    )
    assert lit == ["8D parents", "8D parents", "AD needed"]
    expect(table.frame.locator("#finder")).to_contain_text("Twin: 7 (1 unseen)")


@pytest.mark.thorough
def test_undo_survives_a_reload_with_the_link_still_in_the_address(visit):
    table = visit("#game=forty-thieves&deal=1&moves=s")
    game = after("s")
    table.play(game, ["s", "s"])
    table.press("undo")
    table.reload()
    shows(table, after("s s"))
    table.press("undo", "undo")
    shows(table, after(""))
    table.press("redo", "redo", "redo")
    shows(table, game)


def test_a_russian_phone_plays_by_finger_and_switches_language(visit):
    table = visit("#deal=1", locale="ru-RU", **PHONE)
    expect(table.frame.locator("#game-name")).to_have_text("Сорок разбойников")
    for _ in range(2):
        table.page.touchscreen.tap(*table.grips(STOCK)[0])
    expect(table.frame.locator("#moves")).to_have_text("2 хода")
    start, end = table.grips(Spot("8", 3), Spot("4", 3))
    table.touch("touchStart", start)
    table.touch("touchMove", end)
    table.touch("touchEnd")
    game = after("s s 8-4 8-f")
    shows(table, game)

    table.touch("touchStart", table.grips(Spot("1", 3))[0])
    expect(table.frame.locator("#finder")).to_be_visible()
    table.touch("touchMove", table.grips(Spot("9", 3))[0])
    table.touch("touchCancel")
    expect(table.frame.locator("[data-dragged]")).to_have_count(0)

    table.press("menu")
    table.frame.get_by_role("button", name="English").tap()
    expect(table.frame.locator("#moves")).to_have_text("4 moves")
    expect(table.button("undo")).to_have_text("Undo")
    shows(table, game)
