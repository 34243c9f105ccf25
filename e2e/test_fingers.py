"""Real thumbs: sliding taps, pinches, swipes and hasty taps, by Chromium's own touch events."""

from time import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from e2e.support import PHONE, blog_post, saved_game, shows
from game import Game
from game.features.sharing.commands import embed_code
from game.player.places import Spot, top_spot
from tools.driver import Driver, link
from tools.samples import WINNING_MOVES, on_the_way

STOCK = Spot("stock", -1)
BACK_TO_THE_TOP = """async () => {
  for (let still = 0; still < 5; still = scrollY ? 0 : still + 1) {  // a fling may go on
    scrollTo(0, 0);
    await new Promise(requestAnimationFrame);
  }
}"""


@pytest.fixture
def phone(table):
    table.page.set_viewport_size(PHONE["viewport"])
    return table


def middle(table, spot):
    table.grips(spot)  # which lets the cards land
    box = table.at(spot).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_tap_that_slides_is_a_tap(phone):
    phone.go("#deal=1")
    for slide in [(8, 0), (-14, 0), (0, 14), (9, -9)]:
        phone.sliding_tap(middle(phone, Spot("8", 3)), *slide)
        shows(phone, Game.from_record("forty-thieves 1 8-4 8-f"))
        phone.press("undo")
        phone.page.touchscreen.tap(195, 400)  # or the next would be a double tap


def test_a_slide_towards_an_empty_column_does_not_play_there(phone):
    game = on_the_way(WINNING_MOVES.index("6-10"))
    phone.go(link(game))
    assert not game.position.columns[9]
    card = top_spot(game.position, "9")
    phone.sliding_tap(middle(phone, card), 14, 0)
    assert "10" not in phone.piles()
    phone.go(link(game))
    phone.swipe(middle(phone, card), 38, 0)
    assert "10" in phone.piles()


def test_a_second_finger_cancels_the_drag_and_zooms_and_then_the_felt_pans(visit):
    table = visit("#deal=4", **PHONE)
    before = table.piles()
    first, second = middle(table, Spot("3", 3)), middle(table, Spot("5", 3))
    for drag in (0, 20):
        table.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
        table.touch("touchStart", first)
        if drag:
            table.touch("touchMove", (first[0] - drag, first[1]))
            expect(table.frame.locator("[data-dragged]")).to_have_count(1)
        table.spread((first[0] - drag, first[1]), second, 40)
        table.frame.wait_for_function("() => visualViewport.scale > 1.2")
        assert table.piles() == before
    left = table.frame.evaluate("() => visualViewport.offsetLeft")
    table.swipe((300, 620), -100, 0)
    table.frame.wait_for_function("(left) => visualViewport.offsetLeft > left + 20", arg=left)


def test_a_triple_click_plays_one_card(table):
    table.by_hand()
    table.go("#deal=9")
    table.page.mouse.click(*table.grips(Spot("6", 3))[0], click_count=3)
    assert saved_game(table).cursor == 1


@pytest.mark.parametrize(("pause", "played"), [(0.3, "w-f"), (0.4, "w-f w-f")])
def test_a_double_tap_on_the_waste_plays_one_card(phone, pause, played):
    phone.by_hand().go("#deal=253&moves=s.s")
    phone.finger_taps(*[middle(phone, Spot("waste", 1))] * 2, pause=pause)
    shows(phone, Game.from_record(f"forty-thieves 253 s s {played}"))


@pytest.mark.parametrize(("press", "played"), [(0.7, "8-4 8-f"), (1, "")])
def test_a_slow_press_is_a_tap_and_a_longer_one_only_looks(phone, press, played):
    phone.go("#deal=1")
    phone.finger_taps(middle(phone, Spot("8", 3)), press=press)
    shows(phone, Game.from_record(f"forty-thieves 1 {played}"))


def test_two_thumbs_may_overlap(phone):
    phone.go("#deal=1")
    card, stock = middle(phone, Spot("8", 3)), middle(phone, STOCK)
    began = time()
    phone.touch("touchStart", card, timestamp=began)
    phone.touch("touchStart", card, stock, timestamp=began + 0.05)
    phone.touch("touchEnd", card, timestamp=began + 0.08)
    phone.touch("touchEnd", timestamp=began + 0.12)
    shows(phone, Game.from_record("forty-thieves 1 8-4 8-f s"))


def test_quick_taps_all_land_while_cards_fly_and_runs_are_played_back(phone):
    game = on_the_way(84)
    phone.go(link(game))
    phone.finger_taps(*phone.grips(Spot("2", 2), Spot("5", 2), STOCK, STOCK), pause=0.03)
    assert saved_game(phone).record == f"{game.record} 2-f 2-f 5-f 5-f 5-f s s"

    game = on_the_way(137)
    phone.go(link(game))
    phone.finger_taps(*phone.grips(Spot("8", 2), Spot("3", 0), STOCK), pause=0.03)
    played = saved_game(phone).moves[game.cursor :]
    assert [str(played[index]) for index in (5, 12, 14)] == ["8-4", "3-1", "s"]


def test_a_tap_on_a_card_that_auto_play_is_taking_spares_the_one_beneath(phone):
    phone.go("#deal=1")
    first, ace = middle(phone, Spot("8", 3)), phone.grips(Spot("8", 2))[0]
    phone.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    phone.finger_taps(first, ace, pause=0.4)
    phone.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    shows(phone, Game.from_record("forty-thieves 1 8-4 8-f"))
    expect(phone.frame.locator("[data-choice]")).to_have_count(0)
    expect(phone.notice).to_be_hidden()


def double_tap(table, action):
    box = table.reach(f"[data-action={action}]").bounding_box()
    table.finger_taps(*[(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)] * 2)


def test_a_double_tap_repeats_undo_but_reaches_nothing_new(phone):
    phone.go("#deal=1&moves=s.s.s")
    double_tap(phone, "undo")
    expect(phone.frame.locator("#moves")).to_have_text("1 move")
    double_tap(phone, "restart")
    double_tap(phone, "bring-back")
    expect(phone.frame.locator("#moves")).to_have_text("1 move")
    double_tap(phone, "menu")
    expect(phone.frame.locator("#menu")).to_be_visible()


def test_a_right_click_sends_a_card_home_and_nowhere_else(table):
    table.by_hand()
    table.go("#deal=1")
    table.page.mouse.click(*middle(table, Spot("8", 3)), button="right")
    expect(table.notice).to_contain_text("foundation")
    shows(table, Game("forty-thieves", 1))
    table.go("#deal=1&moves=8-4")
    table.page.mouse.click(*middle(table, Spot("8", 2)), button="right")
    shows(table, Game.from_record("forty-thieves 1 8-4 8-f"))


@pytest.mark.thorough
def test_a_swipe_in_an_embed_scrolls_the_post_unless_its_card_can_move(browsing, site, tmp_path):
    game = Game.from_record("forty-thieves 1 s s s s")
    code = embed_code(site.url + link(game, "&embed=1&at=4"), "Deal")
    with blog_post(tmp_path, '<meta name="viewport" content="width=device-width">', code) as url:
        browsing.hosts.add(urlsplit(url).netloc)
        page = browsing.context(**PHONE).new_page()
        page.goto(url)
        table = Driver(page, page.frames[1])
        table.press("play")
        timeline = table.ready().frame.locator("#timeline")

        def along_the_timeline(share):
            box = timeline.bounding_box()
            return box["x"] + box["width"] * share, box["y"] + box["height"] / 2

        for start in (along_the_timeline(0.1), middle(table, Spot("1", 3))):
            table.touch("touchStart", start)
            for step in range(1, 6):
                table.touch("touchMove", (start[0], start[1] - 15 * step))
            page.wait_for_function("() => scrollY > 20")
            table.touch("touchEnd")
            shows(table, game)
            expect(timeline).to_have_value("4")
            expect(table.notice).to_be_hidden()
            page.evaluate(BACK_TO_THE_TOP)

        start, end = middle(table, Spot("8", 3)), middle(table, Spot("4", 3))
        table.swipe(start, end[0] - start[0], -30)
        expect(table.at(Spot("4", 4))).to_have_attribute("data-card", "TH")
        assert page.evaluate("() => scrollY") == 0
        page.touchscreen.tap(*along_the_timeline(0.6))
        expect(table.frame.locator("#moves")).to_have_text("3 moves")
        shows(table, Game.from_record("forty-thieves 1 s s s"))
        start = along_the_timeline(0.6)
        table.swipe(start, along_the_timeline(0)[0] - start[0], 0)
        shows(table, Game("forty-thieves", 1))


def test_a_card_that_has_landed_is_no_longer_lifted(table):
    table.page.set_viewport_size({"width": 844, "height": 390})
    table.go("#deal=1&moves=s.s")
    table.press("undo")
    expect(table.frame.locator("[data-moved]")).to_have_count(0)

    table.go("#deal=1&moves=8-4")
    table.drag(Spot("8", 2), Spot("f7", -1))
    expect(table.frame.locator("[data-moved]")).to_have_count(0)
