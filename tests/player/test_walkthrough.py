"""The review's screen, with a made-up review so that no refit of the coach moves it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Game, Move
from game.engine.notation.writer import write_record
from game.features.compare.curves import by_cards_turned
from game.features.review.captions import ReviewAction, caption
from game.features.review.review_notes import write_notes
from game.features.review.walkthrough import Stage, Walkthrough
from game.parts.reviewed import reviewed_line
from game.solver.coach.advice import Hint, Judgement, Mistake, Review, Swing
from game.solver.verdict import Proof
from tests.support import Storage, line_of, lines_of, play, played, visit
from tools.samples import FINISH_AT, WINNING_MOVES


def moves(words):
    return tuple(map(Move.parse, words.split()))


MISTAKE = Mistake(1, moves("s"), moves("8-4 8-f s"), 0.25, point=moves("8-4 8-f"))
REVIEW = Review((0.3, 0.3, 0.05, 0.2, 0.2), 0.15, 0.25, (MISTAKE,), (Swing(2, 0.15),), (), False)


def any_move(walk, pick):
    legal = list(walk.node.position.legal_moves())
    walk.play([legal[pick % len(legal)]])


def judge(walk, pick):
    if walk.trial and walk.trial.is_waiting:
        best = Hint(moves("s"), 0.3)
        walk.trial.judgement = Judgement(walk.trial.handed_in, 0.1, best, bool(pick % 2))


STEPS = [
    any_move,
    judge,
    lambda walk, pick: walk.seek(pick % 5),
    lambda walk, pick: walk.step(1 if pick % 2 else -1),
    *(
        lambda walk, _, name=name: getattr(walk, name)()
        for name in (
            "sum_up",
            "try_again",
            "hand_in",
            "show_better",
            "show_played",
            "show_win",
            "show_whole",
        )
    ),
]


@pytest.fixture
def player():
    play(player := visit(Storage(), "#deal=1"), "s s s s")
    player.session.give_up()
    return player


@pytest.fixture
def walk(player):
    walk = Walkthrough(player.session)
    walk.review, walk.chances = REVIEW, REVIEW.chances
    return walk


@pytest.mark.parametrize(("at", "cause"), [(0, "It was advice"), (1, "Auto-play did it")])
def test_harm_by_a_move_made_for_the_player_is_told_with_its_cause(at, cause):
    line = "8-4 8-f s"
    play(player := visit(Storage(), "#deal=1"), line)
    walk, mishap = Walkthrough(player.session), Mistake(at, moves(line)[at:], moves("s"), 0.25)
    walk.review = REVIEW._replace(mistakes=(), mishaps=(mishap,))
    walk.seek(at)
    said = caption(walk)
    assert cause in said.text
    assert (said.title, said.actions) == (f"Move {at + 1}", (ReviewAction.BETTER,))


def test_a_caption_stands_only_at_its_own_position(walk):
    titles = []
    for depth in range(5):
        walk.seek(depth)
        titles.append((said := caption(walk)) and said.title)
    assert titles == [None, "Move 2: a mistake", None, "Move 3", None]


def test_a_mistake_keeps_its_answer_until_it_is_asked_for(walk):
    walk.seek(1)
    assert caption(walk).drawn == MISTAKE.played
    walk.try_again()
    assert caption(walk).drawn == ()
    walk.show_better()
    assert caption(walk).drawn == MISTAKE.point
    plan = caption(walk).text
    walk.step(1)
    assert line_of(walk.node) == "s 8-4"
    assert plan != caption(walk).text
    assert caption(walk).text.startswith("Step 2 of 2")
    walk.show_played()
    walk.step(1)
    assert line_of(walk.node) == "s s"
    assert not walk.can_step(1)


def test_the_better_line_joins_the_tree_and_nothing_else_changes(player, walk):
    before = player.session.save
    walk.seek(1)
    walk.play(moves("8-4"))
    walk.play(moves("s"))
    assert player.session.save == before
    walk.show_better()
    after = player.session.save
    assert lines_of(after) == {"s s s s", "s 8-4 8-f"}
    assert after._replace(lines="", line=0) == before._replace(lines="", line=0)
    assert line_of(player.session.node) == "s s s s"


def test_a_try_is_handed_in_without_showing_the_next_card(walk):
    walk.seek(1)
    walk.try_again()
    walk.play(moves("8-4"))
    assert not walk.trial.is_waiting
    walk.play(moves("s"))
    assert walk.trial.handed_in == moves("8-4 s")
    assert len(walk.node.position.waste) == 1
    walk.trial.judgement = Judgement(moves("8-4 s"), 0.1, Hint(MISTAKE.better, 0.3), False)
    assert caption(walk).actions == (ReviewAction.TRY, ReviewAction.BETTER)
    walk.step(-1)
    assert (walk.trial.judgement, walk.trial.moves) == (None, ())


def test_playing_the_games_own_move_steps_on_and_any_other_is_a_try(walk):
    walk.seek(2)
    walk.play(moves("s"))
    assert (walk.stage, walk.depth) == (Stage.GAME, 3)
    walk.play(moves("8-4"))
    assert (walk.stage, walk.depth, walk.mistake) == (Stage.TRIAL, 3, None)


def test_a_review_is_saved_beside_the_players_own_notes_and_only_once(player, walk):
    session = player.session
    session.annotate(session.line[2], "!", ["Mine"])
    write_notes(walk)
    once = session.save.notes
    write_notes(walk)
    assert session.save.notes == once
    assert session.line[2].glyph == "!"
    assert session.line[2].comments[0].startswith("Mine ")
    record = write_record(session.save.start, session.line[-1], annotated=True)
    assert "(8-4 8-f s)" in record
    assert Game.from_record(record).record == "forty-thieves 1 s s s s"


def test_the_review_leaves_out_a_suggested_end_and_auto_finish():
    play(player := visit(Storage(), "#deal=218"), WINNING_MOVES[:10])
    session = player.session
    session.suggest(session.node, moves(" ".join(WINNING_MOVES[10:])))
    assert len(reviewed_line(session)) == 11
    play(player, WINNING_MOVES[10:])
    assert 10 < reviewed_line(session)[-1].depth <= FINISH_AT + 5
    assert len(session.line) > FINISH_AT + 20


def test_looking_back_marks_a_game_only_if_it_is_played_on():
    play(player := visit(Storage(), "#deal=1"), "s")
    player.session.mark_coached()
    player.session.undo()
    assert not player.session.save.assisted
    play(player, "8-4")
    assert player.session.save.assisted


def test_games_meet_the_same_card_at_the_same_place_of_the_graph():
    ends = []
    for line in ("s s", "8-4 8-f s s"):
        play(player := visit(Storage(), "#deal=1"), line)
        ends.append(player.session.node)
    assert by_cards_turned(ends[0], [0.3, 0.2, 0.1])[2] == (2 / 65, 0.1)
    assert by_cards_turned(ends[1], [0.3, 0.3, 0.3, 0.4, 0.5])[2] == (2 / 65, 0.5)


@given(st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 99)), max_size=25))
def test_any_walk_has_a_true_caption_and_changes_no_result(steps):
    play(player := visit(Storage(), "#deal=1"), "s s s s")
    player.session.give_up()
    before, walk = player.session.save, Walkthrough(player.session)
    walk.review, walk.proof = REVIEW, Proof(2, 5, moves("8-4 s"), 0)
    for step, pick in steps:
        step(walk, pick)
        if said := caption(walk):
            played(walk.node.position, said.drawn)  # raises unless it is legal from here
        assert 0 <= walk.depth < len(walk.line)
    assert player.session.save._replace(lines="", line=0) == before._replace(lines="", line=0)
