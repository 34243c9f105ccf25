"""The review's screen and the embed's question, with the real coach."""

import re
from functools import cache
from random import Random

import pytest

from game import Game
from game.engine.notation.writer import write_record
from game.features.review.walkthrough import Topic
from game.parts.assessments import assessment_of
from game.parts.reviewed import mark_advised, reviewed_line
from game.solver import second_chance
from tests.page.support import TO_THE_WIN, Page, playing, settle
from tools.samples import CARELESS, FINISH_AT, LOST_WINNABLE_GAMES

# Every card was known when move 142 turned the last one, and threw the win away.
THROWN_AWAY, FATAL = next(record for record in LOST_WINNABLE_GAMES if " 1041 " in record), 141
KING_AT = 52  # in CARELESS, a king then goes into the only empty column
game_of = cache(Game.from_record)


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(second_chance, "BUDGET", 30_000)


def reviewed(record=THROWN_AWAY, moves=None):
    game = game_of(record)
    page = playing(game.start.deal, game.moves[:moves])
    page.press("menu", "review")
    settle(page)
    return page, page.state.activity.walk


def said(page):
    return page.text("#review-text")


def verdict(page):
    return page.in_reach().select_one("#review-caption").get("data-verdict")


def answered(page, move):
    page.gesture(move)
    settle(page)
    return verdict(page)


def test_it_leads_with_the_move_that_lost_and_shows_it_on_the_table():
    page, walk = reviewed()
    assert said(page).startswith(f"You lost it at move {FATAL + 1}")
    assert "you could have seen it" in said(page)
    assert (page.scene.node.depth, page.scene.plan) == (FATAL, (walk.course.moves[FATAL],))
    assert "You lost it" in page.heard[-1]
    assert page.text("#review-accuracy b") == str(walk.course.review.accuracy)


def test_each_move_of_a_try_is_answered_and_the_shown_plan_is_right():
    page, walk = reviewed()
    mistake = walk.mistake
    page.press("review-try")
    assert verdict(page) is None
    assert answered(page, mistake.played[0]) == "wrong"
    assert "covers the" in said(page)
    page.press("review-try")
    marks = [answered(page, move) for move in mistake.shown]
    assert marks == ["going"] * (len(marks) - 1) + ["right"]


def test_the_better_plan_is_drawn_and_goes_on_to_the_whole_plan():
    page, walk = reviewed()
    mistake = walk.mistake
    page.press("review-try", "review-better")
    assert page.scene.plan == mistake.shown
    page.press("review-follow")
    settle(page)
    page.press("review-whole")
    assert page.scene.plan[0] == mistake.better[len(mistake.shown)]


def test_second_chance_leaves_the_review_for_the_position_that_it_names():
    page, _ = reviewed()
    page.press("second-chance")
    settle(page)
    assert (page.state.activity.study, page.state.node.depth) == (None, FATAL)


def test_a_try_never_shows_the_next_card():
    page, walk = reviewed(CARELESS, 80)
    page.loop.press("review-seek", str(KING_AT))
    stock = page.scene.node.position.stock
    page.press("review-try")
    assert answered(page, "s") == "right"
    assert page.scene.node.position.stock == stock
    page.press("review-step")  # back
    assert (walk.trial.attempt, verdict(page)) == ((), None)


def test_play_on_warns_first_where_the_win_is_gone():
    page, _ = reviewed()
    end = page.state.session.node
    page.loop.press("review-seek", str(FATAL + 1))
    page.press("review-play-on")
    assert (said(page).startswith("No win is left"), page.state.session.node) == (True, end)
    page.press("review-play-on")
    assert (page.state.session.cursor, page.state.activity.study) == (FATAL + 1, None)


def test_play_on_keeps_the_moves_of_a_try_and_marks_the_game():
    page, walk = reviewed()
    shown = walk.mistake.shown
    page.press("review-try")
    assert [answered(page, move) for move in shown][-1] == "right"
    tried = page.scene.node.position
    assert not page.save.assisted
    page.press("review-play-on")
    assert (page.state.session.position, page.save.assisted) == (tried, True)


def test_the_first_attempts_accuracy_and_mistakes_outlive_a_better_line():
    page, walk = reviewed(CARELESS, 80)
    first = page.text("#review-accuracy b")
    assert str(assessment_of(page.player.store, page.state.session.id, page.save).accuracy) == first
    page.loop.press("review-seek", str(KING_AT))
    page.loop.press("review-play-on", "anyway")
    page.play("s s s")
    page.press("menu", "review")
    settle(page)
    walk = page.state.activity.walk
    assert str(walk.latest.review.accuracy) != page.text("#review-accuracy b") == first
    page.loop.press("review-stop", "1")
    assert page.text("#review-title") == f"Move {KING_AT + 1} of your first attempt."
    assert said(page).startswith("You could have kept column 9 free")


def test_advice_along_the_judged_line_leaves_its_accuracy_alone():
    page, walk = reviewed(CARELESS, 80)
    session, asked = page.state.session, walk.judged.review_question
    session.jump(session.line[KING_AT + 1])
    mark_advised(session)
    page.loop.press("review")
    assert page.state.activity.walk.judged.review_question == asked


def test_play_on_takes_up_a_game_that_was_given_up():
    page = playing(1, "s s")
    id = page.state.session.id
    page.press("new")
    page.loop.press("review-game", id)
    page.loop.press("review-play-on", "anyway")
    assert (page.state.session.id, page.save.gave_up.is_on) == (id, False)


def test_a_won_game_is_told_as_won_and_nothing_is_searched():
    page = playing(218, TO_THE_WIN)
    assert reviewed_line(page.state.session)[-1].depth <= FINISH_AT
    page.press("menu", "review")
    page.answer()
    assert (said(page).startswith("Well played: a win"), page.asked) == (True, None)


def test_a_try_that_reaches_auto_finish_is_right():
    page = playing(218, TO_THE_WIN[:-3])
    page.press("menu", "review")
    settle(page)
    assert [answered(page, move) for move in TO_THE_WIN[-3:]][-1] == "right"


def test_next_visits_every_stop_and_no_screen_has_a_sentence_twice():
    page, walk = reviewed(CARELESS, 80)
    for index in range(1, len(walk.stops)):
        sentences = re.findall(r"[A-Z][^.]{20,}\.", page.text("#review-text, #review-moments span"))
        assert len(sentences) == len(set(sentences)) > 0
        assert ("review-stop", str(index)) in page.buttons()
        assert walk.next_stop == index
        page.loop.press("review-stop", str(index))
    assert walk.topic is Topic.ADVICE
    assert said(page).startswith("Fill an empty column only")


def test_a_review_is_saved_as_notes_once_beside_the_players_own():
    page, _ = reviewed(CARELESS, 80)
    session, records = page.state.session, []
    session.annotate(session.line[KING_AT + 1], "", ["Mine"])
    for _ in range(2):
        page.loop.press("review")
        page.loop.press("review-notes")
        records.append(write_record(session.save.start, session.line[-1], annotated=True))
    assert records[0] == records[1]
    assert "w-9? {Mine You could have kept column 9" in records[0]


def test_no_button_but_play_on_and_notes_changes_the_game():
    page, _ = reviewed(CARELESS, 80)
    before, random = page.save, Random(1)
    looking = ("review-stop", "review-step", "review-try", "review-better", "review-follow")
    for _ in range(60):
        page.loop.press(*random.choice([b for b in page.buttons() if b[0] in looking]))
    assert page.save == before


def test_an_embed_never_says_yes_beside_another_plan():
    page = Page(address="#deal=2&moves=2-1.2-f.8-7.s.s.s.w-7.s.s&embed=1")
    page.play("s")
    settle(page)
    assert page.scene.message.verdict in ("right", "wrong")
    assert not (page.says.startswith("Yes") and "J♥" in page.says)


def test_an_embeds_better_plan_is_judged_right():
    moves = ".".join(CARELESS.split()[2:][:KING_AT])
    page = Page(address=f"#deal={game_of(CARELESS).start.deal}&moves={moves}&embed=1")
    page.play("w-9")
    settle(page)
    assert page.scene.message.verdict == "wrong"
    page.press("answer-better", "answer-play")
    settle(page)
    assert page.scene.message.verdict == "right"
