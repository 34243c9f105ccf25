"""Measures the time until the page shows a review's graph and its mistakes."""

from statistics import median
from time import perf_counter

from playwright.sync_api import sync_playwright

from game import Game
from game.server import built_site
from tools.bench.chrome import newcomer
from tools.driver import link
from tools.pages_server import serving
from tools.samples import CASUAL_GAMES

_GAMES = CASUAL_GAMES[:7]
_PATIENCE_MS = 60_000


def graph() -> None:
    seconds = []
    with (
        sync_playwright() as playwright,
        serving(built_site()) as site,
        newcomer(playwright.chromium) as driver,
    ):
        driver.open(site.url + "#deal=1&moves=s").press("menu", "review")  # to start the worker
        driver.frame.locator("#review-advice").wait_for(timeout=_PATIENCE_MS)
        for record in _GAMES:
            driver.go(link(Game.from_record(record)))
            driver.press("menu")
            started = perf_counter()
            driver.press("review")
            driver.frame.locator("#review-advice").wait_for(timeout=_PATIENCE_MS)
            seconds.append(perf_counter() - started)
            driver.press("review-leave")
    each = ", ".join(f"{time:.1f}" for time in seconds)
    print(f"the whole graph and the mistakes: {median(seconds):.1f} s at the median ({each})")


if __name__ == "__main__":
    graph()
