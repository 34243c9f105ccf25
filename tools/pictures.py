"""Takes the README's screenshots, the link previews and the app's icons: make pictures"""

from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from game import Game
from game.engine.rules import GAMES
from game.player.dealer import first_deal
from game.server import built_site
from tools.build.markup import FOLDERS, preview_name
from tools.build.site import ROOT
from tools.chromium import launch_options
from tools.driver import Driver, link
from tools.pages_server import serving
from tools.samples import CARELESS, LOST_WINNABLE_GAMES, on_the_way

_PUBLIC = ROOT / "static" / "public"
_MID_GAME = 96
_TABLE_ALONE = """
body > :not(#board), #tray > * { display: none }
body { grid-template: "board" 100% / 100% !important; --felt: board !important }
"""


def _page(browser: Browser, width: int, height: int, scale: float = 1) -> Page:
    return browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        reduced_motion="reduce",
        service_workers="block",
    )


def _table(page: Page, site: str, language: str, file: Path) -> None:
    Driver(page).open(site + link(on_the_way(_MID_GAME), f"&lang={language}")).painted()
    page.screenshot(path=file, quality=85)
    page.close()


def _review(page: Page, site: str, file: Path) -> None:
    table = Driver(page).open(site + link(Game.from_record(CARELESS), "&lang=en"))
    table.press("menu", "review")
    page.locator("#review-moments [data-kind=mistake]").first.click(timeout=90_000)
    page.locator(".arrow").first.wait_for(state="attached")
    page.screenshot(path=file, quality=85)
    page.close()


def _result(page: Page, site: str, file: Path) -> None:
    """Take the result card of a lost game, once it has its second chance and its figures."""
    table = Driver(page).open(site + link(Game.from_record(LOST_WINNABLE_GAMES[0]), "&lang=en"))
    page.locator("#result [data-action=second-chance]").wait_for(timeout=90_000)
    page.locator("#result-figures", has_not_text="…").wait_for(timeout=90_000)
    table.painted()
    page.screenshot(path=file, quality=85)
    page.close()


def _previews(page: Page, site: str) -> None:
    """The table alone, as an embed shows it before Python starts."""
    games = {id: Game(id, first_deal(rules)) for id, rules in GAMES.items()}
    for language, folder in FOLDERS.items():
        for id, game in (games | {"": on_the_way(_MID_GAME)}).items():
            page.goto("about:blank")
            page.goto(site + folder + link(game, "&embed=1"))
            Driver(page).painted()
            page.add_style_tag(content=_TABLE_ALONE)
            page.screenshot(path=_PUBLIC / preview_name(language, id), quality=60)
    page.close()


def main() -> None:
    with sync_playwright() as playwright, serving(built_site()) as site:
        browser = playwright.chromium.launch(**launch_options())
        _table(_page(browser, 1280, 800), site.url, "en", ROOT / "docs" / "table.jpg")
        _table(_page(browser, 390, 800, 1.5), site.url, "ru", ROOT / "docs" / "phone.jpg")
        _review(_page(browser, 1280, 720), site.url, ROOT / "docs" / "review.jpg")
        _result(_page(browser, 390, 800, 1.5), site.url, ROOT / "docs" / "result.jpg")
        _previews(_page(browser, 1200, 630), site.url)
        for size in (192, 512):
            page = _page(browser, size, size)
            page.goto((_PUBLIC / "icon.svg").as_uri())
            page.screenshot(path=_PUBLIC / f"icon-{size}.png")


if __name__ == "__main__":
    main()
