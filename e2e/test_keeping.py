"""Nothing is lost: to a killed tab, another tab, damage, a full disk or our own errors."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from e2e.support import current_save, saved_game, says, shows, stored
from game import Game
from game.player.places import Spot
from tools.driver import Driver

STOCK = Spot("stock", -1)


def turned(times):
    return Game.from_record("forty-thieves 1" + " s" * times)


def test_two_tabs_follow_each_other_and_a_killed_one_loses_nothing(visit, site):
    one = visit("#deal=1")
    one.tap(STOCK)
    two = Driver(one.page.context.new_page()).open(site.url)
    two.tap(STOCK)
    expect(one.frame.locator("#moves")).to_have_text("2 moves")
    two.go("#deal=2")
    two.tap(STOCK)
    current = "(id) => localStorage['forty-thieves:current'] === id"
    one.frame.wait_for_function(current, arg=stored(two)["current"])
    one.tap(STOCK)
    assert saved_game(two).record == "forty-thieves 2 s"
    two.page.close()
    one.tap(STOCK)
    with one.page.expect_event("crash"), suppress(Error):
        one.page.goto("chrome://crash")
    shows(Driver(one.page.context.new_page()).open(site.url), turned(4))


def test_a_damaged_game_is_set_aside_and_the_player_told(visit):
    broken = '{"version":1,"game":"forty-th'
    table = visit(stored={"game:a": broken, "current": "a", "setting:theme": "dark"})
    says(table, "damaged and is set aside")
    assert broken in [text for key, text in stored(table).items() if key.startswith("damaged:")]
    expect(table.frame.locator("html")).to_have_attribute("data-theme", "dark")


def test_with_storage_full_play_goes_on_and_says_so(table):
    table.go("#deal=1")
    table.frame.evaluate(
        """() => {
          let filler = "";
          for (let size = 2 ** 23; size >= 1; size /= 2) {
            try {
              localStorage.filler = filler + "x".repeat(size);
              filler = localStorage.filler;
            } catch {}
          }
        }"""
    )
    table.tap(STOCK)
    says(table, "not being saved")
    shows(table, turned(1))
    table.frame.evaluate("() => delete localStorage.filler")
    table.tap(STOCK)
    expect(table.notice).to_be_hidden()
    assert saved_game(table).record == turned(2).record


def test_an_unexpected_error_leaves_the_game_saved_and_the_player_told(browsing, visit):
    browsing.expected = ("Traceback",)
    table = visit("#deal=1")
    table.frame.evaluate(
        """() => {
          navigator.storage.persist = async () => { window.askedToPersist = true };
          const board = document.querySelector("[data-slot=waste]");
          board.setAttribute = () => { delete board.setAttribute; throw new Error("unforeseen") };
        }"""
    )
    table.tap(STOCK)
    says(table, "Your game is saved")
    shows(table, turned(1))
    assert current_save(table).line["moves"] == "s"
    assert table.frame.evaluate("() => window.askedToPersist")
