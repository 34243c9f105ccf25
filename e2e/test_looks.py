"""The table's character: backs, sounds, colours and the wheel of a win."""

import pytest

from game import Game
from game.player.places import Spot
from tools.driver import link
from tools.samples import WIN, WINNING_MOVES, on_the_way

BACK = "() => getComputedStyle(document.querySelector('[data-pile=stock]')).background"
COUNT_SOUNDS = """() => {
  window.sounds = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) { sounds++; start.call(this, when) };
}"""
IS_WARM = """(suit) => {
  const { color } = getComputedStyle(document.querySelector(`.card[data-card$=${suit}]`));
  const [red, green, blue] = color.match(/\\d+/g).map(Number);
  return red > green + blue;
}"""
# Counts the cards' animations by name, as they start.
WATCH_MOMENTS = """() => {
  window.moments = {};
  const count = ({ animationName }) => moments[animationName] = (moments[animationName] ?? 0) + 1;
  document.getElementById("table").onanimationstart = count;
}"""
# The lowest ratio of a card's ink to its paper, by WCAG's formula. axe-core cannot see an index.
WORST_CONTRAST = """() => {
  const linear = (byte) => byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
  const light = (colour) => {
    const [red, green, blue] = colour.match(/\\d+/g).map(Number).map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const styles = [...document.querySelectorAll("[data-card]")].map((it) => getComputedStyle(it));
  return Math.min(...styles.map((style) => light(style.backgroundColor) / light(style.color)));
}"""
UNDER_THE_PANEL = """() => {
  for (const animation of document.getAnimations()) animation.currentTime = 3000;
  const panel = document.getElementById("result").getBoundingClientRect();
  return [...document.querySelectorAll(".card")].filter((card) => {
    const { left, top, right, bottom } = card.getBoundingClientRect();
    return right > panel.left && left < panel.right && bottom > panel.top && top < panel.bottom;
  }).length;
}"""


def test_there_are_three_backs(table):
    backs = set()
    for back in ("night", "lattice", "thieves"):
        table.set(back=back)
        backs.add(table.frame.evaluate(BACK))
    assert len(backs) == 3


def test_cards_are_silent_until_sound_is_chosen(table):
    table.go("#deal=1")
    table.frame.evaluate(COUNT_SOUNDS)
    table.tap(Spot("stock", -1))
    assert table.frame.evaluate("() => sounds") == 0
    table.set(sound="on")
    table.tap(Spot("stock", -1))
    assert table.frame.evaluate("() => sounds") == 1


def test_four_colours_keep_red_apart_from_black_where_the_rules_ask(table):
    table.set(colours="four")
    table.go("#game=maria&deal=1")
    assert [suit for suit in "CSHD" if table.frame.evaluate(IS_WARM, suit)] == ["H", "D"]


@pytest.mark.parametrize(("width", "height"), [(360, 640), (390, 844), (844, 390)])
def test_the_panel_of_a_win_leaves_the_wheel_in_sight(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    table.go(link(Game.from_record(WIN)))
    assert table.frame.evaluate(UNDER_THE_PANEL) == 0


@pytest.mark.parametrize("theme", ["felt", "dark"])
def test_every_ink_stands_out_from_its_paper(table, theme):
    table.set(theme=theme, colours="four")
    for name in ("forty-thieves", "maria"):
        table.go(link(Game.from_record(f"{name} 1" + " s" * 30)))
        assert table.frame.evaluate(WORST_CONTRAST) >= 4.5


def test_a_deal_has_its_moment_even_if_an_ace_goes_home_at_once(table):
    table.frame.evaluate(WATCH_MOMENTS)
    table.go("#deal=5")
    table.frame.wait_for_function("() => moments.deal >= 40")
    assert table.piles()["f7"] == ["AD"]


def test_a_completed_suit_has_its_moment(table):
    positions = Game.from_record(WIN).positions
    done = next(n for n, each in enumerate(positions) if 13 in map(len, each.foundations))
    table.set(autoplay="off")
    table.go(link(game := on_the_way(done - 1)))
    table.frame.evaluate(WATCH_MOMENTS)
    table.play(game, [WINNING_MOVES[done - 1]])
    table.frame.wait_for_function("() => moments.complete === 1")


def test_a_forced_dark_mode_leaves_the_cards_alone(glimpse):
    table = glimpse(link(on_the_way(0)), color_scheme="dark")
    card = table.frame.locator("[data-card^='7']").first
    before = card.screenshot()
    table.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert card.screenshot() == before
