"""The review, comparing with a friend, puzzles, lessons and pictures."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from e2e.support import current_save, saved_game, says, shows, state_is
from game import Game
from game.features.sharing.link_writer import Scope, link_to
from game.parts.puzzles import start_of
from game.parts.reviewed import reviewed_line
from game.player.places import Spot
from game.solver.catalogue import known_of
from game.solver.coach.review import reviewing
from game.solver.solve import solve
from game.solver.work import finish
from tests.support import Storage, play
from tests.support import visit as visit_without_a_browser
from tools.driver import link
from tools.puzzles import tempting_move
from tools.samples import CARELESS, FINISH_AT, WINNING_MOVES, on_the_way

STOCK = Spot("stock", -1)


def carry_in(table, address, moves):
    """Lay a game that the player has played themselves."""
    play(player := visit_without_a_browser(Storage(), address), moves)
    table.go("#" + link_to(player.session, Scope.CARRY))
    return player.session


def test_a_lost_game_is_reviewed_tried_again_and_saved_as_notes(table):
    _, deal, *moves = CARELESS.split()
    line = reviewed_line(session := carry_in(table, f"#deal={deal}", moves))
    known = known_of(session.save.start)
    review = finish(reviewing([n.position for n in line], [n.move for n in line[1:]], known))
    mistake = review.mistakes[0]
    table.press("new", "review-game")
    before = current_save(table)
    table.frame.locator("#review-moments [data-kind=mistake]").first.click()
    game = Game.from_record(" ".join(CARELESS.split()[: 2 + mistake.at]))
    shows(table, game)

    title = table.frame.locator("#review-title")
    table.press("review-try")
    table.play(Game.from_record(game.record), mistake.played)
    expect(title).to_have_text("Not yet")
    table.press("review-try")
    table.play(Game.from_record(game.record), mistake.better)
    expect(title).to_have_text("Well found")
    table.press("review-better")
    table.page.keyboard.press("y")
    game.play(mistake.point[0])
    shows(table, game)
    table.frame.locator("#review-timeline").fill("0")
    expect(table.frame.locator("#review-caption")).to_be_hidden()

    table.press("review-details", "review-notes")
    after = current_save(table)
    assert saved_game(table).record == CARELESS
    assert (after.result, after.seconds, after.ended) == ("lost", before.seconds, before.ended)
    assert "?" in after.notes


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


def test_a_review_of_an_unfinished_game_says_first_that_it_is_help(table):
    table.go("#deal=1")
    table.tap(STOCK)
    table.press("menu", "review")
    says(table, "counts as assisted")
    expect(table.button("review-details")).to_be_visible()
    table.page.keyboard.press("Escape")
    expect(table.frame.locator("#review")).to_be_hidden()
    assert not current_save(table).assisted
    table.tap(STOCK)
    assert current_save(table).assisted


@pytest.mark.thorough
def test_a_result_is_sent_without_its_moves_and_compared_at_the_end(table):
    carry_in(table, "#deal=218", WINNING_MOVES[:FINISH_AT])
    table.press("finish")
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
    table.press("new", "compare-game")
    expect(table.frame.locator("p[data-player=friend-0]")).to_contain_text("104 of 104 home")
    expect(table.frame.locator("p[data-player=computer]")).to_contain_text("of 104 home")
    expect(table.frame.locator("#compare polyline[points*=' ']")).to_have_count(3)
    table.press("watch-friend", "redo")
    shows(table, on_the_way(1))


def test_a_finished_game_is_assessed_unasked_and_its_mistake_is_practised(table):
    _, deal, *moves = CARELESS.split()
    carry_in(table, f"#deal={deal}", moves)
    table.press("new")
    own = saved_game(table)
    table.press("menu", "statistics")
    expect(table.frame.locator("#accuracy-chart i")).to_have_count(1)
    table.press("practice", "drill")
    expect(table.board).to_have_attribute("data-deal", deal)
    table.press("drill-answer")
    expect(table.notice.locator("[data-action=drill]")).to_be_visible()
    table.press("close-message")
    shows(table, own)


def test_a_puzzle_says_which_move_loses_and_keeps_its_solution(table):
    table.press("menu", "puzzles")
    table.frame.locator("#puzzle-first").click()
    expect(table.frame.locator("#deal")).to_contain_text("Puzzle 1")
    start = start_of("1")
    table.play(Game.from_start(start), [tempting_move(start.position)])
    says(table, "That move loses")
    table.press("puzzle-again")
    shows(table, Game.from_start(start))
    says(table, "There is a win")


@pytest.mark.thorough
def test_a_lesson_opens_from_the_guide_and_gives_the_game_back(table):
    table.go("#deal=1")
    table.tap(STOCK)
    table.press("menu", "guide")
    table.frame.locator("#guide [data-action=lesson][value=patience]").click()
    table.tap(STOCK)
    says(table, "covered for good")
    table.press("puzzle-again")
    game = Game.from_start(start_of("patience"))
    for move in solve(game.position, 1000).line:
        if table.button("finish").is_visible():
            break
        table.play(game, [move])
    table.press("finish")
    state_is(table, "won")
    table.press("lesson-done")
    shows(table, Game.from_record("forty-thieves 1 s"))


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
