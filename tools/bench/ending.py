"""This benchmark times the search for a second chance in Chromium, from a lost game's end."""

from statistics import median

from playwright.sync_api import sync_playwright
from tqdm import tqdm

from game import Game
from game.server import built_site
from tools.bench.chrome import PHONE, newcomer
from tools.driver import link
from tools.pages_server import serving
from tools.samples import LOST_WINNABLE_GAMES

# Follows a link, and gives the milliseconds until the search is over, and the longest that the
# page could not answer a tap meanwhile.
_TIME_THE_SEARCH = """(hash) => new Promise((resolve) => {
  const outlook = document.getElementById("result-outlook");
  let began, last, longest = 0;
  const frame = () => {
    const now = performance.now();
    longest = Math.max(longest, now - (last ?? now));
    last = now;
    if (outlook.checkVisibility() && !outlook.ariaBusy) {
      resolve([now - began, longest]);
    } else requestAnimationFrame(frame);
  };
  addEventListener("hashchange", () => requestAnimationFrame(frame), { once: true });
  began = performance.now();
  location.hash = hash;
})"""


def main() -> None:
    with (
        sync_playwright() as playwright,
        serving(built_site()) as site,
        newcomer(playwright.chromium, **PHONE) as driver,
    ):
        # In play the worker starts with the stock's last cards. Here a hint starts it.
        driver.open(site.url + "#deal=1&moves=s").press("hint")
        driver.frame.wait_for_selector("[data-action=follow]", timeout=90_000)
        runs = [
            driver.frame.evaluate(_TIME_THE_SEARCH, link(Game.from_record(record)))
            for record in tqdm(LOST_WINNABLE_GAMES, leave=False)
        ]
    names = "the second chance is final", "the longest frame"
    for name, times in zip(names, zip(*runs, strict=True), strict=True):
        print(f"{name}: {median(times):.0f} ms at the median, {max(times):.0f} ms at most")


if __name__ == "__main__":
    main()
