"""The coach's words are true of the table."""

from collections import Counter
from itertools import accumulate, islice
from random import Random

import pytest

from game import Game, Move
from game.engine.moves import HOME, WASTE
from game.engine.position import Position
from game.parts.coach import coaching
from game.parts.coach.mistakes import better_text, missed_text, wrong_text
from game.parts.coach.plans import Teller
from game.player.text.wording import percent
from game.solver.coach.advice import Hint
from game.solver.coach.blame import Blame, mistake_of
from game.solver.coach.fair import Effort, turns
from game.solver.coach.gains import Prize, aims
from game.solver.coach.hint import hint
from game.solver.coach.steps import table_moves
from game.solver.masks import UNSEEN
from game.solver.sight import played
from game.solver.verdict import Verdict
from tests.support import table
from tools.samples import HARD_CASES

QUICK = Effort(vertices=60, candidates=2, vertices_ahead=0, ending_vertices=300)


def line(words):
    return tuple(map(Move.parse, words.split()))


def mistake_in(position, played, better):
    return mistake_of(position, 0, line(played), Blame(0.1, line(better)))


def test_a_combination_is_told_by_where_its_cards_end_up_and_what_it_is_for():
    position = Game.from_record(HARD_CASES[3]).position
    text = coaching.hint_text(position, hint(position))
    assert text.startswith("Move 10♣ and 9♣ onto the J♣ (column 1) through the empty column")
    assert "3♠" in text


def test_turning_a_card_names_the_tempting_move_and_why_not():
    position = table("9D 5H", "2S 6H", stock="KD KD", home={"S": (1, 0)})
    assert coaching.hint_text(position, Hint(line("s"), 0.3)) == (
        "Turn a card. You could move 5♥ onto the 6♥, but that buries the 2♠ deeper."
    )


def test_hints_vary_with_the_position():
    game = islice(turns(Game("forty-thieves", 1).position, effort=QUICK), 28)
    texts = [coaching.hint_text(seen, Hint(plan.moves, 0.3)) for seen, plan, _ in game]
    assert max(Counter(texts).values()) <= 2


def test_a_card_that_leaves_one_twin_for_the_other_names_the_column():
    position = table("5H 4H", "KD 5H", stock="KD KD")
    assert "onto the 5♥ (column 2)" in coaching.plan_text(position, line("1-2 s"))


def test_a_card_that_waits_in_an_empty_column_on_its_way_home_is_said_to():
    position = table("2H 3H", "", stock="KD KD", home={"H": (1, 0)})
    text = coaching.plan_text(position, line("1-2 1-f 2-f s"))
    assert "to a foundation through the empty column" in text


def test_twins_are_told_apart_by_where_they_lie():
    position = table("2D 7S", "KH 7S", "8S", stock="KD KD")
    mistake = mistake_in(position, "2-3 s", "1-3 s")
    assert better_text(position, mistake) == "Move 7♠ (column 1) onto the 8♠."
    assert wrong_text(position, mistake) == (
        "You moved 7♠ (column 2) onto the 8♠: that takes the place that the other 7♠ (column 1) "
        "needs."
    )


def test_twins_in_one_column_have_two_names():
    position = table("KD 4S 4S 3S", "5S", waste="3S", stock="KD", home={"S": (2, 0)})
    text = coaching.plan_text(position, line("1-f 1-2 w-1 s"))
    assert "4♠ (column 1) onto the 5♠" in text
    assert "onto the 4♠ (deeper in column 1)" in text
    assert text.count("4♠") == 2  # the card that the last step covers is not its aim


@pytest.mark.parametrize(
    ("position", "turn", "better", "gain"),
    [
        (table("5C", "6C", "KD 5C", stock="KC KC"), "3-2 s", "1-2 s", "emptied column 1"),
        (table("KD 6C", waste="5C", stock="KC KC"), "s", "w-1 s", "got the 5♣ out of the waste"),
        (table("KD QS", "KH JS", stock="KC KC"), "2-1 s", "s", "kept the Q♠ free for the other J♠"),
    ],
)
def test_a_mistake_is_told_by_what_the_missed_plan_gains(position, turn, better, gain):
    text = missed_text([position], mistake_in(position, turn, better))
    assert text.startswith(f"You could have {gain}, but you ")


@pytest.mark.parametrize(
    ("later", "ending"),
    [
        ("s w-f 1-f", "luckily it was soon empty again."),
        ("s s s s s s s", "it was never empty again."),
    ],
)
def test_a_filled_column_is_told_as_the_game_went_on(later, ending):
    position = table("", "KS QC", waste="2H", stock="AH 5D 6D 7D 8D 9D TD")
    position = position._replace(stock=tuple(sorted(position.stock, key=lambda card: -card.rank)))
    positions = list(accumulate(line(f"w-1 {later}"), Position.after, initial=position))
    assert missed_text(positions, mistake_in(position, "w-1 s", "s")).endswith(ending)


def test_a_better_line_begins_with_the_moves_that_make_its_point():
    position = table("9D 4H 3H 2H", "KD 5C", "6C", "5C", stock="KD", home={"H": (1, 0)})
    mistake = mistake_in(position, "2-3 s", "1-f 1-f 4-3 1-f s")
    assert (mistake.shown, mistake.better) == (line("4-3"), line("4-3 1-f 1-f 1-f s"))


def cover(position, card):
    pile = next((p for p in (*position.columns, position.waste) if card in p), (card,))
    return len(pile) - 1 - pile.index(card)


def is_true(aim, start, end):
    prize, card, _, number = aim
    home = [card for pile in end.foundations for card in pile]
    return {
        Prize.EMPTIES_COLUMN: lambda: start.columns[number] and not end.columns[number],
        Prize.TURNS_UP: lambda: end.face_down[number] < start.face_down[number],
        Prize.SENDS_HOME: lambda: len(home) == start.cards_home + number,
        Prize.CLEARS_WASTE: lambda: len(end.waste) == len(start.waste) - number,
        Prize.SAVES_FROM_WASTE: lambda: card is start.waste[-1] and card not in end.waste,
        Prize.GETS_HOME: lambda: card in home and all(card not in p for p in start.foundations),
        Prize.UNCOVERS: lambda: cover(start, card) > cover(end, card) == 0,
        Prize.KEEPS_IN_REACH: lambda: cover(start, card) > cover(end, card),
    }[prize]()


@pytest.mark.parametrize("name", ["forty-thieves", "number-ten", "maria:redeal:takeback"])
def test_every_plan_has_true_aims_and_short_words_with_no_hidden_card(name):
    random = Random(1)
    for seen, plan, _ in turns(Game(name, 2).position, effort=QUICK):
        end = played(seen, table_moves(plan.moves))
        found = list(aims(seen, plan.moves))
        assert all(is_true(aim, seen, end) for aim in found), (str(seen), found)
        assert found or end == seen or plan.moves[0].source not in (WASTE, HOME)
        teller = Teller(seen, plan.moves)
        in_sight = [card for s in seen.sources for card in seen.pile(s) if card is not UNSEEN]
        assert len({teller.sought(card) for card in in_sight}) == len(in_sight)
        move = random.choice(list(seen.legal_moves()))
        careless = mistake_of(seen, 0, (move,), Blame(0.1, plan.moves))
        for text in (
            coaching.hint_text(seen, Hint(plan.moves, 0.5, plan.verdict)),
            better_text(seen, careless),
            wrong_text(seen, careless),
            missed_text([seen], careless),
        ):
            assert len(text) < 240, text
            assert "None" not in text


@pytest.mark.parametrize("verdict", Verdict)
def test_an_answer_leads_with_what_is_known(verdict):
    text = coaching.answer_text(Game("maria", 1).position, verdict, 0.314)
    first = {"winnable": "Yes", "lost": "No", "unknown": "31%"}[verdict]
    assert first in text.split(". ")[0]
    assert "31%" in text


def test_only_a_proof_is_worded_as_certain():
    chances = 0, 0.001, 0.5, 0.999, 1
    assert list(map(percent, chances)) == ["0%", "<1%", "50%", ">99%", "100%"]
