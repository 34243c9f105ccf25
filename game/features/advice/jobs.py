"""The worker finds hints, and answers "Can I win?"."""

from game.engine.history import Game
from game.engine.moves import Move
from game.engine.position import Position
from game.solver.catalogue import BUDGET, known_of
from game.solver.coach.advice import Hint
from game.solver.coach.appraisal import Appraisal
from game.solver.coach.following import Suggestion
from game.solver.coach.hint import hint_in_game
from game.solver.sight import is_open, played
from game.solver.solve import MAX_VERTICES, solving
from game.solver.verdict import Answer, Verdict
from game.worker.jobs import Reports, relay
from game.worker.reports import Report

QUESTION_BUDGET = 200_000  # positions: a few seconds on a laptop
_PATIENCE = 5, 2  # a longer search has so many times the positions, and the memory


class _Latest:
    """Asking again along a line gives the same line, so following the answers cannot circle."""

    plan: tuple[Suggestion, Hint] | None = None
    win: Suggestion | None = None


def hint(game: Game) -> Reports[Hint]:
    found = hint_in_game(game)
    plan, earlier = _Latest.plan or (None, found)
    rest = plan.rest_from(game.position) if plan else None
    is_new_win = found.verdict is Verdict.WINNABLE and earlier.verdict is not Verdict.WINNABLE
    if rest and rest != found.moves and not is_new_win:
        found = earlier._replace(moves=rest)
    else:
        _Latest.plan = Suggestion(game.position, found.moves), found
    yield Report(found, done=True)


def solve(game: Game, is_patient: bool = False) -> Reports[tuple[Answer, float]]:
    """Report the solver's answer with the chance."""
    position, known = game.position, known_of(game.start)
    chance = Appraisal(position, known).chance
    line = _rest_of(_Latest.win, position)
    if line is None and known:
        deal = game.positions[0]
        answer = yield from relay(solving(deal, BUDGET), lambda _: Report())
        line = _rest_of(Suggestion(deal, answer.line), position)
    if line is None:
        work, memory = _PATIENCE if is_patient else (1, 1)
        budget = work * QUESTION_BUDGET
        answer = yield from relay(
            solving(position, budget, memory * MAX_VERTICES),
            lambda searched: Report(progress=searched / budget),
        )
    else:
        answer = Answer(Verdict.WINNABLE, line, 0)
    if answer.line:
        _Latest.win = Suggestion(position, answer.line)
    if is_open(position) and answer.verdict is not Verdict.UNKNOWN and not position.redeals:
        chance = float(answer.verdict is Verdict.WINNABLE)
    yield Report((answer, chance), done=True)


def _rest_of(win: Suggestion | None, position: Position) -> tuple[Move, ...] | None:
    """A win that was found with the cards in place says nothing of cards that are not known."""
    rest = win.rest_from(position) if win and not position.unknown else None
    return rest if rest and played(position, rest).is_won else None
