import pytest

from game import Game, RecordError

CLEAN = "forty-thieves 1 s s 8-4"


@pytest.mark.parametrize(
    "typed",
    [
        "FORTY-THIEVES 1 S S 8-4",
        "\ufeffforty-thieves\t1\r\ns\u00a0s\r\n\r\n 8-4\n",
        "forty-thieves, #1, s, s,8-4,",
        "forty–thieves №1 s s 8—4",
        "https://example.org/cards/#game=forty-thieves&deal=1&moves=s.s.8-4&lang=ru",
        "  https://example.org/?a=b#x=y&DEAL=1&moves=s.s.8%E2%80%934\n",
    ],
)
def test_a_record_reads_as_people_type_it(typed):
    assert Game.from_record(typed).record == CLEAN


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        ("klondike 1", "Word 1, “klondike”"),
        ("lucas", "deal number is missing"),
        ("lucas 0", "Word 2, “0”"),
        ("lucas 1" + "0" * 20, "Word 2"),
        ("forty-thieves 1 s banana", "Word 4, “banana”.*move 2.*not a move"),
        ("forty-thieves 1 1-2", "Word 3, “1-2”.*one rank higher"),
        ("forty-thieves 1 \x1b[2J", "“\ufffd\\[2J”"),
        pytest.param("forty-thieves 1" + " s" * 20_001, "20,000 moves", id="long"),
        pytest.param("я" * 100_001, "200 kB", id="large"),
    ],
)
def test_a_bad_record_is_refused_with_the_cause(text, message):
    with pytest.raises(RecordError, match=message):
        Game.from_record(text)
