"""The pages under the site's root are one site."""

import re

import pytest
from playwright.sync_api import expect

from e2e.support import shows
from game import Game
from game.cli.addressing import with_address
from game.cli.exporting import read_site
from game.player.places import Spot
from tools.driver import Driver

# A neighbour's service worker, whose scope includes ours.
ANOTHER_SITES_WORKER = """Object.defineProperty(navigator.serviceWorker, "controller", {
  value: { scriptURL: `${location.origin}/service-worker.js`, postMessage() {} },
})"""


@pytest.mark.thorough
def test_the_russian_page_and_the_rules_share_the_games_and_the_offline_copy(visit, site):
    table = visit("ru/#deal=1")
    expect(table.button("undo")).to_have_text("Отменить")
    table.tap(Spot("stock", -1))
    table.frame.wait_for_selector("html[data-offline]", state="attached")
    table.frame.wait_for_function("() => navigator.serviceWorker.controller")
    own = {name for name, _ in site.sent if name.startswith("ru/") and ".html" not in name}
    assert own == {"ru/manifest.webmanifest"}
    russian = table.devtools.send("Page.getAppManifest")["manifest"]
    assert (russian["name"], russian["startUrl"]) == ("Сорок разбойников", f"{site.url}ru/")
    site.stop()
    table.devtools.send("Network.clearBrowserCache")

    assert table.frame.evaluate("() => fortyThievesBoot.pageAddress()") == f"{site.url}ru/"
    table.set(language="en")
    expect(table.button("undo")).to_have_text("Undo")
    expect(table.frame.locator("#settings h2")).to_have_text("Settings")
    assert table.frame.evaluate("() => fortyThievesBoot.pageAddress()") == site.url
    english = table.devtools.send("Page.getAppManifest")["manifest"]
    assert (english["name"], english["startUrl"]) == ("Forty Thieves", site.url)
    assert (english["id"], english["scope"]) == (russian["id"], russian["scope"])

    table.open(f"{site.url}ru?from=post#deal=1")
    assert table.page.url == f"{site.url}ru/?from=post#deal=1"
    table.page.goto(f"{site.url}rules/forty-thieves")
    table.page.get_by_role("link", name="Русский").click()
    expect(table.page.locator("h1")).to_contain_text("Сорок разбойников")
    shows(table.open(site.url), Game.from_record("forty-thieves 1 s"))


def test_a_download_is_watched_under_another_sites_service_worker(browsing, site):
    site.runtime_released.clear()
    page = browsing.context().new_page()
    page.add_init_script(ANOTHER_SITES_WORKER)
    page.goto(f"{site.url}#deal=1")
    Driver(page).frame.wait_for_function("() => document.getElementById('loading').value > 0.1")


def test_an_address_that_names_a_game_has_no_canonical_link_for_a_share_sheet(glimpse, site):
    page = glimpse().page
    html = with_address(read_site(site.site), site.url)["index.html"]
    page.route(
        re.compile(r"/(\?.*)?$"), lambda route: route.fulfill(body=html, content_type="text/html")
    )
    for address, links in (("?plain", 1), ("?linked#deal=7", 0)):
        page.goto(site.url + address)
        assert page.locator("link[rel=canonical]").count() == links
