"""In a game's ending every card is known, so a search decides each position's chance."""

from collections.abc import Generator, Sequence

from game.engine.assist.autoplay import is_harmless
from game.engine.assist.finish import finishing_moves
from game.engine.moves import Move
from game.engine.position import Position
from game.solver.coach.advice import Line
from game.solver.coach.appraisal import UNFOUND
from game.solver.coach.fair import PLAY
from game.solver.coach.following import Suggestion
from game.solver.sight import as_seen, counted_out
from game.solver.solve import solving
from game.solver.verdict import Answer, Verdict


def ending_chances(
    positions: Sequence[Position], moves: Sequence[Move]
) -> Generator[object, None, tuple[list[float], Line]]:
    """Give each position's chance, and a win from the last one that has a win.

    A win stays until some move lets it go, so that move is found by halving. The chance is 1 up to
    it, 0 where a loss is proved, and `UNFOUND` in between.
    """
    count = len(positions)
    if positions[-1].is_won or finishing_moves(positions[-1]):
        return [1.0] * count, ()
    positions = [counted_out(as_seen(position)) for position in positions]
    # Positions up to `good` are won, those from `unfound` have no win in sight, and those from
    # `lost` are proved lost. The first and the last are tried before any between them.
    good, unfound, lost, win = -1, count, count, Line()
    while good + 1 < unfound:
        index = 0 if good < 0 else count - 1 if unfound == count else (good + unfound) // 2
        answer = yield from _searching(positions[index])
        if answer.verdict is Verdict.WINNABLE:
            good, win = _followed(positions, index, answer.line)
        else:
            while index > good + 1 and is_harmless(positions[index - 1], moves[index - 1]):
                index -= 1
            unfound = index
            lost = index if answer.verdict is Verdict.LOST else lost
    if good < 0 and lost == count > 1:  # the first had no verdict, but the last may have one
        last = yield from _searching(positions[-1])
        lost -= last.verdict is Verdict.LOST
    while good + 1 < lost < count and is_harmless(positions[lost - 1], moves[lost - 1]):
        lost -= 1
    return [1.0 if i <= good else UNFOUND if i < lost else 0.0 for i in range(count)], win


def _searching(position: Position) -> Generator[int, None, Answer]:
    """Search for a win as the fair player does, so that a hint and a review agree."""
    if line := finishing_moves(position):
        return Answer(Verdict.WINNABLE, line, 0)
    return (yield from solving(position, PLAY.ending_vertices, PLAY.ending_vertices))


def _followed(positions: Sequence[Position], index: int, win: Line) -> tuple[int, Line]:
    """Give the last index at which the game kept to `win`, and the rest of that win."""
    while index + 1 < len(positions):
        rest = Suggestion(positions[index], win).win_from(positions[index + 1])
        if not rest:
            break
        index, win = index + 1, rest
    return index, win
