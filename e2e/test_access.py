"""Keyboards, screen readers, and what axe-core looks for."""

import pytest
from playwright.sync_api import expect

from e2e.support import saved_game, shows, state_is
from game import Game
from game.player.places import Spot
from tools.build.site import ROOT
from tools.driver import link
from tools.samples import FINISH_AT, WIN, WINNING_MOVES, on_the_way

DIALOGS = [
    "games",
    "menu",
    "menu daily",
    "menu statistics",
    "menu history",
    "menu train train-progress",
    "menu statistics reset",
    "menu settings",
    "menu backup",
    "menu guide",
    "menu about",
    "share",
    "share embed",
]


def type_keys(table, keys):
    for key in keys:
        table.page.keyboard.press(key)


def hears(table, text):
    expect(table.frame.locator("#announcer")).to_contain_text(text)


def axe_findings(table):
    if table.frame.evaluate("() => !window.axe"):
        table.frame.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    return table.frame.evaluate(
        """async () => {
          for (const animation of document.getAnimations()) animation.finish();
          const scope = document.querySelector(":modal") ?? document;
          const options = { iframes: false, resultTypes: ["violations"] };
          const { violations } = await axe.run(scope, options);
          return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        }"""
    )


def test_a_win_by_keyboard_alone(table):
    table.set(autoplay="off")
    table.go(link(on_the_way(FINISH_AT - 60)))
    for move in WINNING_MOVES[FINISH_AT - 60 : FINISH_AT]:
        type_keys(table, move.replace("10", "0").split("-"))
    hears(table, "Auto-finish is ready")
    type_keys(table, "a")
    state_is(table, "won")
    hears(table, "You won!")
    expect(table.button("again")).to_be_focused()
    assert saved_game(table).record.startswith(on_the_way(FINISH_AT).record)


def test_arrows_and_enter_play_and_the_focus_survives_the_redraw(table):
    table.go("#deal=1")
    table.frame.locator("[data-slot=stock]").focus()
    focused = table.frame.locator(":focus-visible")
    type_keys(table, ["Enter"])
    hears(table, "Turned: three of spades")
    type_keys(table, ["ArrowLeft"] * 4)
    expect(focused).to_have_attribute("aria-label", "ten of hearts, Column 8")
    type_keys(table, ["ArrowUp"])
    expect(focused).to_have_attribute("aria-label", "ace of diamonds, Column 8")
    type_keys(table, ["Enter"])
    hears(table, "That card is covered")
    type_keys(table, ["r"])
    hears(table, "Column 8, 4 cards: ten of hearts, ace of diamonds, jack of spades, king of clubs")
    type_keys(table, ["ArrowDown", "Enter", *["ArrowLeft"] * 4, "Enter"])
    hears(table, "ten of hearts to column 4. ace of diamonds to a foundation")
    expect(focused).to_have_attribute("aria-label", "ten of hearts, Column 4")
    type_keys(table, ["Control+z"])
    expect(focused).to_have_attribute("aria-label", "jack of hearts, Column 4")
    type_keys(table, ["Control+Shift+Z"])
    shows(table, Game.from_record("forty-thieves 1 s 8-4 8-f"))


def test_the_focus_leaves_a_button_that_a_key_has_disabled(table):
    table.go("#deal=1&moves=s.s")
    type_keys(table, "zz")
    table.button("redo").focus()
    type_keys(table, "yy")
    expect(table.frame.locator("#table :focus-visible")).to_have_count(1)


def test_columns_are_numbered_while_keys_are_in_use(table):
    number = (
        "() => getComputedStyle(document.querySelector('[data-slot=\"7\"]'), ':before').content"
    )
    table.go("#deal=1")
    table.tap(Spot("stock", -1))
    assert table.frame.evaluate(number) == "none"
    type_keys(table, "s")
    assert table.frame.evaluate(number) == '"7"'


def test_the_line_of_a_focused_card_covers_no_message(table):
    table.page.set_viewport_size({"width": 900, "height": 520})
    table.go("#deal=1")
    type_keys(table, "8")
    expect(table.frame.locator("#finder")).to_be_visible()
    type_keys(table, ["ArrowUp", "Escape", "Enter"])
    expect(table.notice).to_be_visible()
    expect(table.frame.locator("#finder")).to_be_hidden()


def test_keys_work_in_the_russian_layout(table):
    table.go("#deal=1")
    for key, code in [("ы", "KeyS"), ("ы", "KeyS"), ("я", "KeyZ"), ("?", "Digit7")]:
        for kind in ("keyDown", "keyUp"):
            table.devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})
    expect(table.frame.locator("#keys")).to_be_visible()
    type_keys(table, "s")
    shows(table, Game.from_record("forty-thieves 1 s"))


def test_a_screen_readers_clicks_move_a_card(table):
    table.go("#deal=1&lang=ru")
    for name in ("десятка червей, Столбец 8", "Столбец 4, 4 карты"):
        table.frame.get_by_role("button", name=name).dispatch_event("click")
    shows(table, Game.from_record("forty-thieves 1 8-4 8-f"))


def test_a_face_down_card_gives_nothing_away(table):
    table.go("#game=emperor&deal=1")
    kept = table.frame.eval_on_selector_all(
        ".card:not([data-card])",
        "(all) => [all.length, ...new Set(all.flatMap((card) => card.getAttributeNames()))]",
    )
    assert set(kept) - {"data-moved", "data-covered"} == {
        94,
        "class",
        "data-pile",
        "data-index",
        "style",
    }


@pytest.mark.thorough
@pytest.mark.parametrize("theme", ["felt", "dark"])
def test_axe_finds_nothing(table, theme):
    table.set(theme=theme)
    if theme == "dark":
        table.page.set_viewport_size({"width": 360, "height": 640})
    table.go(link(Game.from_record(WIN), "&lang=ru" * (theme == "dark")))
    found = {"won": axe_findings(table)}
    table.go(link(on_the_way(120), "&lang=ru" * (theme == "dark")))
    found["table"] = axe_findings(table)
    type_keys(table, "?")  # a touch screen's menu leaves the keys out
    found["keys"] = axe_findings(table)
    type_keys(table, ["Escape"])
    for path in DIALOGS if theme == "felt" else ["games", "menu settings"]:
        table.press(*path.split())
        found[path] = axe_findings(table)
        type_keys(table, ["Escape"])
    table.press("menu", "review")
    table.frame.locator("#review-moments button").first.click()
    found["review"] = axe_findings(table)
    table.press("review-leave")
    assert {place: faults for place, faults in found.items() if faults} == {}
    shows(table, on_the_way(120))


def test_forced_colours_keep_the_suits_and_the_marks(table):
    table.go("#deal=1")
    table.page.emulate_media(forced_colors="active")
    type_keys(table, "8")
    expect(table.frame.locator("[data-choice=held]")).to_have_css("color", "rgb(189, 18, 40)")
    expect(table.frame.locator("[data-choice=place]")).to_have_css("outline-style", "dashed")


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_is_respected(table, motion, glides):
    table.page.emulate_media(reduced_motion=motion)
    table.go("#deal=1&moves=s")
    count = """() => {
      for (const animation of document.getAnimations()) animation.finish();
      document.querySelector("[data-action=undo]").click();
      return document.getAnimations().length;
    }"""
    assert bool(table.frame.evaluate(count)) == glides


def test_the_focus_leaves_a_message_that_has_gone(table):
    table.go("#deal=1&moves=s")
    table.press("restart")
    table.button("bring-back").focus()
    type_keys(table, ["Shift+Tab", "Tab", "Enter"])
    expect(table.frame.locator("#table :focus-visible")).to_have_count(1)
