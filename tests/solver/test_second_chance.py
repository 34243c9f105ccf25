"""The last win of a lost game, the card that blocked it, and the words for both."""

import pytest

from game import Game
from game.engine.cards import FACES, read_face
from game.engine.starts import Start
from game.parts.second_chance.sentences import second_chance_text, stranded_spots, stranded_text
from game.solver import second_chance
from game.solver.lost import finding_stranded
from game.solver.second_chance import finding_second_chance
from game.solver.sight import played
from game.solver.verdict import SecondChance
from game.solver.work import finish
from tests.support import DEAD_ENDS, THROWN_AWAY, THROWN_AWAY_AT, unseen
from tools.samples import FINISH_AT, LOST_WINNABLE_GAMES, on_the_way

LOST = {game.split()[1]: game for game in LOST_WINNABLE_GAMES}


def test_the_losing_move_is_pinned_and_every_point_on_the_way_has_a_win():
    game = Game.from_record(THROWN_AWAY)
    points = list(dict.fromkeys(found for found, _ in finding_second_chance(game) if found))
    assert [found.at for found in points] == sorted({found.at for found in points})
    assert all(played(game.positions[found.at], found.line).is_won for found in points)
    assert points[-1].at == THROWN_AWAY_AT - 1


@pytest.mark.parametrize(
    ("deal", "at", "was_in_sight"), [("1073", 131, False), ("1103", 156, True)]
)
def test_a_losing_move_is_proved_and_told_apart_from_bad_luck(deal, at, was_in_sight):
    found = finish(finding_second_chance(Game.from_record(LOST[deal])))
    assert found._replace(line=()) == SecondChance(at, (), True, was_in_sight)


def test_a_game_still_on_its_way_has_lost_nothing_and_a_won_one_is_not_searched():
    assert finish(finding_second_chance(on_the_way(160))).at == 160
    assert list(finding_second_chance(on_the_way(FINISH_AT))) == []


def test_with_too_little_budget_no_win_is_found(monkeypatch):
    monkeypatch.setattr(second_chance, "BUDGET", 500)
    assert finish(finding_second_chance(Game("forty-thieves", 1))) is None


def test_a_game_of_real_cards_is_searched_with_the_cards_that_it_declared_later():
    start = next(position for position in on_the_way(999).positions if len(position.stock) == 8)
    game = Game.from_start(Start.at(unseen(start)))
    assert finish(finding_second_chance(game)) is None
    assert "never seen" in second_chance_text(game.positions, game.moves, None)
    for card in reversed(start.stock):
        game.play(f"s={card}")
    found = finish(finding_second_chance(game))
    assert played(game.positions[found.at], found.line).is_won


@pytest.mark.parametrize(
    ("at", "proved", "was_in_sight", "words"),
    [
        (100, True, True, "lost it at move 101 (turn the stock), and you could have seen it"),
        (100, True, False, "only the hidden cards could have told you"),
        (100, False, True, "last win we found is before move 101"),
        (100, False, False, "nothing in sight warned you"),
        (3, False, False, "This deal needed luck"),
    ],
)
def test_the_sentence_claims_no_more_than_was_found(at, proved, was_in_sight, words):
    game = Game.from_record(LOST["1073"])
    found = SecondChance(at, (), proved, was_in_sight)
    assert words in second_chance_text(game.positions, game.moves, found)


def test_the_stranded_card_of_a_dead_end_is_the_lowest_that_is_not_home():
    for position in (Game.from_record(record).position for record in DEAD_ENDS):
        left = [card for source in position.sources for card in position.pile(source)]
        lowest = min(left, key=lambda card: (card.rank, card.suit))
        assert finish(finding_stranded(position)) == lowest.face


def test_where_too_much_can_follow_the_easier_game_proves_a_card_stranded():
    position = next(each for each in Game.from_record(LOST["1066"]).positions if not each.stock)
    assert finish(finding_stranded(position)) == read_face("2C")


def test_a_card_that_can_still_get_home_is_not_stranded():
    game = Game.from_record(LOST["1103"])
    assert finish(finding_stranded(game.positions[156])) is None
    face = finish(finding_stranded(game.positions[157]))
    assert FACES[face].rank >= FACES[finish(finding_stranded(game.position))].rank


@pytest.mark.parametrize(
    ("first", "second", "waste", "marked", "sentence"),
    [
        ("9S", "9H", "5D 5D" + " KS KH QS QH" * 2, 2, "Both 5♦ lie at the bottom of the waste."),
        ("9S", "9H", "KS 5D 5D KH", 2, "Both 5♦ are buried in the waste."),
        ("5D 9S", "9H", "5D KH", 2, "One 5♦ can never reach its foundation."),
        ("5D 5D 9S", "9H", "KH", 2, "Both 5♦ are in column 1, and one is trapped."),
        ("<5D> 9S", "<5D> 9H", "KH", 0, "The 5♦ that the foundation needs never came to light."),
    ],
)
def test_the_stranded_card_is_placed_in_words_and_no_hidden_one_is_marked(
    first, second, waste, marked, sentence
):
    rest = "".join(f"{column}:\n" for column in range(3, 11))
    game = "emperor" if "<" in first else "forty-thieves"
    board = f"game: {game}\nfoundations: 4D 4D\n1: {first}\n2: {second}\n{rest}waste: {waste}"
    position, face = Game.from_record(board).position, read_face("5D")
    assert (stranded_text(position, face), len(stranded_spots(position, face))) == (
        sentence,
        marked,
    )
