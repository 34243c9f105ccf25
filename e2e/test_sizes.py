"""No word is small, cut or broken, in any dialog or message, at 200% text or in Large print.

The screens are found by pressing every button, so a new dialog is checked without being listed.
"""

import json
from collections import deque

import pytest

from e2e.test_geometry import INSPECT
from game import Game
from game.engine.rules import GAMES
from game.page.scene import message_contents
from game.page.state import Button, Message
from tools.build.markup import FOLDERS
from tools.driver import link
from tools.samples import CARELESS, FINISH_AT, WIN, on_the_way

# The screen, the browser's font size, and the print.
VIEWS = [
    (360, 640, 32, "normal"),
    (360, 640, 16, "large"),
    (844, 390, 32, "normal"),
    (820, 1180, 16, "normal"),
]
SETTLE = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) animation.finish();
}"""
# In the open dialog, or else on the page. Drawings of cards are sized as cards are.
TOO_SMALL_OR_CUT = """() => {
  const scope = document.querySelector(":modal") ?? document.body;
  const least = Math.min(innerWidth, innerHeight) >= 600 ? 14 : 12;
  const faults = [];
  const inkOf = (node, from, to) => {
    const range = document.createRange();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((box) => box.width);
  };
  const isInside = (ink, room) => ink.left > room.left - 1 && ink.right < room.right + 1;
  for (const element of scope.querySelectorAll("*")) {
    if (element.closest("svg, .unseen, .face, .blank, .run, textarea, #tray")) continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest("[data-layout=words]:not([data-open]) > .choices")) continue;
    const box = element.getBoundingClientRect();
    const complain = (what) => faults.push(`${element.outerHTML.slice(0, 70)} ${what}`);
    const isTarget = element.matches("button, summary, select, label:has(input), [type=range]");
    if (isTarget && Math.min(box.width, box.height) < 43.5) complain("is a small target");
    const frame = (element.closest("dialog") ?? document.body).getBoundingClientRect();
    if (element.matches("input, select, button") && !isInside(box, frame)) complain("sticks out");
    const holder = element.closest("button, label, #finder, #deal-line, .words, #cards-home");
    // A table may scroll sideways in a box of its own.
    const tableBox = element.closest(":not(.body) > table")?.parentElement;
    if (tableBox && getComputedStyle(tableBox).overflowX === "auto") continue;
    const room = holder?.getBoundingClientRect() ?? frame;
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      if (node.length > 2000) continue; // a licence, whose addresses may break anywhere
      if (parseFloat(getComputedStyle(element).fontSize) < least) complain("is set too small");
      const canHyphenate = getComputedStyle(element).hyphens === "auto";
      for (const { 0: word, index } of node.data.matchAll(/[\\p{L}\\d]{1,20}/gu)) {
        const [first, ...rest] = inkOf(node, index, index + word.length);
        if (!first) continue;
        const isBroken = rest.some((part) => part.top > first.top + first.height / 2);
        if (isBroken && !canHyphenate) complain(`breaks ${word}`);
        if (!isInside(first, room) || !isInside(first, frame)) complain(`cuts ${word}`);
        const middle = first.top + first.height / 2;
        const spills = holder && (middle < room.top || middle > room.bottom);
        if (spills && !element.closest(".message[data-cut]")) complain(`spills ${word}`);
      }
    }
  }
  return faults;
}"""
IN_REACH = """[...(document.querySelector(":modal") ?? document.body)
  .querySelectorAll("[data-action]:enabled")].filter((button) => button.checkVisibility())"""
UNFOLD = "for (const fold of document.querySelectorAll(':modal details')) fold.open = true"
ACTIONS = f"() => {{ {UNFOLD}; return {IN_REACH}.map((button) => button.dataset.action) }}"
PRESS = f"""(action) => {{
  {UNFOLD};
  const button = {IN_REACH}.find((each) => each.dataset.action === action);
  button?.click();
  return Boolean(button);
}}"""
IS_IDLE = """() => ![...document.querySelectorAll("progress[id$=-progress]")]
  .some((bar) => bar.checkVisibility())"""
# What tells one screen from another: its dialog, or else its panels and its message's buttons.
SCREEN = """() => document.querySelector(":modal")?.id ?? [
  document.getElementById("board").dataset.state,
  ...[...document.body.children, document.getElementById("notice")]
    .filter((part) => part.checkVisibility()).map((part) => part.id),
  ...[...document.querySelectorAll("#notice-buttons button")].map((it) => it.dataset.action),
].join()"""


def faults_in_each_view(driver, *scripts, views=VIEWS):
    def set_view(width, height, font_size, print_):
        driver.page.set_viewport_size({"width": width, "height": height})
        driver.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font_size}})
        driver.frame.evaluate("(print) => document.documentElement.dataset.print = print", print_)

    faults = []
    for view in views:
        set_view(*view)
        driver.frame.evaluate(SETTLE)
        for script in (TOO_SMALL_OR_CUT, *scripts):
            faults += [f"{view}: {fault}" for fault in driver.frame.evaluate(script)[:3]]
    set_view(*VIEWS[-1])
    return faults


def explore(table, starts):
    """Press each button once, by the shortest way to it, and yield that way while it shows."""
    ways, known = deque((start,) for start in starts), {"close", "close-message"}
    while ways:
        start, *actions = way = ways.popleft()
        table.frame.evaluate(PRESS, "close")
        table.go(start)
        for action in actions:
            table.frame.wait_for_function(IS_IDLE, timeout=120_000)
            table.frame.evaluate(PRESS, action)
        table.frame.wait_for_function(IS_IDLE, timeout=120_000)
        fresh = [each for each in dict.fromkeys(table.frame.evaluate(ACTIONS)) if each not in known]
        known.update(fresh)
        ways += [(*way, action) for action in fresh]
        yield actions


@pytest.mark.thorough
@pytest.mark.parametrize("language", FOLDERS)
def test_every_dialog_and_message(table, language):
    games = on_the_way(96), Game.from_record(CARELESS), Game.from_record(WIN)
    table.go(f"#deal=1&lang={language}")
    table.page.keyboard.press("s")  # so that the lists have a game of the player's own
    faults = {}
    for actions in explore(table, [link(game, f"&lang={language}") for game in games]):
        if (screen := table.frame.evaluate(SCREEN)) not in faults:
            faults[screen] = [f"{actions} {fault}" for fault in faults_in_each_view(table)]
    table.frame.evaluate(PRESS, "close")
    dialogs = {each.get_attribute("id"): each for each in table.frame.locator("dialog").all()}
    assert len(dialogs.keys() & faults.keys()) > len(dialogs) / 2
    for id in dialogs.keys() - faults.keys():  # no button leads there, so it is opened as it is
        dialogs[id].evaluate("(dialog) => dialog.showModal()")
        faults[id] = [f"#{id} {fault}" for fault in faults_in_each_view(table)]
        dialogs[id].evaluate("(dialog) => dialog.close()")
    assert [fault for found in faults.values() for fault in found] == []


@pytest.mark.parametrize("buttons", [1, pytest.param(3, marks=pytest.mark.thorough)])
def test_a_message_beside_wide_buttons_and_auto_finish(table, buttons):
    table.go(link(on_the_way(FINISH_AT), "&lang=ru"))
    assert table.button("finish").is_visible()
    wide = Button("Вернуться к присланной позиции", "undo")
    said = Message("Переложенная последовательность освобождает столбец. " * 3, (wide,) * buttons)
    table.frame.evaluate(
        "(contents) => fortyThievesBoot.fill(contents)", json.dumps(message_contents(said))
    )
    assert faults_in_each_view(table, views=[*VIEWS[:2], (390, 844, 16, "normal")]) == []


def test_the_finder_and_the_deals_grade(table):
    table.go("#deal=218&lang=ru")
    table.frame.evaluate(PRESS, "close-message")
    table.page.keyboard.press("Digit2")
    assert table.frame.locator("#finder").is_visible()
    assert table.frame.locator("#deal-kind").inner_text()
    hides_the_timeline = """() => {
      const [one, other] = ["finder", "track"].map((id) => document.getElementById(id))
        .map((part) => part.getBoundingClientRect());
      return one.top < other.bottom - 1 && other.top < one.bottom - 1 ? ["it hides the clock"] : [];
    }"""
    assert faults_in_each_view(table, hides_the_timeline, INSPECT) == []


@pytest.mark.thorough
@pytest.mark.parametrize("folder", FOLDERS.values())
def test_the_pages_of_rules_fit_a_phone_at_200_percent(glimpse, site, folder):
    driver = glimpse(viewport={"width": 360, "height": 640})
    driver.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for name in GAMES:
        driver.page.goto(f"{site.url}{folder}rules/{name}/")
        assert driver.page.evaluate("() => document.documentElement.scrollWidth") <= 360, name
