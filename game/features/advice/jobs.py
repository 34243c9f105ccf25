"""The worker finds hints, and answers "Can I win?"."""

from game.engine.history import Game
from game.solver import catalogue
from game.solver.coach.advice import Hint
from game.solver.coach.appraisal import Appraisal
from game.solver.coach.following import Suggestion
from game.solver.coach.hint import hinting
from game.solver.sight import is_open
from game.solver.solve import MAX_VERTICES, solving
from game.solver.verdict import Answer, Verdict
from game.worker.jobs import Reports, relay
from game.worker.reports import Report

QUESTION_BUDGET = 200_000  # positions: a few seconds on a laptop
_PATIENCE = 5, 2  # a longer search has so many times the positions, and the memory


def hint(game: Game) -> Reports[Hint]:
    found = yield from relay(hinting(game), lambda _: Report())
    yield Report(found, done=True)


def solve(game: Game, is_patient: bool = False) -> Reports[tuple[Answer, float]]:
    """Report the solver's answer with the chance."""
    position, known = game.position, catalogue.known_of(game.start)
    chance = Appraisal(position, known).chance
    answer = Answer(Verdict.WINNABLE, (), 0)
    if known:  # the player may still be on the way of the win that put the deal in the catalogue
        deal = game.positions[0]
        first = yield from relay(solving(deal, catalogue.BUDGET), lambda _: Report())
        answer = answer._replace(line=Suggestion(deal, first.line).win_from(position))
    if not answer.line:
        work, memory = _PATIENCE if is_patient else (1, 1)
        budget = work * QUESTION_BUDGET
        answer = yield from relay(
            solving(position, budget, memory * MAX_VERTICES),
            lambda searched: Report(progress=searched / budget),
        )
    if is_open(position) and answer.verdict is not Verdict.UNKNOWN and not position.redeals:
        chance = float(answer.verdict is Verdict.WINNABLE)
    yield Report((answer, chance), done=True)
