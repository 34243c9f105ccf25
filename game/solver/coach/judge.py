"""The judge answers each move of a try: right, right so far, or wrong.

A try is wrong once it has lost more than a trifle of the chance or, with every card known, the win.
It is right once it has made the point: it has done what the answer does, has gained as much in
another way, or has ended the turn with nothing lost. Until then it is going.
"""

from collections.abc import Generator, Sequence
from functools import lru_cache
from operator import ge

from game.engine.assist.finish import finishing_moves
from game.engine.moves import Move
from game.engine.position import Position
from game.solver.catalogue import Known
from game.solver.coach.advice import Line, Mark, Mistake, Ruling
from game.solver.coach.appraisal import Appraisal
from game.solver.coach.blame import Blame, blames, mistake_of, plan_after
from game.solver.coach.following import Suggestion
from game.solver.coach.point import answer_of
from game.solver.coach.steps import placements, table_moves
from game.solver.sight import as_seen, counted_out, first_turn, is_ending, played, undeclared
from game.solver.solve import solving

ENDING_BUDGET = 200_000  # positions, for each search once every card is known
# A trifle is no more than this loss, and no more than this share of a small chance.
_TRIFLE, _TRIFLING_SHARE = 0.02, 0.1

_appraisal = lru_cache(maxsize=1)(Appraisal)  # every move of a try is judged from one position


def judging(
    start: Position,
    attempt: Sequence[Move],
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
    start, begun, answer = as_seen(start), undeclared(begun), undeclared(answer)
    seen = played(start, begun)
    attempt = undeclared(attempt if is_ending(seen) else first_turn(seen, attempt))
    if answer and (ruling := _along_the_answer(seen, attempt, answer)):
        return ruling
    win = (yield from solving(counted_out(seen), ENDING_BUDGET)).line if is_ending(seen) else ()
    if is_ending(seen) and not win:
        return Ruling(Mark.GOING, answer, is_hopeless=True)
    if not answer:
        plan = win or plan_after(_appraisal(start, known), begun)
        answer = answer_of(seen, plan, undeclared(first_turn(seen, missed)))
        if ruling := _along_the_answer(seen, attempt, answer):
            return ruling
    if win:
        mistake = yield from _move_that_lost(counted_out(seen), attempt, win)
    else:
        mistake = _costliest_move(_appraisal(start, known), begun, attempt)
    if mistake:
        return Ruling(Mark.WRONG, answer, mistake=mistake)
    ends_the_turn = not win and played(seen, attempt[:-1]).shown_card(attempt[-1])
    is_right = ends_the_turn or _has_made_the_point(seen, attempt, answer)
    return Ruling(Mark.RIGHT if is_right else Mark.GOING, answer)


def _along_the_answer(seen: Position, attempt: Line, answer: Line) -> Ruling | None:
    """Rule on a try that does what the answer's first moves do, in any order and empty columns."""

    def outcome(line: Line) -> object:
        return placements(seen, line), line[len(table_moves(line)) :]

    made = outcome(attempt)
    if not any(made == outcome(answer[:count]) for count in range(len(answer) + 1)):
        return None
    is_done = bool(attempt) and (made == outcome(answer) or _wins(seen, attempt))
    return Ruling(Mark.RIGHT if is_done else Mark.GOING, answer, is_the_answer=is_done)


def _wins(seen: Position, attempt: Line) -> bool:
    end = played(counted_out(seen), attempt)
    return end.is_won or bool(finishing_moves(end))


def _costliest_move(appraisal: Appraisal, begun: Line, attempt: Line) -> Mistake | None:
    """Give the attempt's worst move, unless all its moves together lose only a trifle."""
    found = blames(appraisal, (*begun, *attempt))
    chance = appraisal.chance - sum(blame.loss for blame in found[: len(begun)])
    found = found[len(begun) :]
    if sum(blame.loss for blame in found) <= min(_TRIFLE, _TRIFLING_SHARE * chance):
        return None
    at = max(range(len(attempt)), key=lambda index: found[index].loss)
    before = played(appraisal.seen, (*begun, *attempt[:at]))
    return mistake_of(before, at, attempt[at:], found[at])


def _move_that_lost(
    position: Position, attempt: Line, win: Line
) -> Generator[object, None, Mistake | None]:
    """With every card known, give the first move after which the search finds no win."""
    for at, move in enumerate(attempt):
        after = position.after(move)
        rest = Suggestion(position, win).win_from(after)
        if not rest:
            rest = (yield from solving(after, ENDING_BUDGET)).line
            if not (rest or after.is_won):
                return mistake_of(position, at, attempt[at:], Blame(1.0, win))
        position, win = after, rest
    return None


def _has_made_the_point(seen: Position, attempt: Line, answer: Line) -> bool:
    """Tell whether a try wins, puts the answer's cards in their places, or gains as much."""

    def progress(line: Line) -> tuple[int, int, int]:
        end = played(seen, table_moves(line))
        return end.cards_home, len(end.empty_columns), -len(end.waste)

    if _wins(seen, attempt):
        return True
    if not table_moves(answer):  # the answer is to turn a card
        return any(move.is_turn for move in attempt)
    if placements(seen, answer) <= placements(seen, attempt):
        return True
    return progress(answer) != progress(()) and all(map(ge, progress(attempt), progress(answer)))
