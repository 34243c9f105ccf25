"""The core flow in Firefox and WebKitGTK, through Selenium: make browsers"""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.expected_conditions import visibility_of_element_located
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from e2e.support import blog_post
from e2e.test_geometry import INSPECT
from game import Game, Move
from game.engine.moves import TURN
from game.engine.rules import CLASSIC
from game.features.sharing.commands import embed_code
from game.features.tutorial.steps import opening
from game.player.places import selector_of, source_spot, target_spot
from tools.driver import READ_PILES, link, piles_of
from tools.samples import CARELESS, WINNING_MOVES, on_the_way

DRAG_AT = next(n for n, word in enumerate(WINNING_MOVES) if n > 20 and word[-1].isdigit())
SCREENS = {
    "share carry": "#carry-code img",
    "share snapshot": "#snapshot-preview > *",
    "games edit": "#editor-keys button",
    "menu daily": "#days button",
    "menu history": "#shelf li",
    "menu train train-progress": "#train",
    "menu statistics": "#statistics-line",
    "menu review": "#review-moments button",
}


def installed(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"Install {names[0]}")


def firefox(zoom):
    options = webdriver.FirefoxOptions()
    options.set_preference("layout.css.devPixelsPerPx", str(zoom))
    options.binary_location = installed("firefox", "firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit(zoom):
    """WebKitGTK turns the desktop's scale for text into its page zoom."""
    scaled = os.environ | {"GDK_DPI_SCALE": str(zoom)}
    service = WebKitService(installed("WebKitWebDriver"), env=scaled)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Table:
    def __init__(self, browser):
        self.browser, self.wait = browser, WebDriverWait(browser, 60)

    def seen(self, selector):
        return self.wait.until(visibility_of_element_located(("css selector", selector)))

    def ready(self):
        self.seen("html[data-ready] #board")

    def press(self, *actions):
        for action in actions:
            button = f"[data-action={action}]"
            fold = f"dialog[open] details:not([open]):has({button}) > summary"
            for summary in self.browser.find_elements("css selector", fold):
                summary.click()
            self.seen(button).click()

    def shows(self, game):
        expected = piles_of(game.position)
        self.wait.until(lambda page: page.execute_script(f"return ({READ_PILES})()") == expected)

    def drag(self, game, word):
        move = Move.parse(word)
        spots = source_spot(game.position, move), target_spot(game.position, move)
        card, place = (self.seen(selector_of(spot)) for spot in spots)
        ActionChains(self.browser).click_and_hold(card).move_to_element(place).release().perform()
        game.play(move)

    def turn(self, game):
        ActionChains(self.browser).click(self.seen("[data-slot=stock]")).perform()
        game.play(TURN)

    def gets_a_hint(self):
        self.press("hint")
        self.seen("[data-action=follow]")


@pytest.fixture
def zoom():
    return 1


@pytest.fixture(params=[firefox, webkit])
def table(request, monkeypatch, zoom):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param(zoom) as browser:
        browser.set_window_size(1200, 900)
        yield Table(browser)


def test_the_tutorial_and_the_icons_on_the_russian_page(table, site):
    site.runtime_released.clear()
    table.browser.get(f"{site.url}ru/")
    game = Game.from_start(opening(CLASSIC).start)
    table.drag(game, str(opening(CLASSIC).moves[0]))
    table.shows(game)
    # An icon is named by a bare #, which the page's <base> must not send to another document.
    assert table.browser.execute_script("return document.querySelector('use').getBBox().width")
    site.runtime_released.set()
    table.ready()
    ActionChains(table.browser).click(table.seen("[data-prompt]")).perform()
    game.play(opening(CLASSIC).moves[1])
    table.shows(game)
    table.gets_a_hint()


def test_start_drag_reload_hint_and_offline(table, site):
    game = on_the_way(DRAG_AT)
    table.browser.get(site.url + link(game))
    table.ready()
    table.drag(game, WINNING_MOVES[DRAG_AT])
    table.shows(game)
    table.browser.refresh()
    table.ready()
    table.shows(game)
    table.gets_a_hint()

    table.seen("html[data-offline] #board")
    site.stop()
    table.browser.get(f"{site.url}?never=seen#game=maria&deal=7&moves=s")
    table.ready()
    table.shows(Game.from_record("maria 7 s"))
    table.gets_a_hint()


def test_the_screens_that_load_on_demand(table, site):
    table.browser.set_window_size(500, 950)
    table.browser.get(site.url + link(Game.from_record(CARELESS)))
    for actions, part in SCREENS.items():
        table.ready()
        table.press(*actions.split())
        table.seen(part)
        table.browser.refresh()


@pytest.mark.parametrize("zoom", [0.85, 1.15, 1.5])
def test_the_table_fits_under_page_zoom(table, site, zoom):
    game = on_the_way(DRAG_AT)
    table.browser.get(site.url + link(game))
    table.ready()
    seen = table.browser.execute_script("return devicePixelRatio * outerWidth / innerWidth")
    assert seen == pytest.approx(zoom, abs=0.02)
    assert table.browser.execute_script(f"return ({INSPECT})()") == []


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'], ids=["plain", "sandboxed"])
def test_an_embed_on_another_site(table, site, tmp_path, sandbox):
    game = on_the_way(DRAG_AT)
    code = embed_code(site.url + link(game, "&embed=1"), "Deal").replace("src=", f"{sandbox} src=")
    with blog_post(tmp_path, code) as address:
        table.browser.get(address)
        table.browser.switch_to.frame(0)
        table.shows(game)
        table.press("play")
        table.ready()
        if sandbox:
            table.press("close-message")
        table.turn(game)
        table.shows(game)
        table.gets_a_hint()
