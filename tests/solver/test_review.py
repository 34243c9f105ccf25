"""A review adds up, shows legal lines, and blames only what could be seen."""

from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game import Game, Move
from game.engine.starts import Start
from game.solver.catalogue import Known
from game.solver.coach.accuracy import Choice, accuracy_of
from game.solver.coach.advice import Mark
from game.solver.coach.appraisal import Appraisal
from game.solver.coach.fair import play_out
from game.solver.coach.gains import Prize, gain_of
from game.solver.coach.judge import judging
from game.solver.coach.review import LISTED, reviewing
from game.solver.sight import as_seen, first_turn, played, turn_so_far, with_hindsight
from game.solver.solve import solve
from game.solver.verdict import Verdict
from game.solver.work import finish
from tests.support import ending_with_stock, reshuffled, unseen
from tools.samples import CASUAL_GAMES, HARD_CASES, MISPLACED_BLAME, on_the_way

REPEATED_MISTAKE = (Path(__file__).parents[1] / "data" / "repeated-mistake.txt").read_text()


def positions_of(start, moves):
    positions = [start]
    for move in moves:
        positions.append(positions[-1].after(move))
    return positions


def review_of(start, moves):
    return finish(reviewing(positions_of(start, moves), moves))


@cache
def careless():
    """A king goes into the only empty column at move 53."""
    game = Game.from_record(CASUAL_GAMES[4])
    start, moves = game.positions[30], game.moves[30:80]
    return start, moves, review_of(start, moves)


def test_there_is_a_chance_for_each_position():
    _, moves, review = careless()
    assert len(review.chances) == len(moves) + 1
    assert all(0 <= chance <= 1 for chance in review.chances)
    assert sum(review.losses) >= sum(mistake.loss for mistake in review.mistakes) > 0


def test_the_worst_mistake_comes_first_and_both_its_lines_are_one_legal_turn():
    start, moves, review = careless()
    assert (review.mistakes[0].at, review.mistakes[0].played[0]) == (22, Move.parse("w-9"))
    for mistake in review.mistakes:
        position = played(start, moves[: mistake.at])
        assert mistake.played == first_turn(position, moves[mistake.at :])
        assert len(played(position, mistake.better).stock) == len(position.stock) - 1


def test_a_try_is_going_until_it_has_done_what_the_answer_does():
    position = Game.from_record(HARD_CASES[3]).position
    answer = finish(judging(position, [])).answer
    marks = [finish(judging(position, answer[: n + 1])).mark for n in range(len(answer))]
    assert marks == [Mark.GOING] * (len(answer) - 1) + [Mark.RIGHT]


def test_an_equally_good_idea_is_right():
    position = Game.from_record(HARD_CASES[3]).position
    best = Appraisal(position).plan.moves
    there_and_back = [Move.parse(word) for word in ("2-7", "7-2")]
    assert finish(judging(position, there_and_back)).mark is Mark.GOING
    ruling = finish(judging(position, [*there_and_back, *best]))
    assert (ruling.mark, ruling.is_the_answer) == (Mark.RIGHT, False)


def test_a_plan_that_stayed_open_is_told_once_and_where_it_was_really_lost():
    game, first = Game.from_record(REPEATED_MISTAKE), 100
    review = finish(reviewing(game.positions[first:], game.moves[first:]))
    (mistake,) = review.mistakes
    assert (first + mistake.at, mistake.was_let_off) == (109, False)
    assert [first + at for at in mistake.again] == [102, 105, 107, 108]


def test_cards_that_never_showed_change_nothing():
    start, moves, review = careless()
    shown = sum(move.is_turn for move in moves)
    rest = reshuffled(start._replace(stock=start.stock[:-shown]), 1).stock
    assert rest != start.stock[:-shown]
    assert review_of(start._replace(stock=rest + start.stock[-shown:]), moves) == review


def test_a_game_of_real_cards_gets_the_same_review_and_its_cards_in_hindsight():
    start, moves, review = careless()
    before = positions_of(start, moves)
    declared = [
        move.showing(position.stock[-1].face) if move.is_turn else move
        for position, move in zip(before, moves, strict=False)
    ]
    positions = positions_of(Start.at(unseen(start)).position, declared)
    board_review = finish(reviewing(positions, declared))
    assert board_review.chances == review.chances
    assert [m.loss for m in board_review.mistakes] == [m.loss for m in review.mistakes]
    for mistake in board_review.mistakes:
        assert played(positions[mistake.at], mistake.better).unknown
    known, shown = with_hindsight(positions, declared)[0], sum(move.is_turn for move in moves)
    assert str(known.stock[-shown:]) == str(start.stock[-shown:])
    assert known.unknown == set(known.stock[:-shown])


def test_the_fair_players_own_game_costs_nothing():
    start = on_the_way(135).position
    review = review_of(start, play_out(start))
    assert (sum(review.losses), review.mistakes) == (0, ())


def assert_blame_is_where_the_graph_falls(positions, moves, review):
    listed = {mistake.at: mistake for mistake in review.mistakes}
    luck = {swing.at: swing.change for swing in review.swings}
    told = {at for mistake in review.mistakes for at in (mistake.at, *mistake.again)}
    for at, (move, loss) in enumerate(zip(moves, review.losses, strict=True)):
        change = review.chances[at + 1] - review.chances[at]
        assert (at in told) == (loss >= LISTED)
        assert change > -LISTED or at in told or at in luck
        if not positions[at].shown_card(move):
            assert (change, at in luck) == (pytest.approx(-loss), False)
        elif at in luck:
            assert luck[at] - loss == pytest.approx(change)
    for at, mistake in listed.items():
        assert mistake.played[0] == moves[at] != mistake.better[0]
        assert mistake.loss == review.losses[at] <= review.chances[at]
        assert mistake.shown == mistake.better[: len(mistake.shown)] != ()
        played(positions[at], mistake.better)  # raises unless it is legal


def marks_of(positions, moves, mistake, line):
    """The judge knows only what was played, as in a drill."""
    start, begun = turn_so_far(positions[: mistake.at + 1], moves[: mistake.at])
    return [
        finish(judging(start, line[:count], None, begun, mistake.played)).mark
        for count in range(1, len(line) + 1)
    ]


def assert_the_advice_is_right(positions, moves, review):
    for mistake in review.mistakes:
        *on_the_way, last = marks_of(positions, moves, mistake, mistake.shown)
        assert (Mark.WRONG in on_the_way, last) == (False, Mark.RIGHT)
        assert Mark.WRONG in marks_of(positions, moves, mistake, mistake.played)
        gain = gain_of(as_seen(positions[mistake.at]), mistake.played, mistake.better)
        assert gain.prize is not Prize.WAITS


def test_in_any_game_a_mistake_is_where_the_graph_falls_and_its_shown_plan_is_judged_right():
    mistakes = []

    @settings(max_examples=10, derandomize=True, deadline=None, phases=[Phase.generate])
    @given(st.sampled_from([4, 25, 27, 28, 31, 32]), st.integers(45, 110), st.integers())
    def holds(game, start, seed):
        positions, moves = [Game.from_record(CASUAL_GAMES[game]).positions[start]], []
        random = Random(seed)
        while len(moves) < 12 and (legal := list(positions[-1].legal_moves())):
            moves.append(random.choice(legal))
            positions.append(positions[-1].after(moves[-1]))
        review = finish(reviewing(positions, moves))
        assert_blame_is_where_the_graph_falls(positions, moves, review)
        assert_the_advice_is_right(positions, moves, review)
        mistakes.extend(review.mistakes)

    holds()
    assert len(mistakes) >= 3


@pytest.mark.parametrize(("case", "move"), [(0, 129), (1, 117), (2, 72)])
def test_the_move_that_threw_the_game_away_is_blamed(case, move):
    game, first = Game.from_record(MISPLACED_BLAME[case]), move - 20
    positions, moves = game.positions[first:], game.moves[first:]
    review = finish(reviewing(positions, moves))
    assert move in [first + mistake.at + 1 for mistake in review.mistakes]
    assert_blame_is_where_the_graph_falls(positions, moves, review)


def test_a_move_that_was_made_for_the_player_is_no_mistake_of_theirs():
    start, moves, review = careless()
    worst = review.mistakes[0]
    excused = finish(reviewing(positions_of(start, moves), moves, not_own={worst.at}))
    assert excused.mistakes == review.mistakes[1:]
    assert excused.chances == review.chances


def test_there_is_no_accuracy_until_half_the_stock_is_turned():
    game = Game.from_record(CASUAL_GAMES[4])
    half = next(at for at, position in enumerate(game.positions) if len(position.stock) == 32)
    early, later = (review_of(game.positions[0], game.moves[:count]) for count in (half - 1, half))
    assert early.accuracy is None
    assert 0 < later.accuracy <= 100


def test_a_move_that_was_only_passed_by_is_no_best_move():
    start, moves, _ = careless()
    quiet = review_of(played(start, moves[:22]), [Move.parse("s")])
    assert (quiet.losses, quiet.best_move) == ((0,), None)


def test_accuracy_needs_something_at_stake_and_shows_one_blunder():
    good = [Choice(0.5, 0)] * 20
    assert accuracy_of([Choice(0.005, 0)] * 64) is None
    assert accuracy_of(good) == 100
    assert (
        100 > accuracy_of([*good, Choice(0.5, 0.01)]) > 90 > accuracy_of([*good, Choice(0.5, 0.4)])
    )


def test_a_hopeless_game_has_no_accuracy_however_it_was_played():
    game = Game.from_record(CASUAL_GAMES[16])  # careless play, at which nothing could be lost
    review = finish(reviewing(game.positions, game.moves))
    assert (review.is_hopeless, review.accuracy) == (True, None)


def test_the_chance_uses_the_grade_and_the_house_rules():
    def chance(rules, known=None):
        return Appraisal(Game(rules, 1).position, known).chance

    plain = chance("forty-thieves")
    assert chance("forty-thieves", Known.EASY) > chance("forty-thieves", Known.MEDIUM) > plain
    assert chance("forty-thieves", Known.DAILY) > plain + 0.1
    assert chance("forty-thieves:redeal") > plain + 0.1


def test_a_move_that_loses_an_open_ending_is_proved_to():
    start, slip = next(
        (start, move)
        for start in (ending_with_stock("forty-thieves", seed, 14) for seed in range(500))
        if not start.stock and solve(start, 5000).line
        for move in start.legal_moves()
        if solve(start.after(move), 5000).verdict is Verdict.LOST
    )
    review = review_of(start, [slip])
    (mistake,) = review.mistakes
    assert (review.chances, mistake.loss) == ((1, 0), 1)
    assert played(start, mistake.better).is_won
    assert_the_advice_is_right([start], [slip], review)
    assert finish(judging(start.after(slip), [])).is_hopeless


def test_a_game_without_moves_has_one_chance():
    review = review_of(Game("lucas", 1).position, [])
    assert (len(review.chances), review.losses, review.is_hopeless) == (1, (), False)
