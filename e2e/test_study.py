"""The review, comparing with a friend, and pictures."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from e2e.support import current_save, says, shows, state_is
from game import Game
from game.parts.link_writer import Scope, link_to
from game.player.places import Spot
from game.solver.catalogue import known_of
from game.solver.coach.review import reviewing
from game.solver.work import finish
from tests.support import Storage, play
from tests.support import visit as visit_without_a_browser
from tools.driver import link
from tools.samples import CARELESS, FINISH_AT, WINNING_MOVES, on_the_way

STOCK = Spot("stock", -1)


def carry_in(table, address, moves):
    """Lay a game that the player has played themselves."""
    play(player := visit_without_a_browser(Storage(), address), moves)
    table.go("#" + link_to(player.session, Scope.CARRY))
    return player.session


def test_on_a_small_phone_a_mistake_is_tried_again_and_every_caption_is_whole(visit):
    game = Game.from_record(" ".join(CARELESS.split()[:58]))
    mistake = finish(reviewing(game.positions, game.moves, known_of(game.start))).mistakes[0]
    before = Game.from_record(" ".join(CARELESS.split()[: 2 + mistake.at]))
    phone = visit(link(game, "&lang=ru"), viewport={"width": 360, "height": 640})
    panel, caption = phone.frame.locator("#review"), phone.frame.locator("#review-caption")

    def is_whole():
        expect(caption).to_be_in_viewport(ratio=1)
        return panel.evaluate("(panel) => panel.scrollHeight <= panel.clientHeight")

    phone.press("menu", "review")
    phone.frame.locator("#review-moments [data-kind=mistake]").last.click()
    shows(phone, before)
    assert is_whole()
    for line, verdict in (mistake.played[:1], "wrong"), (mistake.shown, "right"):
        phone.press("review-try")
        phone.play(Game.from_record(before.record), [move for move in line if not move.is_turn])
        if line[-1].is_turn:
            phone.tap(STOCK)
        expect(caption).to_have_attribute("data-verdict", verdict)
        assert is_whole()
    phone.frame.locator("#review-advice").click()
    assert is_whole()
    phone.press("review-notes")
    expect(panel).to_be_hidden()
    expect(phone.button("undo")).to_be_visible()
    assert "?" in current_save(phone).notes


@pytest.mark.thorough
def test_the_back_gesture_leaves_a_review_and_is_then_the_browsers_again(visit):
    phone = visit("#deal=1&moves=s.s")
    phone.frame.evaluate(
        """() => {
          window.CloseWatcher = class extends CloseWatcher {
            constructor() { window.watcher = super(); }
            destroy() { window.watcher = super.destroy(); }
          };
        }"""
    )
    phone.press("menu", "review")
    expect(phone.frame.locator("#review")).to_be_visible()
    phone.frame.evaluate("() => watcher.requestClose()")  # as Android does
    expect(phone.frame.locator("#review")).to_be_hidden()
    assert phone.frame.evaluate("() => watcher") is None


def test_a_review_of_an_unfinished_game_marks_it_only_if_it_is_played_on(table):
    table.go("#deal=1")
    table.tap(STOCK)
    table.press("menu", "review")
    expect(table.frame.locator("#review-advice")).to_be_visible()
    table.page.keyboard.press("Escape")
    expect(table.frame.locator("#review")).to_be_hidden()
    assert not current_save(table).assisted
    table.tap(STOCK)
    assert current_save(table).assisted


@pytest.mark.thorough
def test_a_result_is_sent_without_its_moves_and_compared_at_the_end(table):
    carry_in(table, "#deal=218", WINNING_MOVES[:FINISH_AT])
    table.press("finish")
    state_is(table, "won")
    table.press("share")
    expect(table.frame.locator("#share-summary")).to_contain_text("🌕🌕\nWon")
    sent = table.frame.locator("#share-link").input_value()
    assert "moves=" not in sent
    table.go("#deal=1")
    table.frame.evaluate("() => localStorage.clear()")
    table.go("#" + sent.split("#")[1])
    says(table, "A friend has played")
    shows(table, on_the_way(0))
    expect(table.button("redo")).to_be_disabled()

    table.tap(STOCK)
    table.press("new", "show-result", "compare-game")
    expect(table.frame.locator("p[data-player=friend]")).to_contain_text("104 of 104 home")
    expect(table.frame.locator("p[data-player=computer]")).to_contain_text("of 104 home")
    expect(table.frame.locator("#compare polyline[points*=' ']")).to_have_count(3)
    table.press("watch-friend", "redo")
    shows(table, on_the_way(1))


def test_a_position_is_saved_as_a_picture_with_its_words(table):
    table.go(link(on_the_way(60)))
    table.press("share", "snapshot")
    with table.page.expect_download() as download:
        table.press("save-snapshot")
    picture = Image.open(download.value.path())
    assert (picture.format, picture.width > 1000) == ("PNG", True)
    colours = {colour[:3] for _, colour in picture.getcolors(1 << 24)}
    assert {(0xBD, 0x12, 0x28), (0x27, 0x48, 0x8F)} <= colours  # a red pip, and a court's blue
    expect(table.frame.locator("#snapshot-text")).to_have_value(re.compile("Column 10: "))
