"""Puzzles and lessons by name, and how far the player has got with them."""

from collections.abc import Iterable, Sequence

from game.engine.starts import Start
from game.parts.lessons import LESSONS
from game.player.storage.format import Save
from game.player.text.language import _
from game.solver.catalogue import Grade
from game.solver.puzzles import Puzzle, puzzles


def numbered(name: str) -> Puzzle | None:
    return next((puzzle for number, puzzle in puzzles().items() if str(number) == name), None)


def start_of(name: str) -> Start | None:
    """`name` is a puzzle's number or a lesson's key."""
    found = LESSONS.get(name) or numbered(name)
    return found.start if found else None


def puzzle_title(name: str) -> str:
    if name in LESSONS:
        return _(LESSONS[name].title)
    return _("Puzzle {number}").format(number=name)


def puzzle_grade(name: str) -> str:
    puzzle = numbered(name)
    grades = {Grade.EASY: _("easy"), Grade.MEDIUM: _("medium"), Grade.HARD: _("hard")}
    return grades[puzzle.grade] if puzzle else ""


def solved(saves: Iterable[Save]) -> dict[str, bool]:
    """The names of those solved, each with whether it was ever done without help."""
    found: dict[str, bool] = {}
    for save in saves:
        if save.puzzle and save.won:
            found[save.puzzle] = found.get(save.puzzle) or save.solved_clean or not save.assisted
    return found


def next_puzzle(saves: Iterable[Save], numbers: Sequence[int]) -> int:
    """The first of these that is unsolved, or else solved only with help, or else the first."""
    done = solved(saves)
    return min(numbers, key=lambda number: (str(number) in done, done.get(str(number), False)))
