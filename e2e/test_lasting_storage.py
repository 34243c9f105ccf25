"""The browser is asked once to keep the games, and a refusal brings an offer."""

import pytest
from playwright.sync_api import expect

from e2e.support import PHONE, says
from tools.driver import Driver, link
from tools.samples import FINISH_AT, WINNING_MOVES, on_the_way

REFUSING_SAFARI = """navigator.standalone = false;
navigator.storage.persist = async () => {
  sessionStorage.questions = Number(sessionStorage.questions ?? 0) + 1;
  return false;
}"""
OFFER_TO_INSTALL = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt() { window.wasPrompted = true },
}))"""


@pytest.mark.thorough
def test_after_a_win_safari_is_asked_once_and_the_next_deal_offers_two_ways(browsing, site):
    table = Driver(browsing.context(**PHONE).new_page())
    table.page.add_init_script(REFUSING_SAFARI)
    game = on_the_way(0)
    table.open(site.url + link(game)).by_hand().play(game, WINNING_MOVES[:FINISH_AT])
    table.frame.wait_for_function("() => sessionStorage.questions")
    table.reload()
    table.press("new")
    says(table, "Safari may erase")
    assert table.frame.evaluate("() => sessionStorage.questions") == "1"

    table.frame.evaluate(OFFER_TO_INSTALL)
    table.press("install")
    assert table.frame.evaluate("() => wasPrompted")
    table.press("install")
    expect(table.frame.locator("#install")).to_contain_text("starts empty")
    with table.page.expect_download():
        table.press("export")
    table.press("close")
    expect(table.frame.get_by_text("Safari may erase")).to_be_hidden()
