"""Judging a player's attempt at one turn, and showing the fair player's own game."""

from collections.abc import Generator, Sequence
from functools import lru_cache
from operator import ge

from game.engine.assist.finish import finishing_moves
from game.engine.moves import Move
from game.engine.position import Position
from game.solver.catalogue import Known
from game.solver.coach.advice import Demo, Hint, Judgement, Line, Mark, Mistake, Ruling
from game.solver.coach.appraisal import Appraisal, chance_of
from game.solver.coach.blame import Blame, blames, mistake_of, plan_after
from game.solver.coach.ending import is_ending
from game.solver.coach.fair import turns
from game.solver.coach.following import Suggestion
from game.solver.coach.point import answer_of
from game.solver.coach.steps import placements, table_moves
from game.solver.sight import counted_out, first_turn, played, undeclared
from game.solver.solve import solving
from game.solver.verdict import Verdict

# An attempt passes if it loses no more than this, nor this share of a small chance.
_PASSING_LOSS, _PASSING_SHARE = 0.02, 0.1
_ENDING_BUDGET = 200_000  # positions, for each search once every card is known


def judge(
    position: Position, attempt: Sequence[Move], known: Known | None = None, begun: Line = ()
) -> Judgement:
    """Moves after the attempt's first new card play no part. Raises IllegalMove.

    The attempt follows `begun`, the turn's earlier moves from `position`. A review weighs a turn
    from its start, and so does this: a search from the middle may miss the plan that was under way.
    """
    appraisal = Appraisal(position, known)
    seen = played(appraisal.seen, begun)
    turn = first_turn(seen, undeclared(attempt))
    found = blames(appraisal, (*begun, *turn))
    chance = round(appraisal.chance - sum(blame.loss for blame in found[: len(begun)]), 3)
    found = found[len(begun) :]
    loss = sum(blame.loss for blame in found)
    best = Hint(plan_after(appraisal, begun), chance, None if begun else appraisal.plan.verdict)
    if loss <= min(_PASSING_LOSS, _PASSING_SHARE * chance):
        return Judgement(turn, round(chance - loss, 3), best, True)
    at = max(range(len(turn)), key=lambda index: found[index].loss)
    mistake = mistake_of(played(seen, turn[:at]), at, turn[at:], found[at], found[at].loss == 1)
    return Judgement(turn, round(chance - loss, 3), best, False, mistake)


def judging(
    start: Position,
    attempt: Line,
    known: Known | None = None,
    begun: Line = (),
    missed: Line = (),
    answer: Line = (),
) -> Generator[object, None, Ruling]:
    """Judge the moves of a try so far, by what could be seen before them. Raises IllegalMove.

    The try follows `begun`, the earlier moves of the turn that began at `start`. A review weighs a
    turn from its start, and so does this: a search from the middle may miss a plan that was under
    way. `missed` is a wrong turn from the try's position, and the answer is then what that missed.
    An `answer` that is given is taken on trust.
    """
    appraisal = _appraisal(start, known)
    seen, attempt = played(appraisal.seen, begun), undeclared(attempt)
    is_known_through = is_ending(seen)
    win = (yield from _win_from(seen)) if is_known_through else ()
    plan = win or plan_after(appraisal, begun)
    answer = undeclared(answer) or answer_of(seen, plan, undeclared(missed))
    attempt = attempt if win else first_turn(seen, attempt)
    steps = _steps_along(seen, attempt, answer)
    if steps is not None:
        is_whole = steps == len(answer) > 0
        return Ruling(Mark.RIGHT if is_whole else Mark.GOING, answer, is_whole)
    if win:
        mistake = yield from _move_that_lost(seen, attempt, win)
    else:
        mistake = _costliest_move(appraisal, begun, attempt)
    if mistake:
        return Ruling(Mark.WRONG, answer, mistake=mistake)
    is_over = not win and bool(played(seen, attempt[:-1]).shown_card(attempt[-1]))
    is_made = is_over or _has_made_the_point(seen, attempt, answer)
    return Ruling(Mark.RIGHT if is_made else Mark.GOING, answer)


# Each move of a try is judged from the same position.
_appraisal = lru_cache(maxsize=1)(Appraisal)


def _steps_along(seen: Position, attempt: Line, answer: Line) -> int | None:
    """Count the answer's moves that the attempt amounts to, in whatever order and empty columns."""

    def outcome(line: Line) -> object:
        return placements(seen, line), sum(move.is_turn for move in line)

    counts = range(len(answer), -1, -1)
    if attempt == answer[: len(attempt)]:
        return len(attempt)
    if any(move.is_turn for move in attempt[:-1]):  # placements end with the first turn
        return None
    return next((count for count in counts if outcome(answer[:count]) == outcome(attempt)), None)


def _costliest_move(appraisal: Appraisal, begun: Line, attempt: Line) -> Mistake | None:
    """Give the attempt's worst move, unless all its moves together lose only a trifle."""
    found = blames(appraisal, (*begun, *attempt))
    chance = appraisal.chance - sum(blame.loss for blame in found[: len(begun)])
    found = found[len(begun) :]
    if sum(blame.loss for blame in found) <= min(_PASSING_LOSS, _PASSING_SHARE * chance):
        return None
    at = max(range(len(attempt)), key=lambda index: found[index].loss)
    before = played(appraisal.seen, (*begun, *attempt[:at]))
    return mistake_of(before, at, attempt[at:], found[at])


def _win_from(seen: Position) -> Generator[object, None, Line]:
    answer = yield from solving(counted_out(seen), _ENDING_BUDGET)
    return answer.line


def _move_that_lost(
    seen: Position, attempt: Line, win: Line
) -> Generator[object, None, Mistake | None]:
    """With every card known, give the move after which the search finds no win."""
    position = counted_out(seen)
    for at, move in enumerate(attempt):
        after = position.after(move)
        rest = Suggestion(position, win).rest_from(after)
        if rest is None or not played(after, rest).is_won:
            found = yield from solving(after, _ENDING_BUDGET)
            if found.verdict is not Verdict.WINNABLE:
                blame, is_proved = Blame(1.0, win), found.verdict is Verdict.LOST
                return mistake_of(position, at, attempt[at:], blame, is_proved)
            rest = found.line
        position, win = after, rest
    return None


def _has_made_the_point(seen: Position, attempt: Line, answer: Line) -> bool:
    """Tell whether other moves than the answer's have gained all that it does."""

    def progress(line: Sequence[Move]) -> tuple[int, int, int]:
        end = played(seen, table_moves(line))
        return end.cards_home, len(end.empty_columns), -len(end.waste)

    made, wanted = progress(attempt), progress(answer)
    if finishing_moves(played(counted_out(seen), attempt)):
        return True
    if not table_moves(answer):
        return False
    if placements(seen, answer) <= placements(seen, attempt):
        return True
    return wanted != progress(()) and all(map(ge, made, wanted))


def demonstrating(start: Position, known: Known | None = None) -> Generator[float, None, Demo]:
    """The fair player's game with its chances. Yields the share of the stock that it has turned."""
    line: list[Move] = []
    chances: list[float] = []
    for seen, found, moves in turns(start):
        line += moves
        chances += [chance_of(seen, found, known)] * len(moves)
        yield max(0, 1 - len(seen.stock) / (len(start.stock) or 1))
    return Demo(tuple(line), (*chances, float(played(start, line).is_won)))
