"""Where two features meet."""

import pytest

from game import Game
from game.engine.assist.finish import finish_search
from game.engine.lines import Node
from game.engine.notation.reader import read
from game.engine.notation.writer import write_link
from game.engine.starts import Start
from game.page import commands
from game.page.state import Activity
from game.player import clock
from tests.page.support import Page, by_hand
from tests.support import Storage, line_of, tangled_finish, unseen


def test_a_hint_that_cuts_into_an_embeds_question_does_not_lose_the_answer():
    page = Page(address="#deal=1&moves=s&embed=1")
    page.play("s")
    assert page.says == "Thinking…"
    page.press("hint")
    page.answer()
    page.press("close-message")
    page.answer()
    assert page.scene.message.verdict == "right"


def test_a_failed_question_is_told_and_can_be_asked_again():
    page = Page(address="#deal=1&moves=s")
    page.press("hint")
    page.answer(fails=True)
    assert "stopped unexpectedly" in page.says
    page.press("ask-again")
    page.answer()
    assert page.save.coached


def test_an_embed_of_a_solitaire_answers_the_move_that_it_asks_for():
    page = Page(address="#game=maria&embed=1")
    page.play("s")
    page.answer()
    assert page.scene.message.verdict == "right"


def test_a_reload_keeps_the_review_and_its_place():
    page = Page(address="#deal=1&moves=s.s.s")
    page.press("menu", "review", "review-step")
    assert page.reloaded().scene.node.depth == 2


def test_a_reload_keeps_the_way_back_from_a_link():
    page = Page(address="#deal=1")
    page.play("s")
    page.go("#deal=2&moves=s")
    (page := page.reloaded()).press("bring-back")
    assert page.save.deal == "1"


def test_the_button_of_the_day_turns_over_at_midnight(monkeypatch):
    page = Page()
    page.press("today-or-calendar")
    page.play("s")
    page.wait()
    assert page.scene.contents["#today"] == {"data-unplayed": False}
    tomorrow = clock.now() + 86_400_000
    monkeypatch.setattr(clock, "now", lambda: tomorrow)
    page.loop.tick()
    assert page.scene.contents["#today"] == {"data-unplayed": True}
    assert page.scene.contents["#today-number"] == str(clock.today().day)


def test_a_language_chosen_in_any_tab_ends_the_links():
    page = Page(address="#deal=1&lang=ru")
    page.loop.run(lambda state: commands.notice_write(state, "setting:language"))
    assert page.state.has_chosen_language
    page.go("#deal=2&lang=ru")
    assert not page.state.has_chosen_language


def annotated_post():
    reading = read("forty-thieves 1 s s {Look} s s")
    return "#" + write_link(reading.start, reading.end, True, 0, embed="1", caption="My best game")


def test_an_annotated_embed_keeps_its_caption_and_its_authors_line():
    page = Page(address=annotated_post())
    assert page.says.startswith("My best game")
    for way_back in ["undo"], ["to-post"], ["new", "to-post"]:
        page.play("8-4")
        page.answer_all()
        page.press(*way_back[:-1])
        while way_back[-1] not in dict(page.buttons()):
            page.press("close-message")
        page.press(way_back[-1])
        assert (page.state.session.cursor, line_of(page.state.session.line[-1])) == (0, "s s s s")


def test_correcting_a_card_says_which_moves_go_and_offers_the_old_line():
    board = Start.at(unseen(Game("forty-thieves", 1).position))
    page = by_hand("#" + write_link(board, Node()))
    page.play("s=3S s=7D s=QH")
    page.press("undo")
    page.loop.press("correct")
    page.loop.press("correct-this", "1")
    page.loop.press("key", "7D")
    assert "2 later moves no longer fit" in page.says
    page.press("bring-back")
    assert line_of(page.state.session.line[-1]) == "s=3S s=7D s=QH"


def test_a_note_is_kept_when_a_link_closes_its_dialog():
    page = Page(address="#deal=1")
    page.press("menu", "note")
    page.typed["note-text"], id = "Half a tho", page.state.session.id
    page.go("#deal=2")
    assert "Half a tho" in page.player.shelf.get(id).notes


def test_an_empty_deal_field_deals_any_deal():
    page = Page(address="#deal=1")
    page.press("games", "deal-typed")
    assert (page.state.sheet, page.save.deal != "1") == (None, True)


def test_a_line_that_was_undone_is_one_tap_away():
    page = by_hand("#deal=1")
    page.play("s s")
    page.press("undo", "undo")
    page.play("8-4")
    page.press("lines")
    page.loop.press(*page.buttons()[-1])
    assert line_of(page.state.node) == "s s"


def test_an_embed_that_cannot_store_its_game_warns_of_nothing():
    (storage := Storage()).room = 0
    assert Page(storage, annotated_post()).says.startswith("My best game")


def test_a_positions_embed_keeps_its_question_after_play():
    assert Page(address="#deal=1&moves=s&embed=1").says == "What would you play here?"


def test_what_runs_in_the_background_comes_back_after_an_error():
    (page := Page()).wait()
    companions = set(page.state.companions)
    page.loop.run(commands.recover)
    assert (page.state.companions, "went wrong" in page.says) == ({}, True)
    page.play("s")
    page.wait()
    assert set(page.state.companions) == companions != set()


def test_an_action_that_nothing_answers_fails_loudly():
    with pytest.raises(KeyError):
        Page().loop.press("undoo")


def test_a_held_card_and_news_end_with_their_position():
    page = by_hand("#deal=1")
    page.play("s")
    page.press("restart")
    page.loop.run(lambda state: setattr(state, "held", object()))
    page.press("redo")
    assert (page.state.held, page.state.news) == (None, None)


def test_a_reply_ends_with_the_next_act_and_a_closed_message_returns_after_a_move():
    page = by_hand("#deal=1")
    page.play("s s")
    page.loop.act(lambda state: state.tell("Refused"))
    page.press("menu", "close")
    assert page.says == ""
    page.loop.run(lambda state: state.session.mark_coached())
    page.press("close-message")
    assert page.says == ""
    page.press("undo")
    assert "counts as assisted" in page.says


def test_another_game_ends_the_activity():
    page = Page(address="#deal=1")
    page.loop.run(lambda state: setattr(state, "activity", type("Busy", (Activity,), {})()))
    page.press("new")
    assert page.state.is_at_rest


def test_a_tab_follows_the_moves_of_another_as_soon_as_it_hears_of_them():
    one = by_hand("#deal=1")
    two = Page(one.storage)
    one.play("s")
    two.loop.run(lambda state: commands.notice_write(state, f"game:{one.state.session.id}"))
    assert line_of(two.scene.node) == "s"


def test_a_win_that_takes_a_long_search_counts_when_the_search_ends():
    tangles = (tangled_finish(seed) for seed in range(1000, 2000))
    offered = next(position for position in tangles if not finish_search(position).is_over)
    before = Start.at(offered._replace(waste=offered.waste[:-1], stock=offered.waste[-1:]))
    page = by_hand("#" + write_link(before, Node()))
    page.play("s")
    assert not page.save.won
    page.wait()
    assert page.save.won


def test_the_clock_stops_at_the_end_of_the_solvers_line():
    page = by_hand("#deal=218")
    page.play("s")
    page.press("solve")
    page.answer()
    page.press("whole-line")
    page.loop.press("seek", "999")
    assert (page.scene.status, page.state.session.clock.is_running) == ("won", False)


def test_a_second_chance_does_not_wait_for_a_card_in_hand():
    page = by_hand("#deal=218")
    page.play("s s s")
    page.press("new", "show-result", "second-chance")
    page.loop.run(lambda state: setattr(state, "held", object()))
    while page.asked:
        page.answer()
    assert page.says != "Thinking…"
