"""The board editor and playing with real cards, without a browser."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Game, Move, RecordError
from game.engine.assist.autoplay import AutoPlay
from game.engine.cards import read_face
from game.engine.declarations import unknown_in
from game.engine.moves import TURN
from game.engine.notation.names import read_game
from game.engine.rules import CLASSIC, GAMES
from game.engine.starts import Start
from game.engine.switch import Switch
from game.features.real_cards.answers import answer_unasked, answers, correct
from game.features.real_cards.draft import FOUNDATIONS, STOCK, WASTE, Draft, Slot
from game.features.real_cards.editing import Editing, KeptDraft
from game.page.state import State
from game.parts.link_writer import Scope, link_to
from game.parts.replaying import carry_on
from game.player.statistics import counted, listed
from game.player.storage.store import PREFIX
from tests.support import Storage, export, line_of, load, play, random_game, visit, words

DEAL = Game("forty-thieves", 1).position
KITCHEN = Start.at(DEAL._replace(unknown=frozenset(DEAL.stock)))


def enter(editing, cards):
    for card in cards.split():
        editing.put(read_face(card))


def reopened(storage, rules=CLASSIC):
    kept = KeptDraft(visit(storage).store, "")
    return Editing(kept.get() or Draft.empty(rules), kept)


@pytest.mark.parametrize("game", GAMES)
def test_the_face_up_cards_of_a_deal_make_its_board(game):
    position, editing = Game(game, 7).position, Editing(Draft.empty(GAMES[game]))
    down = position.rules.face_down
    cards = [card for column in position.columns for card in column[down:]]
    for count, card in enumerate(cards):
        assert editing.draft.missing == len(cards) - count
        editing.put(card.face)
    hidden = [*position.stock, *(card for column in position.columns for card in column[:down])]
    assert editing.draft.start() == Start.at(position._replace(unknown=frozenset(hidden)))
    assert (editing.draft.missing, editing.slot) == (0, None)


def test_a_third_copy_is_not_accepted_until_one_is_corrected():
    editing, seven = Editing(Draft.empty(CLASSIC)), read_face("7S")
    enter(editing, "7S 7S 7S")
    assert editing.draft.piles[0] == (seven, seven, None, None)
    assert editing.draft.copies_left()[seven] == 0
    editing.slot = Slot(0, 0)
    enter(editing, "8S 7S")
    assert editing.draft.piles[0] == (seven + 1, seven, seven, None)


def test_a_foundation_uses_up_the_cards_under_its_top():
    editing = Editing(Draft.empty(CLASSIC))
    enter(editing, "2S")
    editing.slot = Slot(FOUNDATIONS, 0)
    enter(editing, "3S 4S AS")
    assert editing.draft.piles[FOUNDATIONS] == (read_face("3S"), read_face("AS"))
    assert editing.draft.missing == 40 - 1 - 3 - 1


@given(seed=st.integers(0, 10**9), game=st.sampled_from(["emperor", "lucas", "forty-and-eight"]))
def test_no_taps_make_a_third_copy_or_a_draft_that_a_reload_changes(seed, game):
    random, storage = Random(seed), Storage()
    editing = reopened(storage, GAMES[game])
    for _ in range(60):
        pile = random.choice([0, 1, FOUNDATIONS, WASTE, STOCK])
        editing.slot = Slot(pile, random.randint(0, len(editing.draft.piles[pile])))
        editing.put(random.randrange(6))
        random.choice([editing.erase, editing.undo, *[lambda: None] * 3])()
        assert min(editing.draft.copies_left()) >= 0
    assert reopened(storage, GAMES[game]).draft == editing.draft


@given(seed=st.integers(0, 10**9), game=st.sampled_from(list(GAMES)), moves=st.integers(0, 150))
def test_any_position_can_be_a_draft(seed, game, moves):
    position = random_game(game + ":redeal", seed, moves).position
    draft = Draft.of(position)
    assert (draft.start(), draft.missing, draft.covered_column) == (Start.at(position), 0, None)


@pytest.mark.parametrize("text", ["[", '["maria",[],[],false]', '["maria",[["7S"]],[0],false]'])
def test_a_damaged_draft_is_set_aside(text):
    storage = Storage({PREFIX + "draft": text})
    assert reopened(storage).draft.is_empty
    assert list(storage.under(PREFIX + "damaged:").values()) == [text]


@pytest.mark.parametrize(
    "text",
    [
        words(card for column in DEAL.columns for card in column).lower(),
        "\r\n".join(", ".join(map(str, column)) for column in DEAL.columns),
        "\n".join("\t".join(map(str, row)) for row in zip(*DEAL.columns, strict=True)),
        "".join(
            str(card).replace("T", "10").translate(str.maketrans("CSHD", "♣♠♥♦"))
            for column in DEAL.columns
            for card in column
        ),
        str(KITCHEN.position),
    ],
    ids=["one line", "columns", "rows", "symbols", "printed"],
)
def test_a_layout_may_be_typed(text):
    editing = Editing(Draft.empty(CLASSIC))
    enter(editing, "KS")
    editing.take_text(text)
    assert editing.draft.start() == KITCHEN


def test_typed_columns_keep_their_lengths():
    columns = Game.from_record("forty-thieves 1 8-4").position.columns
    editing = Editing(Draft.empty(CLASSIC))
    editing.take_text("\n".join(map(words, columns)))
    assert list(map(words, editing.draft.start().position.columns)) == list(map(words, columns))


def test_a_few_typed_cards_fill_the_next_blanks():
    editing = Editing(Draft.empty(CLASSIC))
    enter(editing, "KS")
    editing.take_text("7s, 10♥")
    assert editing.draft.columns[0] == (*map(read_face, ("KS", "7S", "TH")), None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7S 8S 1S", "Word 3, “1S”"),
        ("KS KS", "third KS"),
        ("1: AS\n2: AS", "Column 3"),
        ("", "empty"),
        ("7S 8S\n9S TS", "2 columns were found"),
    ],
)
def test_bad_text_names_the_cause_and_changes_nothing(text, cause):
    editing = Editing(Draft.empty(CLASSIC))
    enter(editing, "KS")
    before = editing.draft
    with pytest.raises(RecordError, match=cause):
        editing.take_text(text)
    assert editing.draft == before


def at_the_kitchen_table(moves, storage=None):
    player = visit(Storage() if storage is None else storage)
    player.begin(KITCHEN)
    play(player, moves)
    return player


def test_a_correction_is_a_new_line_with_the_moves_that_still_fit():
    session = at_the_kitchen_table("s=AH w-f s=KD s=AH w-f 8-4 s=QD").session
    assert correct(session, answers(session)[2], read_face("QS"), AutoPlay.OFF) == 1
    assert line_of(session.node) == "s=AH w-f s=KD s=QS 8-4 s=QD"
    assert (len(session.ends), session.save.undone) == (2, False)


def test_a_corrected_card_still_makes_its_own_moves():
    session = at_the_kitchen_table("s=AH w-f").session
    assert correct(session, answers(session)[0], read_face("AD"), AutoPlay.OFF) == 0
    assert line_of(session.node) == "s=AD w-f"


def test_a_correction_moves_no_later_answer_onto_another_card():
    session = at_the_kitchen_table("s=AH s=KS s=KS s=AH w-f").session
    assert correct(session, answers(session)[0], read_face("KS"), AutoPlay.OFF) == 3
    assert line_of(session.node) == "s=KS s=KS"


def test_the_shuffled_rest_outlasts_a_reload_and_an_undo():
    storage, random = Storage(), Random(1)
    player = at_the_kitchen_table("s=AH", storage)
    assert (
        answer_unasked(player.session, unknown_in(player.session.position, [TURN]), random) is None
    )
    player.session.update(shuffled=Switch(1))
    player.save()
    session = visit(storage).session

    def turn_all():
        while question := unknown_in(session.position, [TURN]):
            session.play(question.answered(answer_unasked(session, question, random)), AutoPlay.OFF)
        return [card.face for card in session.position.waste]

    turned = turn_all()
    assert Counter(turned) == Counter(card.face for card in DEAL.stock)
    session.seek(1)
    session.play([Move.parse("8-4")], AutoPlay.OFF)
    assert turn_all() == turned


def test_such_a_game_is_listed_counts_apart_and_travels_by_link_and_backup():
    player = at_the_kitchen_table("s=AH s=KD 8-4")
    other, friend = (
        visit(Storage()),
        visit(Storage(), "#" + link_to(player.session, Scope.POSITION)),
    )
    load(other, export(player))
    saves = other.shelf.saves()
    assert [id for id, _ in listed(saves)] == [player.session.id]
    assert [len(counted(saves.values(), CLASSIC.id, boards)) for boards in (False, True)] == [0, 1]
    other.open_game(player.session.id)
    assert other.session.position == friend.session.position == player.session.position


def test_a_game_goes_on_under_a_house_rule_with_its_moves_and_marks():
    player = visit(Storage(), "#deal=1")
    play(player, "s s 8-4", autoplay="aces")
    player.session.mark_assisted()
    old = player.session
    carry_on(State(player, None, str), Start(read_game("forty-thieves:takeback"), 1))
    save = player.session.save
    assert (save.game, save.assisted) == ("forty-thieves:takeback", True)
    assert line_of(player.session.node) == line_of(old.node)
    assert not player.shelf.get(old.id).result


def test_somebody_elses_moves_do_not_become_the_players_that_way():
    player = visit(Storage(), "#deal=1&moves=s.s")
    carry_on(State(player, None, str), Start(read_game("forty-thieves:takeback"), 1))
    assert not player.session.save.counted
