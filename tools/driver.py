"""Plays the built page through Playwright, for tests, benchmarks and pictures."""

from collections.abc import Iterable
from functools import cached_property
from time import time

from playwright.sync_api import CDPSession, Frame, Locator, Page

from game import Game, Move
from game.engine.lines import Node
from game.engine.notation.writer import write_link
from game.engine.position import Position
from game.player.places import Spot, named_piles, picture, selector_of, source_spot, target_spot
from game.player.storage.settings import KEY as SETTING
from game.player.storage.store import PREFIX

Point = tuple[float, float]
Piles = dict[str, list[str | None]]

READ_PILES = """() => {
  const piles = {};
  for (const { dataset } of document.querySelectorAll(".card")) {
    (piles[dataset.pile] ??= [])[dataset.index] = dataset.card ?? null;
  }
  return piles;
}"""
_GRIPS = """(selectors) => {
  for (const animation of document.getAnimations()) animation.finish();
  return selectors.map((selector) => {
    const box = document.querySelector(selector).getBoundingClientRect();
    return [box.left + box.width / 2, box.top + 6];
  });
}"""
_STORE = """([key, value]) => {
  localStorage[key] = value;
  dispatchEvent(new StorageEvent("storage", { key }));
}"""
_LOAD_ART = """() => Promise.all([...document.querySelectorAll(".card")].map((card) => {
  const src = getComputedStyle(card).backgroundImage.match(/url\\("(http[^"]+)/)?.[1];
  return src && Object.assign(new Image(), { src }).decode();
})).then(() => document.fonts.ready)"""


def piles_of(position: Position) -> Piles:
    """What the page should show of a position."""
    return {
        pile: [str(card) if index >= hidden else None for index, card in enumerate(cards)]
        for pile, cards, hidden in named_piles(position)
        if cards
    }


def link(game: Game, more: str = "") -> str:
    end = Node(game.positions[0]).play_all(game.moves[: game.cursor])
    return f"#{write_link(game.start, end, table=picture(game.position))}{more}"


class Driver:
    def __init__(self, page: Page, frame: Frame | None = None) -> None:
        self.page, self.frame = page, frame or page.main_frame
        self.board = self.frame.locator("#board")
        self.notice = self.frame.locator("#notice")

    def open(self, url: str) -> "Driver":
        self.page.goto(url)
        return self.ready()

    def ready(self) -> "Driver":
        self.frame.wait_for_selector("html[data-ready]", state="attached", timeout=90_000)
        return self

    def painted(self) -> "Driver":
        """Wait for the table with its court figures and typefaces; Python may not have started.

        Playwright's own "network idle" sometimes never comes for a frame of another site.
        """
        self.frame.wait_for_selector("html[data-courts]", state="attached")
        self.frame.evaluate(_LOAD_ART)
        return self

    def reload(self) -> None:
        self.page.reload()
        self.ready()

    def go(self, fragment: str) -> None:
        """Follow a link within the running page."""
        self.frame.evaluate(
            """(hash) => new Promise((resolve) => {
              history.replaceState(null, "", "#");
              addEventListener("hashchange", () => resolve(), { once: true });
              location.hash = hash;
            })""",
            fragment,
        )

    def button(self, action: str) -> Locator:
        return self.frame.locator(f"[data-action={action}]")

    def press(self, *actions: str) -> None:
        for action in actions:
            self.reach(f"[data-action={action}]").click()

    def reach(self, selector: str) -> Locator:
        """What the player would touch, with any fold over it opened."""
        fold = self.frame.locator(f":modal details:not([open]):has({selector}) > summary")
        if fold.count():
            fold.first.click()
        in_reach = self.frame.locator(":modal, body:not(:has(:modal))")
        return in_reach.locator(f"{selector}:visible").first

    def set(self, **settings: str) -> None:
        self.press("menu", "settings")
        for name, value in settings.items():
            self.frame.locator(f"[name={name}][value={value}]").check()
        self.page.keyboard.press("Escape")

    def by_hand(self) -> "Driver":
        """Switch auto-play off, as another tab would, so that only the moves asked for are made."""
        self.frame.evaluate(_STORE, [f"{PREFIX}{SETTING}autoplay", "off"])
        return self

    def piles(self) -> Piles:
        piles: Piles = self.frame.evaluate(READ_PILES)
        return piles

    def at(self, spot: Spot) -> Locator:
        return self.frame.locator(selector_of(spot))

    def grips(self, *spots: Spot) -> list[Point]:
        """For each card, a point of the strip that stays visible."""
        left, top = 0.0, 0.0
        if self.frame.parent_frame and (box := self.frame.frame_element().bounding_box()):
            left, top = box["x"], box["y"]
        points = self.frame.evaluate(_GRIPS, [selector_of(spot) for spot in spots])
        return [(left + x, top + y) for x, y in points]

    def tap(self, spot: Spot) -> None:
        self.page.mouse.click(*self.grips(spot)[0])

    def drag(self, source: Spot, target: Spot) -> None:
        start, end = self.grips(source, target)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        self.page.mouse.up()

    def touch(self, kind: str, *fingers: Point, **more: float) -> None:
        """One of Chromium's own touch events, with all the fingers that are now down."""
        points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(fingers)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | more)

    def finger_taps(self, *points: Point, pause: float = 0.1, press: float = 0.05) -> None:
        """Tap points in turn. The page sees these times in seconds, however slow the machine."""
        began = time()
        for point in points:
            self.touch("touchStart", point, timestamp=began)
            self.touch("touchEnd", timestamp=began + press)
            began += press + pause

    def sliding_tap(self, start: Point, right: float, down: float) -> None:
        """A tap that slides a little. It takes a tenth of a second, however slow the machine."""
        began = time()
        self.touch("touchStart", start, timestamp=began)
        for share in (0.5, 1):
            point = start[0] + right * share, start[1] + down * share
            self.touch("touchMove", point, timestamp=began + 0.08 * share)
        self.touch("touchEnd", timestamp=began + 0.1)

    def swipe(self, start: Point, right: float, down: float, steps: int = 4) -> None:
        self.touch("touchStart", start)
        for step in range(1, steps + 1):
            self.touch(
                "touchMove", (start[0] + right * step / steps, start[1] + down * step / steps)
            )
        self.touch("touchEnd")

    def spread(self, first: Point, second: Point, pixels: float, steps: int = 6) -> None:
        """Put two fingers down, or a second beside the first, and move them apart sideways."""
        self.touch("touchStart", first, second)
        for step in range(1, steps + 1):
            by = pixels * step / steps
            self.touch("touchMove", (first[0] - by, first[1]), (second[0] + by, second[1]))
        self.touch("touchEnd")

    @cached_property
    def devtools(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

    def play(self, game: Game, moves: Iterable[Move | str]) -> None:
        """Make the moves with the mouse, and in `game` too. Call `by_hand` first."""
        for word in moves:
            move = Move.parse(str(word))
            if move.is_turn:
                self.tap(Spot("stock", -1))
            else:
                self.drag(source_spot(game.position, move), target_spot(game.position, move))
            game.play(move)
