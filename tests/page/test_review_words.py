"""What the review says of whole careless games agrees with their tables, and with itself."""

from game import Game
from game.solver.coach.steps import steps_of
from game.solver.verdict import Proof
from game.worker.reports import Report
from tests.page.support import playing
from tools.samples import CASUAL_GAMES


def reviewed(number, moves=None):
    game = Game.from_record(CASUAL_GAMES[number])
    page = playing(game.start.deal, game.moves[:moves])
    page.loop.press("review")
    while not page.state.activity.walk.review:
        page.answer()
    page.press("review-details")
    return page, page.state.activity.walk


def test_no_slip_is_found_in_an_ending_that_had_no_win_in_sight():
    _, walk = reviewed(99)
    assert all(slip.better for slip in walk.review.slips)


def test_the_cards_are_not_blamed_when_the_moves_cost_more():
    page, walk = reviewed(58)
    assert -walk.review.luck < walk.review.cost
    assert page.text("#review-verdict").startswith("Your biggest mistake")


def test_a_better_plan_names_no_card_before_those_that_lie_on_it():
    _, walk = reviewed(67)
    assert walk.review.mistakes
    for mistake in walk.review.mistakes:
        position, told = walk.line[mistake.at].position, set()
        for step in steps_of(position, mistake.point):
            told |= set(step.cards)
            for card, pile in zip(step.cards, map(position.pile, step.sources), strict=True):
                assert set(pile[pile.index(card) :]) <= told


def test_a_column_is_not_called_needed_while_another_is_empty():
    page, _ = reviewed(71)
    assert "leaves too few empty columns" in page.text("#review-moments")


def test_luck_names_its_card_and_a_proof_does_not_blame_a_sound_move():
    page, _ = reviewed(65, moves=40)
    assert "luck: the" in page.text("#review-changes")
    page.loop.hear(Report(done=True, proof=Proof(27, 28, (), 0)))
    assert page.text("#review-proof").endswith("finds no mistake in that move.")


def test_a_chance_that_only_fell_was_not_at_its_best_after_move_0():
    page, _ = reviewed(52, moves=12)
    assert "never rose" in page.text("#review-words")
