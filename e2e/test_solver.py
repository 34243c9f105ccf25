"""The solver's features, with the real worker."""

from datetime import date, timedelta

from playwright.sync_api import expect

from e2e.support import current_save, saved_game, says, shows, state_is
from game import Game
from game.player.places import Spot
from game.solver.catalogue import BUDGET, Grade, daily_deal, winnable_deals
from game.solver.coach.hint import hint
from game.solver.solve import solve
from tests.support import DEAD_ENDS, SLIP, SLIP_AT
from tools.driver import link
from tools.samples import on_the_way

CLASSIC = winnable_deals("forty-thieves")
EASY = next(number for number, grade in CLASSIC.items() if grade is Grade.EASY)
# The solver needs far more than a moment for this one.
STUBBORN = "#game=forty-thieves&deal=1"


def test_new_games_are_winnable_and_labelled_unless_any_deal_is_wanted(table):
    table.go("#deal=1")
    table.set(deals="hard")
    table.press("new")
    assert CLASSIC[int(table.board.get_attribute("data-deal"))] is Grade.HARD
    expect(table.frame.locator("#deal-kind")).to_have_text("winnable, hard")
    table.set(deals="any")
    table.press("new")
    expect(table.frame.locator("#deal-kind")).to_be_empty()


def test_an_earlier_deal_of_the_day_is_won_by_the_whole_line_and_marked(table):
    day = date.today().replace(day=1) - timedelta(1)
    button = table.frame.locator(f'[data-action=day][value="{day}"]')

    def open_last_month():
        table.press("menu", "daily")
        table.frame.get_by_role("button", name="Previous month").click()

    table.set(autoplay="off")
    open_last_month()
    button.click()
    expect(table.board).to_have_attribute("data-deal", str(daily_deal(day)))
    table.press("solve")
    says(table, "looks at the hidden cards")
    table.press("agree")
    says(table, "Yes")
    table.press("whole-line")
    table.frame.locator("#timeline").press("End")
    state_is(table, "won")
    expect(table.frame.locator("#victory")).to_contain_text("with help")
    on_cpython = solve(Game("forty-thieves", daily_deal(day)).position, BUDGET)
    assert saved_game(table).moves == list(on_cpython.line)
    open_last_month()
    expect(button).to_have_attribute("data-solved", "")


def test_a_hint_warns_first_and_shows_the_fair_players_move(table):
    table.set(autoplay="off")
    table.go("#deal=1")
    table.press("hint")
    says(table, "marks this game as assisted")
    assert not current_save(table).assisted
    table.press("agree")
    game = Game("forty-thieves", 1)
    for _ in range(3):
        expect(table.frame.locator("[data-advice=card]")).to_be_visible()
        table.press("follow")
        game.play(hint(game.position).moves[0])
        shows(table, game)
        table.press("hint")
    assert current_save(table).assisted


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
    for interrupt in (lambda: table.tap(Spot("stock", -1)), lambda: table.press("stop")):
        table.press("solve")
        expect(progress).not_to_have_attribute("value", "0")
        interrupt()
        expect(table.notice).to_be_hidden()
    table.press("hint")
    expect(table.button("follow")).to_be_visible()


def test_the_post_mortem_finds_the_move_that_lost(table):
    game = Game.from_record(SLIP)
    table.go(link(game))
    table.press("menu", "review")
    says(table, f"Move {SLIP_AT} lost the game.")
    game.seek(SLIP_AT - 1)
    shows(table, game)
    colours = "(bar) => ['--winnable', '--lost'].map((name) => bar.style.getPropertyValue(name))"
    edge = f"{(SLIP_AT - 0.5) / len(game.moves):.2%}"
    assert table.frame.locator("#timeline[data-review]").evaluate(colours) == [edge, edge]
    expect(table.frame.locator("[data-advice=played], [data-advice=card]").first).to_be_visible()
    table.press("play-on")
    expect(table.frame.locator("#timeline[data-review], [data-advice]")).to_have_count(0)
    table.press("solve")
    says(table, "Yes")


def test_a_dead_worker_is_reported_and_the_next_question_starts_another(browsing, visit):
    browsing.expected = ("404",)
    table = visit("#deal=1&moves=s", service_workers="block")
    table.page.context.route("**/worker.js", lambda route: route.fulfill(status=404), times=1)
    table.press("hint")
    says(table, "The solver stopped unexpectedly")
    table.press("dismiss", "hint")
    expect(table.button("follow")).to_be_visible()
