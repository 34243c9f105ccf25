"""Words are large enough to read, cover nothing and move nothing, on every screen."""

import pytest
from playwright.sync_api import expect

from e2e.test_geometry import with_both_longest
from e2e.test_sizes import SETTLE, TOO_SMALL_OR_CUT
from game import Game
from game.engine.lines import Node
from game.engine.notation.writer import write_link

SCREENS = [
    (320, 568),
    (360, 640),
    (390, 844),
    (568, 320),
    (844, 390),
    (700, 520),
    (820, 1180),
    (1024, 768),
    (1280, 720),
    (2560, 1440),
]
LONGEST_NOTE = ("Шестёрка откроет даму. " * 50)[:996] + " end"

PLACES = """() => [...document.querySelectorAll(".card, [data-slot], button, input")]
  .filter((element) => element.offsetWidth && !element.closest("#bar"))
  .map((element) => Object.values(element.getBoundingClientRect().toJSON()).map(Math.round))"""
COVERED = """() => {
  const message = document.getElementById("notice").getBoundingClientRect();
  const faults = [];
  for (const element of document.querySelectorAll(".card, [data-slot], button, input, h1")) {
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    const across = Math.min(right, message.right) - Math.max(left, message.left);
    const down = Math.min(bottom, message.bottom) - Math.max(top, message.top);
    if (width && across > 0.5 && down > 0.5 && !element.closest("#notice")) {
      faults.push(`the message covers ${element.outerHTML.slice(0, 60)}`);
    }
  }
  for (const button of document.querySelectorAll("#notice > button")) {
    const { x, y, width, height } = button.getBoundingClientRect();
    const found = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!button.contains(found)) faults.push(`${button.ariaLabel} is out of reach`);
  }
  return faults;
}"""


def on_each_screen(table, *scripts, screens=SCREENS):
    found = {}
    for width, height in screens:
        table.page.set_viewport_size({"width": width, "height": height})
        table.frame.evaluate(SETTLE)
        found[width, height] = [item for script in scripts for item in table.frame.evaluate(script)]
    return found


def with_faults(found):
    return [f"{screen}: {fault}" for screen, faults in found.items() for fault in faults[:3]]


def open_the_worst_table(table, language):
    """Some of its cards are unknown, so that no verdict comes to replace the note."""
    position = with_both_longest("forty-thieves")
    start = Game.from_record(str(position._replace(waste=position.waste[:-3]))).start
    root = Node(position)
    root.annotate("", [LONGEST_NOTE])
    table.go("#" + write_link(start, root, annotated=True, lang=language))
    expect(table.notice).to_contain_text(LONGEST_NOTE)


@pytest.mark.parametrize(
    ("language", "print_"),
    [
        ("ru", "large"),
        pytest.param("en", "normal", marks=pytest.mark.thorough),
        pytest.param("ru", "normal", marks=pytest.mark.thorough),
        pytest.param("en", "large", marks=pytest.mark.thorough),
    ],
)
def test_the_longest_message_covers_and_moves_nothing(table, language, print_):
    table.set(print=print_)
    open_the_worst_table(table, language)
    faults = on_each_screen(table, COVERED, TOO_SMALL_OR_CUT)
    with_message = on_each_screen(table, PLACES)
    table.press("close-message")
    expect(table.notice).to_be_hidden()
    assert with_faults(faults) == []
    without = on_each_screen(table, PLACES)
    assert [screen for screen in SCREENS if with_message[screen] != without[screen]] == []


def test_a_long_message_opens_on_request_and_shuts_when_play_goes_on(table):
    table.page.set_viewport_size({"width": 360, "height": 640})
    open_the_worst_table(table, "en")
    words, more = table.frame.locator("#notice-text"), table.notice.locator(".more")
    folded = words.bounding_box()["height"]
    more.click()
    assert words.bounding_box()["height"] > 5 * folded
    table.page.mouse.click(2, 130)
    expect(more).to_have_attribute("aria-expanded", "false")
    assert words.bounding_box()["height"] == folded
