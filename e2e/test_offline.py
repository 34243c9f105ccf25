"""Playing with the server gone, and moving from one release to the next."""

import shutil

import pytest
from playwright.sync_api import expect

from e2e.support import saved_game, shows
from game import Game
from game.engine.rules import GAMES
from game.player.places import Spot
from tools.build.site import ROOT, build
from tools.driver import Driver

# Looks for a release, and tells how its installation ended.
UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing.state === "installing") {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  }
  return installing.state;
}"""
TAKEN_OVER = """async () => {
  while (serviceWorker.state !== "activated") {
    await new Promise((resolve) => serviceWorker.addEventListener("statechange", resolve));
  }
}"""
RELEASE = "() => [document.documentElement.dataset.page, window.python]"


@pytest.fixture
def next_release(tmp_path):
    """A real build in which both the page and the Python code say that they are new."""
    root = tmp_path / "source"
    for folder in ("dialogs", "game", "licences", "static", "styles", "tools"):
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
    expect(table.frame.locator("#offline-ready")).to_be_visible()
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
    expect(table.button("follow")).to_be_visible()
    table.press("menu", "guide")
    expect(table.frame.locator("#guide-game")).to_have_text("Мария")
    for name in GAMES:
        table.go(f"#game={name}")
        assert saved_game(table).rules.id == name
    licences = table.frame.evaluate("async () => (await fetch('licences.txt')).text()")
    assert "Mozilla Public License" in licences


def test_an_update_is_whole_or_nothing_and_waits_for_the_next_visit(visit, site, next_release):
    table = visit("#deal=1")
    ready_for_offline(table)
    site.site, site.missing = next_release, ("game.zip",)
    site.sent.clear()
    assert table.frame.evaluate(UPDATE) == "redundant"

    site.missing = ()
    context = table.page.context
    with context.expect_event("serviceworker") as installed:
        assert table.frame.evaluate(UPDATE) == "installed"
    table.tap(Spot("stock", -1))
    table.press("hint", "agree")
    expect(table.button("follow")).to_be_visible()
    assert table.frame.evaluate(RELEASE) == [None, None]
    assert not [name for name, _ in site.sent if name.startswith(("pyodide/", "stdlib/"))]

    site.stop()
    table.reload()
    assert table.frame.evaluate(RELEASE) == [None, None]
    table.page.close()
    installed.value.evaluate(TAKEN_OVER)
    table = Driver(context.new_page()).open(site.url)
    assert table.frame.evaluate(RELEASE) == ["new", "new"]
    shows(table, Game.from_record("forty-thieves 1 s"))
