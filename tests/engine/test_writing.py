"""What is written reads back, or the writer is told at once."""

from random import Random

import pytest

from game import RecordError
from game.engine.notation.packing import pack, unpack
from game.engine.notation.reader import read
from game.engine.notation.writer import write_link, write_record
from game.parts.link_writer import Scope, link_to
from game.player.session import Session


def with_comments(comments):
    reading = read("forty-thieves 1 s")
    reading.end.annotate("", comments)
    return reading.start, reading.end


def test_the_largest_text_that_is_packed_unpacks():
    assert unpack(pack("я" * 100_000)) == "я" * 100_000
    with pytest.raises(RecordError, match="200 kB"):
        pack("я" * 100_000 + "s")


@pytest.mark.parametrize("write", [write_record, write_link])
def test_notes_that_are_too_large_are_not_written(write):
    comments = [f"{number:3}" + "я" * 997 for number in range(121)]
    fitting = read(write(*with_comments(comments[:99]), annotated=True))
    assert (fitting.error, len(fitting.end.comments)) == (None, 99)
    with pytest.raises(RecordError, match="200 kB"):
        write(*with_comments(comments), annotated=True)


def test_a_link_is_not_written_if_its_packed_notes_outgrow_it():
    random = Random(1)
    noise = ["".join(map(chr, random.choices(range(48, 123), k=1000))) for _ in range(190)]
    assert read(write_record(*with_comments(noise), annotated=True)).error is None
    with pytest.raises(RecordError, match="200 kB"):
        write_link(*with_comments(noise), annotated=True)


@pytest.mark.parametrize("write", [write_record, write_link])
def test_side_lines_count_among_the_moves(write):
    reading = read("forty-thieves 1 s (8-4)")
    end = reading.end
    for _ in range(19_999):
        end = end.graft("s")
    assert write(reading.start, end)
    with pytest.raises(RecordError, match="20,000 moves"):
        write(reading.start, end, annotated=True)
    with pytest.raises(RecordError, match="20,000 moves"):
        write(reading.start, end.graft("s"))


def test_an_overlong_comment_is_written_as_several():
    text = " ".join(map(str, range(500)))
    reading = read(write_record(*with_comments([text]), annotated=True))
    assert (reading.error, " ".join(reading.end.comments)) == (None, text)


def test_a_comment_before_a_move_stays_there_through_a_save_an_edit_and_a_link():
    reading = read("forty-thieves 1 s s ({Or at} {once:} 8-4 {One} {two} s) s")
    first = Session.from_moves(reading.start, reading.end, reading.at)
    session = Session(first.id, first.save)
    node = session.find(["s", "8-4"])
    session.annotate(node, "!", node.comments)
    linked = read("#" + link_to(session, Scope.GAME))
    record = write_record(linked.start, linked.end, annotated=True)
    assert record == "forty-thieves 1 s s ({Or at once:} 8-4! {One two} s) s"
