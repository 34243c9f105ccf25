"""The solver's features, with the real worker."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from e2e.support import current_save, saved_game, says, state_is
from game import Game
from game.player.places import Spot
from game.solver.catalogue import BUDGET, Grade, daily_deal, winnable_deals
from game.solver.solve import solve
from tests.support import DEAD_ENDS
from tools.driver import link
from tools.samples import HARD_CASES, LOST_WINNABLE_GAMES

CLASSIC = winnable_deals("forty-thieves")
EASY = next(number for number, grade in CLASSIC.items() if grade is Grade.EASY)
# The solver needs far more than a moment for this one.
STUBBORN = "#game=forty-thieves&deal=1"
LOST = next(Game.from_record(game) for game in LOST_WINNABLE_GAMES if game.split()[1] == "1073")
# How many cards lie under the result card, and how many pixels of it have to be scrolled to.
COVERED_AND_CUT_OFF = """() => {
  for (const animation of document.getAnimations()) animation.finish();
  const result = document.getElementById("result");
  const box = result.getBoundingClientRect();
  const covered = [...document.querySelectorAll(".card")].filter((card) => {
    const { left, top, right, bottom } = card.getBoundingClientRect();
    return right > box.left && left < box.right && bottom > box.top && top < box.bottom;
  });
  const { scrollHeight, clientHeight, scrollWidth, clientWidth } = result;
  return [covered.length, scrollHeight - clientHeight + scrollWidth - clientWidth];
}"""


def choose_deals(table, kind):
    table.press("games")
    table.frame.locator(f"[name=deals][value={kind}]").check()
    table.press("close")


def test_new_games_are_winnable_and_labelled_unless_any_deal_is_wanted(table):
    table.go("#deal=1")
    choose_deals(table, "hard")
    table.press("new")
    assert CLASSIC[int(table.board.get_attribute("data-deal"))] is Grade.HARD
    expect(table.frame.locator("#deal-kind")).to_have_text("winnable, hard")
    choose_deals(table, "any")
    table.press("new")
    expect(table.frame.locator("#deal-kind")).to_be_empty()


def test_the_whole_line_goes_on_under_the_hand_and_watching_it_wins_nothing(table):
    day = date.today().replace(day=1) - timedelta(1)
    button = table.frame.locator(f'[data-action=day][value="{day}"]')
    table.by_hand()
    table.press("menu", "daily")
    table.frame.get_by_role("button", name="Previous month").click()
    button.click()
    expect(table.board).to_have_attribute("data-deal", str(daily_deal(day)))
    table.press("solve")
    says(table, "can still be won")
    table.press("whole-line")

    game = Game("forty-thieves", daily_deal(day))
    on_cpython = solve(game.position, BUDGET).line
    for move in on_cpython[:4]:
        expect(table.frame.locator("[data-advice=card]").first).to_be_visible()
        table.play(game, [move])
    assert saved_game(table).moves == list(on_cpython)
    table.frame.locator("#timeline").press("End")
    state_is(table, "won")
    assert not current_save(table).won


def test_a_hint_lights_a_card_then_draws_one_arrow_and_plays_it(table):
    game = Game.from_record(HARD_CASES[3])
    table.by_hand().go(link(game))
    table.page.keyboard.press("h")
    expect(table.frame.locator("[data-lit]")).to_have_attribute("data-card", "9C")
    expect(table.frame.locator(".arrow")).to_have_count(0)
    table.press("hint")
    says(table, "through the empty column")
    expect(table.frame.locator(".arrow")).to_have_count(1)
    expect(table.frame.locator("[data-card=TC][data-advice=card]")).to_be_visible()
    table.press("follow")
    says(table, "Now move")
    assert saved_game(table).cursor == game.cursor + 3


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (844, 390), (1024, 768), (1280, 720)])
def test_the_card_of_a_loss_is_whole_and_covers_no_card(table, size):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})
    table.go(link(LOST, "&lang=ru"))
    expect(table.frame.locator("#result")).to_contain_text("Выиграть было можно")
    expect(table.frame.locator("[data-stranded]")).to_have_attribute("data-card", "2C")
    assert table.frame.evaluate(COVERED_AND_CUT_OFF) == [0, 0]


def test_the_keyboard_reaches_a_second_chance_and_a_screen_reader_hears_of_it(table):
    table.go(link(LOST, f"&at={LOST.cursor - 1}"))
    table.page.keyboard.press("y")
    expect(table.button("second-chance")).to_be_focused()
    expect(table.frame.locator("#announcer")).to_contain_text("yours to win")
    table.button("second-chance").click()
    says(table, "You lost it at move 132")
    assert saved_game(table).cursor == 131


def test_a_lost_position_is_called_lost(table):
    game = Game.from_record(DEAD_ENDS[0])
    game.undo()
    table.go(link(game))
    table.press("solve")
    says(table, "No, there is no win")


def test_a_search_shows_progress_and_is_dropped_by_a_move_or_stopped(table):
    table.go(STUBBORN + "&moves=s")
    progress = table.frame.locator("#notice-progress")
    for interrupt in (lambda: table.tap(Spot("stock", -1)), lambda: table.press("close-message")):
        table.press("solve")
        expect(progress).not_to_have_attribute("value", "0")
        interrupt()
        expect(table.notice).to_be_hidden()
    table.press("hint")
    expect(table.button("follow")).to_be_visible()


@pytest.mark.thorough
def test_a_dead_worker_is_reported_and_the_next_question_starts_another(browsing, visit):
    browsing.expected = ("404",)
    table = visit("#deal=1&moves=s", service_workers="block")
    table.page.context.route("**/worker.js", lambda route: route.fulfill(status=404), times=1)
    table.press("hint")
    says(table, "The solver stopped unexpectedly")
    table.press("close-message", "hint")
    expect(table.button("follow")).to_be_visible()


@pytest.mark.thorough
def test_a_worker_without_its_runtime_is_reported_at_once(browsing, visit, site):
    browsing.expected = ("404", "wasm")
    table = visit("#deal=1&moves=s", service_workers="block")
    table.devtools.send("Network.clearBrowserCache")
    site.missing = (".wasm",)
    table.press("hint")
    says(table, "The solver stopped unexpectedly")  # it waits for less than the watchdog does
