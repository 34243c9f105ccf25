"""The picker, the guide, settings, statistics, backups and sharing."""

import re

import pytest
from playwright.sync_api import expect

from e2e.support import current_save, saved_game, says, shows, stored
from game import Game
from game.player.places import Spot
from tests.support import DATA
from tools.driver import link
from tools.samples import WIN, on_the_way


def load_backup(table, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    table.frame.locator("#backup-file").set_input_files(file)
    return expect(table.frame.locator("#backup-result"))


def test_the_picker_sets_the_game_aside_and_returns_to_it(table):
    table.go("#deal=1&lang=ru")
    table.tap(Spot("stock", -1))
    table.press("games")
    expect(table.frame.locator("#first-games button")).to_have_count(4)
    josephine = table.frame.locator("button[value=josephine]")
    expect(josephine).to_contain_text("ЖозефинаJosephine")
    expect(josephine.locator(".rate")).to_contain_text("%")
    # The computer loses one game of Lucas in two hundred, which must not round to all of them.
    expect(table.frame.locator("button[value=lucas] .rate")).to_contain_text(">99%")
    josephine.click()
    expect(table.board).to_have_attribute("data-game", "josephine")
    table.press("games")
    table.frame.locator("[data-action=choose][value=forty-thieves]").click()
    shows(table, Game.from_record("forty-thieves 1 s"))


def test_a_deal_number_can_be_typed(table):
    table.press("games")
    field = table.frame.locator("#typed-deal")
    field.fill("12x")
    field.press("Enter")
    expect(table.frame.locator("#games-problem")).to_contain_text("1 to 20 digits")
    field.fill(" № 99 999 999 999 999 999 999")
    field.press("Enter")
    expect(table.board).to_have_attribute("data-deal", "9" * 20)
    expect(table.frame.locator("#games")).to_be_hidden()


def test_a_pasted_record_opens_and_its_text_stays_text(table):
    table.press("games")
    table.reach("#pasted").fill("Forty-Thieves #1, S, 8–4 <b>bold</b>")
    table.press("open-pasted")
    says(table, "Word 5, “<b>bold</b>”")
    shows(table, Game.from_record("forty-thieves 1 s 8-4"))


def test_the_guide_tells_the_rules_of_the_game_on_the_table(table):
    table.go("#game=number-ten&deal=1")
    table.press("menu", "guide")
    rules = table.frame.locator("#guide-rules")
    expect(rules).to_contain_text("10 columns of 4 cards, 2 face down in each")
    expect(rules).to_contain_text("moves as one")
    table.page.keyboard.press("Escape")


@pytest.mark.thorough
def test_settings_apply_at_once_and_last(visit):
    table = visit("#deal=1")
    table.set(theme="dark", colours="four", indices="russian", hand="left", clock="hidden")
    for is_reloaded in False, True:
        if is_reloaded:
            table.page.reload()
        king = table.frame.locator("[data-card=KD]")
        expect(king).to_have_css("color", "rgb(13, 79, 196)")
        assert king.evaluate("(card) => getComputedStyle(card, '::before').content") == '"К"'
        (stock, _), (column, _) = table.grips(Spot("stock", -1), Spot("3", 0))
        assert stock < column
        expect(table.frame.locator("#clock")).to_be_hidden()


def test_the_clock_pauses_with_the_tab(table):
    table.go("#deal=1")
    table.tap(Spot("stock", -1))
    expect(table.frame.locator("#clock")).not_to_have_text("0:00")
    # Python's clock is the page's, so an hour can pass while the tab is hidden.
    table.frame.evaluate(
        """() => {
          const show = (hidden) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
          };
          show(true);
          const now = performance.now.bind(performance);
          performance.now = () => now() + 3_600_000;
          show(false);
        }"""
    )
    table.tap(Spot("stock", -1))
    assert 0 < current_save(table).seconds < 3600


@pytest.mark.thorough
def test_a_backup_fills_the_statistics_and_a_reset_asks_first(table):
    table.go("#deal=2")
    table.press("menu", "backup")
    load_backup(table, b"<html>").to_contain_text("not JSON")
    load_backup(table, (DATA / "backup-1.json").read_bytes()).to_contain_text("4")
    table.page.keyboard.press("Escape")
    table.set(language="en")
    table.press("menu", "statistics")
    expect(table.frame.locator("#tallies")).to_contain_text(re.compile("67%.*21:00"))
    expect(table.frame.locator("#bars button")).to_have_count(3)
    table.press("reset")
    table.frame.get_by_role("button", name="Cancel").click()
    table.press("menu", "statistics", "reset", "reset-confirmed")
    expect(table.frame.locator("#bars button")).to_have_count(0)

    table.page.keyboard.press("Escape")
    table.press("menu", "history")
    expect(table.button("open")).to_contain_text(["unfinished", "won", "won"])
    table.frame.get_by_role("button", name="won with help").click()
    assert saved_game(table).record == WIN


def test_a_game_is_deleted_and_restored_in_the_list(table):
    table.go("#deal=1")
    table.tap(Spot("stock", -1))
    table.press("menu", "history", "delete")
    expect(table.board).not_to_have_attribute("data-deal", "1")
    table.press("restore")
    expect(table.button("open")).to_contain_text("unfinished")
    shows(table, Game.from_record("forty-thieves 1 s"))


@pytest.mark.thorough
def test_todays_deal_is_one_tap_away_and_marked_until_it_is_played(visit):
    table = visit(locale="en-US")
    today = table.frame.locator("#today")
    expect(today).to_have_attribute("data-unplayed", "")
    today.click()
    day = table.frame.evaluate(
        "() => new Date().toLocaleDateString('en-US', {month: 'long', day: 'numeric'})"
    )
    expect(table.frame.locator("#deal")).to_have_text(f"Deal of {day}", use_inner_text=True)
    table.tap(Spot("stock", -1))
    expect(today).not_to_have_attribute("data-unplayed", "")
    today.click()
    expect(table.frame.locator("#days [aria-current]")).to_have_attribute("data-mark", "started")


def test_a_note_is_kept_shown_shared_and_stays_text(table):
    table.go("#deal=1")
    table.tap(Spot("8", 3))
    table.press("menu", "note")
    table.frame.locator('[name=glyph][value="!"]').check()
    table.frame.locator("#note-text").fill("<b>Frees</b> the {ace}")
    table.page.keyboard.press("Escape")
    says(table, "to column 4 — good (!). <b>Frees</b> the (ace)")
    table.press("undo")
    expect(table.notice).not_to_contain_text("Frees")
    table.press("share")
    with table.page.expect_download() as download:
        table.press("record")
    assert (
        download.value.path().read_text() == "forty-thieves 1 8-4! {<b>Frees</b> the (ace)} 8-f\n"
    )
    table.go("#" + table.frame.locator("#share-link").input_value().split("#")[1])
    table.press("redo", "undo")
    says(table, "This game has notes")
    table.press("next-note")
    says(table, "<b>Frees</b>")


def test_a_saved_backup_restores_a_cleared_browser(table):
    table.go("#deal=1")
    table.tap(Spot("stock", -1))
    table.press("new", "menu", "backup")
    with table.page.expect_download() as download:
        table.press("export")
    games = {key: text for key, text in stored(table).items() if '"counted"' in text}
    table.frame.evaluate("() => localStorage.clear()")
    backup = download.value.path().read_text().encode("utf-16")
    load_backup(table, backup).to_contain_text("added")
    assert games.items() <= stored(table).items()
    load_backup(table, backup).to_contain_text("here already")


def test_a_position_is_shared_by_the_clipboard(table):
    table.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table.go(link(on_the_way(50)))
    table.press("undo", "share")
    table.frame.get_by_role("button", name="Copy the link").click()
    expect(table.frame.locator("#share-result")).to_have_text("Copied")
    copied = table.frame.evaluate("() => navigator.clipboard.readText()")
    assert Game.from_record(copied).record == on_the_way(49).record


def test_a_finished_game_is_sent_and_opens_at_its_start(visit):
    table = visit()  # a page looks for Web Share only once
    table.frame.evaluate("() => { navigator.share = async ({ text }) => { window.sent = text } }")
    table.go(link(Game.from_record(WIN)))
    table.press("share", "send")
    table.go("#" + table.frame.wait_for_function("() => window.sent").json_value().split("#")[1])
    shows(table, on_the_way(0))
    table.press("redo")
    shows(table, on_the_way(1))


def test_a_double_tap_on_the_menu_does_not_go_through_to_the_next_sheet(table):
    table.go("#deal=1")
    table.press("menu")
    table.button("settings").dblclick()
    expect(table.frame.locator("#settings")).to_be_visible()
    expect(table.board).to_have_attribute("data-deal", "1")
    table.page.keyboard.press("Escape")


@pytest.mark.thorough
@pytest.mark.parametrize("tag", ["C", "en-US@posix"])
def test_dates_are_shown_where_the_browser_names_no_real_language(visit, tag):
    table = visit()
    rename = "value => void Object.defineProperty(navigator, 'language', {value})"
    table.frame.evaluate(rename, tag)
    table.press("menu")
    table.press("daily")
    expect(table.frame.locator("#days button").first).to_be_visible()


def test_choosing_a_language_ends_the_links_even_if_it_was_chosen_before(table):
    table.set(language="en")
    table.go("#deal=1&lang=ru")
    table.press("menu", "settings")
    table.frame.locator("[name=language][value=en]").click()
    expect(table.frame.locator("#moves")).to_have_text("0 moves")
    assert "lang" not in table.page.url
