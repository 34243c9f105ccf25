"""Every card can be read on every screen, with the longest column and the longest waste."""

from itertools import pairwise

import pytest

from game import Game
from game.engine.rules import GAMES
from game.player.places import picture
from tools.driver import link, piles_of
from tools.samples import WIN, WINNING_MOVES, on_the_way

SIZES = [(360, 640), (390, 844), (768, 1024), (1280, 720), (1920, 1080)]
# Games of one shape are laid out alike.
BY_WIDTH = {rules.columns: name for name, rules in reversed(GAMES.items())}
BY_SHAPE = {
    (len(start.columns), len(start.columns[0]), start.face_down[0]): name
    for name in reversed(GAMES)
    for start in [Game(name, 1).position]
}
SCREENS = [*SIZES, *[size[::-1] for size in SIZES], (640, 480)]

# The complaints about a table. A corner is seen if the card itself is on top along its edges.
INSPECT = """() => {
  for (const animation of document.getAnimations()) animation.finish();
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  const excess = Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight);
  if (excess > 1) faults.push("the page scrolls");  // under zoom they are rounded differently
  const board = document.getElementById("board").getBoundingClientRect();
  const within = (box, room) => box.left >= room.left - 0.5 && box.right <= room.right + 0.5
    && box.top >= room.top - 0.5 && box.bottom <= room.bottom + 0.5;
  for (const button of document.querySelectorAll("#tools button, #more button")) {
    const room = document.body.getBoundingClientRect();  // the window, not rounded
    if (!within(button.getBoundingClientRect(), room)) faults.push(button.dataset.action);
    const { x, y, width, height } = button.getBoundingClientRect();
    const owner = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button");
    if (width && owner && owner !== button) faults.push(`${button.dataset.action} is covered`);
  }
  for (const card of document.querySelectorAll(".card")) {
    const { pile, index, card: face } = card.dataset;
    const box = card.getBoundingClientRect();
    const complain = (what) => faults.push(`${pile}[${index}] ${what}`);
    if (!within(box, board)) complain("leaves the table");
    const covered = pile[0] === "f" && card.nextElementSibling.dataset.pile === pile;
    if (!face || covered) continue;
    const sign = getComputedStyle(card, "::before");
    if (parseFloat(sign.fontSize) < 12) complain("is set too small");
    const suitEnds = parseFloat(sign.backgroundPositionY) + parseFloat(sign.backgroundSize);
    if (suitEnds > parseFloat(sign.height) + 5) complain("has its suit cut");
    const isEdgewise = pile === "waste" && "buried" in card.dataset;
    const [width, height] = isEdgewise ? [13, 24] : [box.width, 12];
    const left = box.left + parseFloat(sign.marginLeft);
    // A probe is a whole pixel, rounded, so it keeps a pixel and a half from the next row.
    const ends = [[1, 8], [width - 1, 8], [8, 1], [8, height - 1.6], [width - 2, height - 2]];
    const isOnTop = ([x, y]) => document.elementFromPoint(left + x, box.top + y) === card;
    if (!ends.every(isOnTop)) complain("has its corner covered");
  }
  const waste = [...document.querySelectorAll("[data-pile=waste]")]
    .sort((one, other) => one.dataset.index - other.dataset.index)
    .map((card) => card.getBoundingClientRect());
  const across = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
  waste.slice(1).forEach((card, index) => {
    const under = waste[index];
    const touches = under.bottom >= card.top && across(card, under) > 0;
    if (!touches) faults.push(`the waste breaks after ${index}`);
    if (across(under, waste.at(-1)) > 9) faults.push(`waste[${index}] stands over the top card`);
  });
  return faults;
}"""
RANKS = """() => [...document.querySelectorAll(".card[data-card]:not([data-covered])")]
  .map((card) => parseFloat(getComputedStyle(card, "::before").fontSize))"""
UPRIGHT = {"width": 390, "height": 844}


def with_longest_waste(name):
    game = Game(name, 1)
    for _ in game.position.stock:
        game.play("s")
    return game


def with_both_longest(name):
    """Twelve cards on a dealt king are the most that a column can take; the rest is waste."""
    position = with_longest_waste(name).position
    *others, last = position.columns
    columns = (*others, last + position.waste[:12])
    return position._replace(columns=columns, waste=position.waste[12:])


def faults_by_screen(driver):
    found = {}
    for width, height in SCREENS:
        driver.page.set_viewport_size({"width": width, "height": height})
        if faults := driver.frame.evaluate(INSPECT):
            found[f"{width}×{height}"] = faults[:2]
    return found


def thorough_unless_extreme(name, *more):
    """The classic, the widest and the narrowest are in every run."""
    is_extreme = name in ("forty-thieves", "lucas", "forty-and-eight")
    return pytest.param(name, *more, marks=() if is_extreme else pytest.mark.thorough)


@pytest.mark.parametrize("name", [thorough_unless_extreme(name) for name in BY_WIDTH.values()])
def test_the_longest_waste(table, name):
    table.go(link(with_longest_waste(name)))
    assert faults_by_screen(table) == {}


@pytest.mark.parametrize(
    ("name", "hand", "more"),
    [
        *[thorough_unless_extreme(name, "right", "") for name in BY_SHAPE.values()],
        ("forty-thieves", "left", "&lang=ru"),
        pytest.param("lucas", "left", "", marks=pytest.mark.thorough),
        ("busy-aces", "right", "&embed=1"),
    ],
)
def test_the_longest_column_over_a_long_waste(glimpse, name, hand, more):
    position = with_both_longest(name)
    address = f"#game={name}&deal=1&table={picture(position)}{more}"
    driver = glimpse(address, stored={"setting:hand": hand})
    assert driver.piles() == piles_of(position)
    assert faults_by_screen(driver) == {}


@pytest.mark.thorough
@pytest.mark.parametrize("turns", [3, 16, 33])
def test_a_waste_as_it_grows(table, turns):
    table.go(link(Game.from_record("forty-thieves 1" + " s" * turns)))
    assert faults_by_screen(table) == {}


@pytest.mark.parametrize(
    ("print_", "least"), [pytest.param("normal", 22, marks=pytest.mark.thorough), ("large", 27)]
)
def test_ranks_use_the_room_of_an_upright_phone(glimpse, print_, least):
    driver = glimpse(stored={"setting:print": print_}, viewport=UPRIGHT)
    address = driver.page.url
    turned = [Game.from_record(f"{name} 1" + " s" * 20) for name in BY_WIDTH.values()]
    for game in [on_the_way(59), on_the_way(168), *turned]:
        assert len(game.position.waste) == 20
        driver.page.goto("about:blank")
        driver.page.goto(address + link(game))
        assert min(driver.frame.evaluate(RANKS)) >= least, game.position.rules.id
        assert driver.frame.evaluate(INSPECT) == []


@pytest.mark.thorough
@pytest.mark.parametrize(("width", "height", "most"), [(390, 844, 0), (360, 640, 4)])
def test_ranks_seldom_change_size_in_a_whole_game(table, width, height, most):
    table.page.set_viewport_size({"width": width, "height": height})
    table.go(link(Game.from_record(WIN), "&at=0"))
    sizes = []
    for _ in WINNING_MOVES[:-1]:
        table.page.keyboard.press("y")
        sizes.append(min(table.frame.evaluate(RANKS)))
    assert table.piles() == piles_of(on_the_way(len(sizes)).position)
    assert sum(one != other for one, other in pairwise(sizes)) <= most


def test_the_waste_stays_one_path_as_cards_come_and_go(table):
    table.page.set_viewport_size(UPRIGHT)
    table.go(link(Game.from_record("forty-thieves 1" + " s" * 23)))
    for key in "sssszzzzzz":
        table.page.keyboard.press(key)
        assert table.frame.evaluate(INSPECT) == []


def test_the_waste_explains_itself_only_until_a_card_is_turned(table):
    words = table.frame.locator("#tray b")
    table.go(link(on_the_way(0)))
    assert words.is_visible()
    table.go(link(game := on_the_way(len(WINNING_MOVES) - 2)))
    assert not game.position.waste
    assert not words.is_visible()


def test_the_card_last_moved_does_not_lie_on_top_in_the_next_game(table):
    table.set(autoplay="off")
    table.go(link(game := on_the_way(0)))
    table.play(game, WINNING_MOVES[:1])
    table.go("#game=lucas&deal=1")
    assert table.frame.evaluate(INSPECT) == []


def test_purists_see_the_top_of_the_waste_alone(table):
    table.go(link(with_longest_waste("forty-thieves")))
    table.set(waste="top")
    assert table.frame.locator(".card[data-pile=waste]:visible").count() == 1
