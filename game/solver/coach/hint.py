"""Hints: the fair player's plan, with more thought than it gives to a move of its own."""

from game.engine.history import status_of
from game.engine.moves import TURN
from game.engine.position import Position
from game.solver.coach.advice import Hint
from game.solver.coach.fair import Choices, Effort
from game.solver.coach.judge import Appraisal
from game.solver.masks import face_of
from game.solver.verdict import Verdict

_HINT = Effort(positions=1500, candidates=24, nodes_ahead=6000, ending=6000)
_HOPES = 3
_HOPED_GAIN = 20_000  # how much less than the mean a card must cost to be worth hoping for


def hint(position: Position) -> Hint:
    appraisal = Appraisal(position, _HINT)
    moves, verdict, choices = appraisal.plan
    if not moves and status_of(position) == "lost":
        verdict = Verdict.LOST
    hopes = _hopes(choices) if choices and moves == (TURN,) else ()
    return Hint(moves, appraisal.chance, verdict, hopes)


def _hopes(choices: Choices) -> tuple[int, ...]:
    costs = choices.outlook.costs(choices.tree.nodes[choices.tree.root])
    best = sorted(costs, key=costs.__getitem__)[:_HOPES]
    return tuple(face_of(code) for code in best if costs[code] < choices.prospect - _HOPED_GAIN)
