"""This module reads the numbered puzzles, which `make puzzles` writes."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.engine.moves import TURN, Move
from game.engine.rules import CLASSIC
from game.engine.starts import Start
from game.solver.coach.advice import Line
from game.solver.data_files import read_rows

PUZZLES_FILE = Path(__file__).with_name("puzzles.txt")
ENDINGS = 354  # the numbers up to this have every card known, and the rest are middle games


class Puzzle(NamedTuple):
    difficulty: int  # the rating of a player who solves it half the time
    start: Start
    habit: str  # of the natural move; empty if it has none
    natural: Move  # it is tempting, and wrong
    answer: Line

    @property
    def is_turn(self) -> bool:
        return self.answer == (TURN,)


def read_line(word: str) -> Line:
    return tuple(map(Move.parse, word.split(",")))


@cache
def puzzles() -> dict[str, Puzzle]:
    """Give every puzzle by its number, as links and saves spell it."""
    return {
        number: Puzzle(
            int(level), Start(CLASSIC, 0, board), "".join(habit), Move.parse(move), read_line(line)
        )
        for number, level, board, move, line, *habit in read_rows(PUZZLES_FILE)
    }
