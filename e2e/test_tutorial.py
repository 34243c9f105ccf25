"""A newcomer's first moves, before Python has started and after."""

import pytest
from playwright.sync_api import expect

from e2e.support import PHONE, current_save, nothing_jumps, saved_game, says, shows
from game import Game
from game.engine.rules import CLASSIC, GAMES
from game.features.tutorial.steps import opening
from game.player.places import Spot, source_spot, target_spot
from game.player.session import Session
from game.player.storage.format import Origin
from tools.driver import Driver, piles_of
from tools.samples import on_the_way

START, MOVES, _LINE = opening(CLASSIC)
IMPATIENT = """const later = setTimeout;
window.setTimeout = (work, ms) => {
  if (ms === 30_000) window.stall = work;
  return later(work, ms);
}"""


def after(count):
    return Game.from_record(" ".join(["forty-thieves", str(START.deal), *map(str, MOVES[:count])]))


def is_at_step(table, count):
    game = after(count)
    says(table, f"{count + 1}/{len(MOVES)}")
    shows(table, game)
    lit = table.frame.locator("[data-prompt]")
    expect(lit).to_have_count(1)
    expect(lit.and_(table.at(source_spot(game.position, MOVES[count])))).to_be_visible()


def ends_of(count):
    position = after(count).position
    return source_spot(position, MOVES[count]), target_spot(position, MOVES[count])


def test_it_answers_a_finger_and_python_takes_over_with_nothing_jumping(glimpse, site):
    table = glimpse("ru/", **PHONE)
    is_at_step(table, 0)
    start, end = table.grips(*ends_of(0))
    table.swipe(start, 0, 150)
    says(table, "только подсвеченной картой")
    is_at_step(table, 0)
    table.swipe(start, end[0] - start[0], end[1] - start[1])
    for count in range(1, 4):
        is_at_step(table, count)
        table.page.touchscreen.tap(*table.grips(ends_of(count)[0])[0])
    is_at_step(table, 4)
    text = table.notice.inner_text()
    nothing_jumps(table, site)
    is_at_step(table, 4)
    assert table.notice.inner_text() == text
    assert saved_game(table).record == after(4).record
    assert not current_save(table).assisted
    table.page.touchscreen.tap(*table.grips(ends_of(4)[0])[0])
    is_at_step(table, 5)
    table.page.touchscreen.tap(*table.grips(Spot("stock", -1))[0])
    expect(table.frame.locator("[data-prompt], [data-prompt-place]")).to_have_count(0)
    table.press("rejoin-tutorial")
    is_at_step(table, 5)


@pytest.mark.thorough
def test_the_keyboard_follows_the_lit_card_and_each_step_is_spoken(glimpse, site):
    table = glimpse()
    keys, lit = table.page.keyboard, table.frame.locator("[data-prompt]")
    expect(table.frame.locator("#announcer")).to_contain_text("Tap two of clubs")
    for count in (1, 2):
        keys.press("Enter")
        is_at_step(table, count)
        expect(lit).to_be_focused()
    expect(table.frame.locator("#announcer")).to_contain_text("one pass")
    site.runtime_released.set()
    table.ready()
    for count in range(3, len(MOVES)):
        keys.press("Enter")
        is_at_step(table, count)
        expect(lit).to_be_focused()
    keys.press("Enter")
    expect(table.frame.locator("#announcer")).to_contain_text("play on by yourself")


@pytest.mark.thorough
def test_a_drag_survives_the_start_of_python(glimpse, site):
    table = glimpse()
    start, end = table.grips(*ends_of(0))
    table.page.mouse.move(*start)
    table.page.mouse.down()
    table.page.mouse.move(start[0] - 40, start[1])
    site.runtime_released.set()
    table.ready().page.mouse.move(*end)
    table.page.mouse.up()
    is_at_step(table, 1)


@pytest.mark.thorough
def test_it_can_be_finished_or_skipped_before_python_and_is_only_for_a_newcomer(glimpse):
    table = glimpse()
    for _ in MOVES:
        table.page.keyboard.press("Space")
    says(table, "as soon as the game has loaded")
    shows(table, after(len(MOVES)))
    table.page.close()

    table = glimpse()
    table.page.keyboard.press("Space")
    table.page.reload()
    is_at_step(table, 1)
    table.press("skip-tutorial")
    for _ in range(2):
        expect(table.frame.locator("[data-prompt], #notice:visible")).to_have_count(0)
        shows(table, after(1))
        table.page.reload()

    looked_at = Session.dealt(START, Origin.DEALT, None).save
    another = Session.dealt(on_the_way(0).start, Origin.DEALT, None).save
    for address, stored, lit in (
        ("#lang=ru", {"game:a": looked_at.to_text()}, 1),
        ("", {"game:a": looked_at._replace(touched=True).to_text()}, 0),
        ("", {"game:a": another.to_text()}, 0),
        ("", {"setting:welcome": "hidden"}, 0),
        (f"#deal={START.deal}", {}, 0),
        ("#game=forty-thieves", {}, 1),
        ("#day=2026-01-01", {}, 0),
        ("#embed=1", {}, 0),
    ):
        page = glimpse(address, stored=stored).page
        page.wait_for_selector("html[data-booted]", state="attached")
        assert page.locator("[data-prompt]").count() == lit, (address, stored)
        page.close()


@pytest.mark.thorough
def test_play_on_a_page_of_rules_guides_in_that_game_and_language(browsing, site):
    site.runtime_released.clear()
    table = Driver(browsing.context(locale="ru-RU").new_page())
    for id, rules in GAMES.items():
        table.page.goto(f"{site.url}rules/{id}/")
        table.page.get_by_role("link", name="Play now").first.click()
        says(table, "Cards build down")
        for node in opening(rules).line:
            assert table.piles() == piles_of(node.position)
            table.page.keyboard.press("Space")
    table.page.goto(site.url)
    says(table, "как только игра загрузится")
    nothing_jumps(table, site)
    says(table, "Дальше играйте сами")
    assert saved_game(table).position == node.position


@pytest.mark.thorough
def test_it_outlasts_a_stalled_download_and_a_retry(browsing, site):
    site.runtime_released.clear()
    table = Driver(browsing.context().new_page())
    table.page.add_init_script(IMPATIENT)
    table.page.goto(site.url)
    table.page.keyboard.press("Enter")
    for is_retried in (True, False):
        is_at_step(table, 1)
        table.frame.wait_for_function("() => document.getElementById('loading').value > 0.13")
        table.frame.evaluate("() => stall()")
        expect(table.frame.locator("#failure")).to_be_visible()
        if is_retried:
            with table.page.expect_navigation():
                table.press("retry")
    site.runtime_released.set()
    is_at_step(table.ready(), 1)
    expect(table.notice).to_be_visible()


@pytest.mark.parametrize("by_key", [False, True])
def test_enter_plays_the_lit_card_in_a_replay(table, by_key):
    table.press("menu", "guide")
    button = table.reach("[data-action=tutorial]")
    button.press("Space") if by_key else button.click()
    says(table, "1/")
    table.page.keyboard.press("Enter")
    says(table, "2/")
    table.press("skip-tutorial")
    expect(table.board).to_have_attribute("data-deal", "99999")
