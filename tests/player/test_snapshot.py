from xml.etree import ElementTree

from game import Game
from game.parts.snapshot import snapshot, snapshot_text
from tests.support import random_game


def test_a_picture_gives_no_hidden_card_away_and_its_title_stays_text():
    position = random_game("rank-and-file", 1, 30).position
    reshuffled = position._replace(
        stock=position.stock[::-1],
        columns=tuple(
            (*cards[:hidden][::-1], *cards[hidden:])
            for cards, hidden in zip(position.columns, position.face_down, strict=True)
        ),
    )
    svg = snapshot(position, "<b>&", "example.org", {})
    assert svg == snapshot(reshuffled, "<b>&", "example.org", {})
    assert snapshot_text(position, "") == snapshot_text(reshuffled, "")
    assert "<b>&" in ElementTree.fromstring(svg).itertext()


def test_the_words_name_every_pile():
    rows = snapshot_text(Game.from_record("indian 1 s").position, "Indian").splitlines()
    assert len(rows) == 14
    assert rows[2].startswith("Column 1: 1 face down, ")
    assert rows[-1] == "Stock: 73 cards."
