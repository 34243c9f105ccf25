"""Boards and unknown cards, and what holds for any text."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Game, IllegalMove, RecordError
from game.engine.lines import Node
from game.engine.notation.writer import write_link
from game.engine.rules import GAMES
from game.engine.starts import Start
from tests.support import HOUSES, random_game

PRINTED = str(Game("forty-thieves", 1).position)
COLUMNS = PRINTED.partition("\nwaste:")[0].partition("\n")[2]
games = st.tuples(st.sampled_from(list(GAMES)), st.sampled_from(HOUSES)).map("".join)


def from_a_board(game, seed):
    """A game from the middle of another, with some of the hidden cards unknown."""
    random = Random(seed)
    middle = random_game(game, seed, random.randrange(150)).position
    down = zip(middle.columns, middle.face_down, strict=True)
    hidden = [*middle.stock, *(card for column, count in down for card in column[:count])]
    unknown = random.sample(hidden, random.randint(0, len(hidden)))
    walk = Game.from_start(Start.at(middle._replace(unknown=frozenset(unknown))))
    while len(walk.moves) < 30 and (legal := walk.legal_moves()):
        walk.play(random.choice(legal))
    return walk


@given(game=games, seed=st.integers(0, 10**9))
def test_a_game_from_a_board_reads_back_from_its_record_and_its_link(game, seed):
    walk = from_a_board(game, seed)
    link = "#" + write_link(walk.start, Node(walk.positions[0]).play_all(walk.moves))
    for text in walk.record, walk.record.replace("\n", " ").lower(), link:
        assert Game.from_record(text).positions == walk.positions


def test_a_move_that_shows_an_unknown_card_has_to_declare_one_that_is_left():
    game = Game.from_record(COLUMNS)
    twice_on_the_table = next(card for card in COLUMNS.split() if COLUMNS.count(card) == 2)
    for move, cause in ("s", "say which"), (f"s={twice_on_the_table}", "cannot be"):
        with pytest.raises(IllegalMove, match=cause):
            game.play(move)
    game.play("s=AH")
    assert str(game.position).endswith("waste: AH\nstock:")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (COLUMNS + "\nwaste: 7S 7S 7S", "third 7S"),
        (COLUMNS + "\nwaste: 1S", "“1S”, after “waste:”"),
        (COLUMNS.replace("\n3:", " "), "Column 3 is missing"),
        (COLUMNS + "\n2:", "“2:” twice"),
        (COLUMNS + "\npass: 2", "no second pass"),
        (str(Game("lucas", 1).position), "10 columns.*game:"),
        (str(Game("emperor", 1).position), "no face-down cards.*game:"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_board_is_refused_with_the_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        Game.from_record(text)


PIECES = [
    *[
        "lucas",
        "maria:takeback",
        "1",
        "7",
        "0",
        "s",
        "s=7S",
        "8-4",
        "w-f",
        "AS-1",
        "ы",
        "10♠",
        "<?>",
        "?",
        "!",
        "{",
        "}",
        "(",
        ")",
        ":",
        ".",
        ",",
        "=",
        "&",
        "#",
        "%",
        "\n",
    ],
    *[
        "#game=",
        "&deal=",
        "&moves=",
        "&board=",
        "&at=",
        "&notes=",
        "v=2",
        "&amp;",
        "%3D",
        "https://x/",
        "moves:",
        "pass:",
        "1:",
    ],
    " ",
    COLUMNS,
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join))
def test_any_text_gives_a_game_or_an_error_of_one_line(text):
    try:
        assert Game.from_record(Game.from_record(text).record)
    except RecordError as error:
        assert str(error).isprintable()  # noqa: PT017
