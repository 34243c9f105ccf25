"""Playing with the server gone, and moving from one release to the next."""

import shutil
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from e2e.support import saved_game, shows
from game import Game
from game.engine.rules import GAMES
from game.player.places import Spot
from tools.build.site import ROOT, build
from tools.driver import Driver
from tools.pages_server import serving

# Looks for a release, and tells how its installation ended.
UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing.state === "installing") {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  }
  return installing.state;
}"""
SHOW_AGAIN = "() => document.dispatchEvent(new Event('visibilitychange'))"
UNTIL_ONE_RELEASE_IS_STORED = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("precache")));
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; ) {
    if ((await cache.keys()).filter(({ url }) => url.endsWith("game.zip")).length === 1) return;
    document.dispatchEvent(new Event("visibilitychange"));
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  throw new Error("The old release is still stored");
}"""
DELETE_CACHES = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
RELEASE = "() => [document.documentElement.dataset.page, window.python]"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A real build in which both the page and the Python code say that they are new."""
    tmp_path = tmp_path_factory.mktemp("release")
    root = tmp_path / "source"
    for folder in ("templates", "game", "licences", "static", "styles", "tools"):
        shutil.copytree(ROOT / folder, root / folder)
    for file in ("package.json", "package-lock.json", "pyproject.toml", "pyscript.toml"):
        shutil.copy(ROOT / file, root)
    (root / "node_modules").symlink_to(ROOT / "node_modules")
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    (root / "index.html").write_text(page.replace("<html", '<html data-page="new"'), "utf-8")
    with (root / "game/web/main.py").open("a") as main:
        main.write('window.python = "new"\n')
    build(tmp_path / "site", root)
    return tmp_path / "site"


def ready_for_offline(table):
    table.frame.wait_for_selector("html[data-offline]", state="attached")
    table.frame.wait_for_function("() => navigator.serviceWorker.controller")


def test_after_one_visit_everything_works_with_the_server_gone(visit, site):
    table = visit()
    ready_for_offline(table)
    assert table.devtools.send("Page.getAppManifest")["errors"] == []
    site.stop()
    table.devtools.send("Network.clearBrowserCache")
    table.open(f"{site.url}?utm_source=blog#game=maria&deal=7&moves=s&lang=ru")
    shows(table, Game.from_record("maria 7 s"))
    table.press("hint")
    expect(table.frame.locator("#table [data-lit]").first).to_be_visible()
    table.press("menu", "guide")
    expect(table.frame.locator("#guide-game")).to_have_text("Мария")
    for name in GAMES:
        table.go(f"#game={name}")
        assert saved_game(table).rules.id == name
    table.press("menu", "about")
    table.frame.locator("#licences summary").click()
    expect(table.frame.locator("#licences")).to_contain_text("Mozilla Public License")


@pytest.mark.thorough
def test_releases(browsing, visit, site, next_release):
    """One test, since each worker of a parallel run would build the next release anew."""
    first_release = site.site
    an_update_is_whole_or_nothing_and_waits_for_a_tap(visit("#deal=1"), site, next_release)
    two_builds_differ_only_where_their_sources_do(first_release, next_release)
    browsing.check()
    browsing.expected = ("404", "Failed to fetch")
    with serving(next_release) as deployed:
        browsing.hosts.add(urlsplit(deployed.url).netloc)
        a_release_during_a_first_visit_is_picked_up(browsing, deployed, first_release)


def an_update_is_whole_or_nothing_and_waits_for_a_tap(table, site, next_release):
    ready_for_offline(table)
    version = table.frame.locator("#version").text_content()
    site.site, site.missing = next_release, ("game.zip",)
    site.sent.clear()
    assert table.frame.evaluate(UPDATE) == "redundant"
    expect(table.button("update")).to_be_hidden()

    site.missing = ()
    table.frame.evaluate(SHOW_AGAIN)
    expect(table.button("update")).to_be_visible()
    table.tap(Spot("stock", -1))
    assert table.frame.evaluate(RELEASE) == [None, None]
    assert not [name for name, _ in site.sent if name.startswith(("pyodide/", "stdlib/"))]

    other = Driver(table.page.context.new_page()).open(f"{site.url}#deal=2&moves=s")
    site.stop()
    with table.page.expect_navigation():
        table.press("update")
    assert table.ready().frame.evaluate(RELEASE) == ["new", "new"]
    shows(table, Game.from_record("forty-thieves 1 s"))
    expect(table.frame.locator("#version")).not_to_have_text(version)
    expect(table.button("update")).to_be_hidden()

    assert other.frame.evaluate(RELEASE) == [None, None]
    other.press("hint")  # with a worker of its own release
    expect(other.frame.locator("#table [data-lit]").first).to_be_visible()
    other.page.close()
    table.frame.evaluate(UNTIL_ONE_RELEASE_IS_STORED)
    assert "Mozilla" in table.frame.evaluate("async () => (await fetch('licences.txt')).text()")


def two_builds_differ_only_where_their_sources_do(*releases):
    first, second = (ZipFile(next(release.glob("app/*/game.zip"))) for release in releases)
    with first, second:
        changed = [name for name in first.namelist() if first.read(name) != second.read(name)]
    assert changed == ["game/web/main.pyc"]


def a_release_during_a_first_visit_is_picked_up(browsing, site, first_release):
    page = browsing.context(service_workers="block").new_page()
    page.route(site.url, lambda route: route.fulfill(path=first_release / "index.html"), times=1)
    assert Driver(page).open(site.url).frame.evaluate(RELEASE) == ["new", "new"]


@pytest.mark.thorough
def test_caches_that_another_site_has_deleted_are_filled_again(visit, site):
    table = visit("#deal=1")
    ready_for_offline(table)
    table.frame.evaluate(DELETE_CACHES)
    table.reload()
    ready_for_offline(table)
    site.stop()
    table.devtools.send("Network.clearBrowserCache")
    table.reload()
    shows(table, Game("forty-thieves", 1))
