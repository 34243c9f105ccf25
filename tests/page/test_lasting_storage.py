"""Asking the browser to keep the games, and the offer where it will not."""

from itertools import count

import pytest

from game.features.keeping.commands import Host, Keeping
from tests.page.support import TO_THE_WIN, Page, playing


class Browser(Host):
    def __init__(self):
        self.is_kept, self.grants, self.questions = False, False, 0

    def ask_to_keep(self):
        self.questions += 1
        self.is_kept = self.grants


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setattr(Keeping, "host", Browser())
    monkeypatch.setattr("game.player.clock.now", count(1_800_000_000_000).__next__)
    return Keeping.host


def give_up(page, games):
    """Give games up, and close the news of each. Gives how often the offer followed."""
    offers = 0
    for _ in range(games):
        page.play("s s")
        page.wait()
        page.press("new", "close-message")
        offers += "erase" in page.says
    return offers


def test_it_asks_once_after_a_third_result_and_once_more_in_the_app(host):
    give_up(page := Page(), 2)
    assert host.questions == 0
    give_up(page, 1)
    assert host.questions == 1
    give_up(page := page.reloaded(), 1)
    assert host.questions == 1
    for host.is_app in (True, False, True):
        give_up(page, 1)
    assert host.questions == 2


def test_a_browser_that_agrees_is_offered_nothing(host):
    host.grants = True
    assert (give_up(Page(), 4), host.questions) == (0, 1)


def test_after_a_win_the_offer_waits_for_the_next_deal_and_one_tap_saves_a_backup(host):
    host.is_safari_tab = True
    page = playing(218, TO_THE_WIN)
    assert (host.questions, "erase" in page.says) == (1, False)
    page.press("new")
    assert "Safari may erase" in page.says
    page.press("export")
    page.wait()
    assert page.download.name.endswith(".json")
    assert "erase" not in page.says


def test_it_is_offered_again_after_ten_results_since_the_last_offer_or_backup(host):
    page = Page()
    assert [give_up(page, games) for games in (2, 1, 9, 1, 5)] == [0, 1, 0, 1, 0]
    page.backup()
    page = page.reloaded()
    assert [give_up(page, games) for games in (9, 1)] == [0, 1]


def test_it_never_hides_the_way_back_and_goes_at_the_next_move(host):
    give_up(page := Page(), 2)
    page.play("s s")
    page.press("new")
    assert "bring-back" in dict(page.buttons())
    for is_offered in (True, False):
        page.play("s")
        page.wait()
        assert ("erase" in page.says) == is_offered


def test_an_embed_neither_asks_nor_offers(host):
    page = Page(address="#deal=218&embed=1")
    page.player.settings["autoplay"] = "off"
    page.play(TO_THE_WIN)
    page.wait()
    assert (page.save.won, host.questions) == (True, 0)
