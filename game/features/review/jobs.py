"""The worker looks for the move that lost a game."""

from game.engine.history import Game
from game.solver.catalogue import known_of
from game.solver.postmortem import proving
from game.solver.sight import declared, with_hindsight
from game.solver.verdict import Proof
from game.worker.jobs import Reports, relay
from game.worker.reports import Report

PROOF_BUDGET = 500_000


def prove(game: Game) -> Reports[Proof]:
    positions = with_hindsight(game.positions, game.moves)

    def report(proof: Proof) -> Report[Proof]:
        at, progress = proof.last_winnable, proof.positions / PROOF_BUDGET
        line = declared(proof.line, game.positions[at], positions[at])
        return Report(proof._replace(line=line), progress)

    is_winnable = known_of(game.start) is not None
    proof = yield from relay(proving(positions, PROOF_BUDGET, is_winnable), report)
    yield report(proof)._replace(done=True)
