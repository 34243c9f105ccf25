"""This tool writes the game's list of puzzles from the finders' lists, with each one's difficulty.

The difficulty is the rating at which a player would be expected to solve the puzzle as often as
programs of five strengths did. Their own ratings are set by us, so the scale is ours alone.
"""

from bisect import bisect_left
from collections.abc import Iterator
from random import Random
from statistics import correlation

from tqdm import tqdm

from game.engine.moves import Move
from game.engine.rules import CLASSIC
from game.engine.starts import Start
from game.features.train.puzzles import ENDINGS, PUZZLES_FILE, Puzzle, puzzles, read_line
from game.features.train.rating import chance_of_solving
from game.solver.catalogue import Grade
from game.solver.data_files import read_rows
from tools.puzzles import endings, middle_games
from tools.puzzles.programs import solves

_RATINGS = (700, 1000, 1300, 1600, 1900)  # of the programs of strengths 0 to 4
_TRIES = 8  # by each


def _found() -> Iterator[Puzzle]:
    """Yield the puzzles in the order of their numbers, as yet without a difficulty."""
    for ending in endings.read_list().values():
        yield Puzzle(0, ending.start, *endings.point_in(ending.start.position))
    for _deal, board, habit, natural, answer, *_wins in read_rows(middle_games.LIST):
        yield Puzzle(0, Start(CLASSIC, 0, board), habit, Move.parse(natural), read_line(answer))


def difficulty(puzzle: Puzzle) -> int:
    dice, strengths = Random(puzzle.start.board), range(len(_RATINGS))
    solved = sum(solves(puzzle, strength, dice) for strength in strengths for _ in range(_TRIES))
    # Half a success and half a failure keep a puzzle that all or none solve on the scale.
    share = (solved + 0.5) / (len(_RATINGS) * _TRIES + 1)

    def is_too_hard(level: int) -> bool:
        return sum(chance_of_solving(rating, level) for rating in _RATINGS) < share * len(_RATINGS)

    return 10 * bisect_left(range(0, 3000, 10), True, key=is_too_hard)


def publish() -> None:
    """A puzzle that has not changed keeps its difficulty, on which players' ratings rest."""
    known = {puzzle._replace(difficulty=0): puzzle.difficulty for puzzle in puzzles().values()}
    rows = []
    for number, puzzle in enumerate(tqdm(list(_found()), unit="puzzle"), 1):
        level, answer = known.get(puzzle) or difficulty(puzzle), ",".join(map(str, puzzle.answer))
        row = f"{number} {level} {puzzle.start.board} {puzzle.natural} {answer} {puzzle.habit}"
        rows.append(row.rstrip() + "\n")
    PUZZLES_FILE.write_text("".join(rows), "ascii")
    puzzles.cache_clear()


def report() -> None:
    """Print how far the difficulty follows the length of the answer."""
    listed = list(puzzles().values())
    for name, some in ("endings", listed[:ENDINGS]), ("middle games", listed[ENDINGS:]):
        levels = sorted(puzzle.difficulty for puzzle in some)
        r = correlation([each.difficulty for each in some], [len(each.answer) for each in some])
        print(
            f"{len(some)} {name}: difficulty {levels[0]}-{levels[-1]}, median "
            f"{levels[len(levels) // 2]}; its correlation with the answer's length is {r:.2f}"
        )
    grades = [list(Grade).index(ending.grade) for ending in endings.read_list().values()]
    r = correlation([each.difficulty for each in listed[:ENDINGS]], grades)
    print(f"the endings' correlation with their grade, the length of the whole win, is {r:.2f}")
