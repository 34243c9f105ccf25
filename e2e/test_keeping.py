"""Nothing is lost: to a killed tab, another tab, damage, a full disk or our own errors."""

import io
import json
from contextlib import suppress
from random import Random

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import Error, expect

from e2e.support import PHONE, current_save, saved_game, says, shows, stored
from e2e.test_dialogs import load_backup
from game import Game
from game.player.places import Spot
from tests.support import DATA, Storage, play
from tests.support import visit as visit_without_a_browser
from tools.driver import Driver

STOCK = Spot("stock", -1)


def turned(times):
    return Game.from_record("forty-thieves 1" + " s" * times)


@pytest.mark.thorough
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
    table.press("new")
    says(table, "not being saved")
    table.press("close-message", "bring-back", "close-message")
    table.frame.evaluate("() => delete localStorage.filler")
    table.tap(STOCK)
    expect(table.notice).to_be_hidden()
    assert saved_game(table).record == turned(2).record


@pytest.mark.thorough
def test_an_unexpected_error_leaves_the_game_saved_and_the_player_told(browsing, visit):
    browsing.expected = ("Traceback",)
    table = visit("#deal=1")
    table.frame.evaluate(
        """() => {
          const board = document.querySelector("[data-slot=waste]");
          board.setAttribute = () => { delete board.setAttribute; throw new Error("unforeseen") };
        }"""
    )
    table.tap(STOCK)
    says(table, "Your game is saved")
    shows(table, turned(1))
    assert current_save(table).lines == "s"


def test_a_double_click_on_new_deals_once_and_keeps_the_way_back(table):
    table.go("#deal=1")
    table.tap(STOCK)
    before = sum(key.startswith("game:") for key in stored(table))
    table.button("new").dblclick()
    assert sum(key.startswith("game:") for key in stored(table)) == before + 1
    table.press("bring-back")
    shows(table, turned(1))


def test_a_given_up_game_opens_as_finished_and_stays_lost_when_played_on(table):
    table.go("#deal=1")
    table.tap(STOCK)
    table.press("new", "menu", "history", "open")
    expect(table.frame.locator("#result")).to_contain_text("You gave this game up")
    table.tap(STOCK)
    assert (current_save(table).result, saved_game(table).record) == ("lost", turned(2).record)


def test_the_other_lines_appear_once_the_player_branches(table):
    table.go("#deal=1")
    table.play(Game("forty-thieves", 1), "sssss")
    table.press("restart")
    expect(table.button("lines")).to_be_hidden()
    table.tap(Spot("8", 3))
    table.press("lines")
    table.frame.get_by_role("button", name="Move 1: turn the stock 5 moves").click()
    shows(table, turned(5))


def test_a_deeply_nested_backup_is_refused_and_the_game_goes_on(table):
    table.go("#deal=1")
    table.press("menu", "backup")
    load_backup(table, b"[" * 50_000).to_contain_text("Nothing was changed")
    table.press("close")
    table.tap(STOCK)
    shows(table, turned(1))


def scanned(table):
    table.press("share", "carry")
    picture = table.frame.locator("#carry-code img").screenshot()
    table.page.keyboard.press("Escape")
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text


@pytest.mark.thorough
def test_a_game_of_300_moves_goes_to_a_phone_and_back_by_its_code(visit):
    player, random = visit_without_a_browser(Storage(), "#game=lucas&deal=1"), Random(1)
    while player.session.cursor < 300:
        play(player, str(random.choice(list(player.session.position.legal_moves()))))
    save = player.session.save._replace(seconds=1234)
    laptop = visit(stored={"game:a": save.to_text(), "current": "a"})
    game = saved_game(laptop)
    phone = visit("#" + scanned(laptop).split("#")[1], device_scale_factor=2, **PHONE)
    assert current_save(phone) == save
    phone.play(game, game.legal_moves()[:1])
    laptop.go("#" + scanned(phone).split("#")[1])
    assert saved_game(laptop).record == saved_game(phone).record
    assert saved_game(laptop).cursor > 300
    assert laptop.piles() == phone.piles()
    assert [key for key in stored(laptop) if key.startswith("game:")] == ["game:a"]


def test_what_version_1_stored_opens_in_the_page(visit):
    items = json.loads((DATA / "storage-1.json").read_text())
    table = visit(stored={key.partition(":")[2]: text for key, text in items.items()})
    shows(table, Game.from_record("forty-thieves 1 s s s s s s s w-f"))
    table.press("lines")
    expect(table.button("line")).to_have_count(2)
