"""The solver's features, with the real worker."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from e2e.support import current_save, saved_game, says, state_is
from game import Game
from game.player.places import Spot, source_spot
from game.solver.catalogue import BUDGET, Grade, daily_deal, winnable_deals
from game.solver.coach.hint import hint
from game.solver.solve import solve
from tests.support import DEAD_ENDS
from tools.driver import link
from tools.samples import HARD_CASES, on_the_way

CLASSIC = winnable_deals("forty-thieves")
EASY = next(number for number, grade in CLASSIC.items() if grade is Grade.EASY)
# The solver needs far more than a moment for this one.
STUBBORN = "#game=forty-thieves&deal=1"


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
    table.set(autoplay="off")
    table.press("menu", "daily")
    table.frame.get_by_role("button", name="Previous month").click()
    button.click()
    expect(table.board).to_have_attribute("data-deal", str(daily_deal(day)))
    table.press("solve")
    says(table, "looks at the hidden cards")
    says(table, "a strong player's chance is")
    table.press("whole-line")

    game = Game("forty-thieves", daily_deal(day))
    on_cpython = solve(game.position, BUDGET).line
    for move in on_cpython[:4]:
        marked = table.at(source_spot(game.position, move))
        expect(marked).to_have_attribute("data-advice", "card")
        table.play(game, [move])
    assert saved_game(table).moves == list(on_cpython)
    table.frame.locator("#timeline").press("End")
    state_is(table, "won")
    assert not current_save(table).won


def test_the_hint_button_says_what_it_costs(table):
    table.go("#deal=1")
    expect(table.frame.locator("#hint-cost")).to_be_visible()
    table.press("hint")
    expect(table.button("follow")).to_be_visible()
    expect(table.frame.locator("#hint-cost")).to_be_hidden()
    assert current_save(table).assisted


def test_a_hint_draws_its_plan_and_plays_it(table):
    game = Game.from_record(HARD_CASES[3])
    table.set(autoplay="off")
    table.go(link(game))
    table.press("hint")
    says(table, "through the empty column")
    expect(table.frame.locator(".arrow").first).to_be_attached()
    expect(table.frame.locator("[data-card=TC][data-advice=card]")).to_be_visible()
    table.press("follow")
    for move in hint(game.position).moves[:-1]:
        game.play(move)
    expect(table.frame.locator(".arrow, [data-advice]")).to_have_count(0)
    assert saved_game(table).record == game.record
    table.press("hint")
    says(table, "urn a card")


def test_the_next_move_of_a_win_is_offered(table):
    table.go(link(on_the_way(170)))
    table.press("solve", "next-move")
    says(table, "On the way to a win")
    table.press("follow")
    assert saved_game(table).cursor > 170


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
