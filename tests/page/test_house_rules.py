"""The picker's switches, and what becomes of a game's moves when its rules change."""

from game.player import clock
from game.solver.catalogue import Grade, winnable_deals
from tests.page.support import TO_THE_WIN, Page, playing
from tests.support import line_of


def switch(page, house):
    page.press("games")
    page.enter("house", house)
    page.press("carry-on")


def test_runs_moving_as_one_can_be_switched_off_again():
    switch(page := playing(1, "s s"), "groups")
    page.press("games")
    assert (page.save.game, page.state.sheet.fields["house"]) == ("josephine", "groups")
    assert ("choose", "forty-thieves") in page.buttons()
    page.press("close")
    page.play("s")
    switch(page, "")
    assert (page.save.game, line_of(page.state.node)) == ("forty-thieves", "s s s")


def test_a_friends_position_keeps_its_moves_and_still_counts_for_nothing():
    switch(page := Page(address="#deal=1&moves=s.s.8-4"), "takeback")
    assert (page.save.game, line_of(page.state.node)) == ("forty-thieves:takeback", "s s 8-4")
    assert not page.save.is_own


def test_moves_go_back_into_a_strict_game_that_was_given_up():
    (page := playing(1, "s")).press("new")
    page.go("#game=forty-thieves:redeal&deal=1")
    page.play("s s s")
    switch(page, "")
    assert (line_of(page.state.node), page.save.result) == ("s s s", "lost")


def test_moves_that_a_won_game_cannot_take_are_not_left_behind_in_silence():
    (page := playing(218, TO_THE_WIN)).go("#game=forty-thieves:redeal&deal=218")
    page.play("s")
    switch(page, "")
    assert "none were carried over" in page.says


def test_a_deal_of_the_day_stays_winnable_under_a_house_rule(days):
    (page := Page()).loop.press("daily")
    page.loop.press("day", str(clock.today()))
    switch(page, "takeback")
    assert page.scene.contents["#deal-kind"] == "winnable"


def test_choosing_a_grade_and_the_same_game_deals_that_grade():
    deals = winnable_deals("forty-thieves")
    page = Page(address=f"#deal={next(n for n in deals if deals[n] is Grade.HARD)}")
    page.press("games")
    page.enter("deals", "easy")
    page.press("choose")
    assert deals[int(page.save.deal)] is Grade.EASY


def test_the_editor_says_so_when_another_game_clears_its_cards():
    (page := Page()).press("games", "edit", "key")
    page.enter("editor-game", "emperor")
    assert "Undo brings your cards back" in page.text("#editor-problem")
    page.press("editor-undo")
    assert not page.state.sheet.editing.draft.is_empty
