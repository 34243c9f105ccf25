"""The solver, seeing every card, looks for the last position of a game that could be won."""

from collections.abc import Generator, Sequence
from contextlib import closing

from game.engine.history import Game
from game.engine.position import Position
from game.engine.work import Work
from game.solver import catalogue
from game.solver.coach.appraisal import Appraisal
from game.solver.coach.blame import blames
from game.solver.coach.following import Suggestion
from game.solver.coach.review import LISTED
from game.solver.sight import declared, first_turn, is_open, played, turn_so_far, with_hindsight
from game.solver.solve import solving
from game.solver.verdict import SecondChance, Verdict

BUDGET = 100_000  # positions
_FIRST_EFFORT, _GROWTH = 2_000, 4

Progress = tuple[SecondChance | None, float]  # the best so far, and the share of the budget spent


def finding_second_chance(
    game: Game, budget: int = BUDGET
) -> Generator[Progress, None, SecondChance | None]:
    """Give the game's second chance, or None if it is won or no win is found."""
    if game.position.is_won:
        return None
    inquest = _Inquest(with_hindsight(game.positions, game.moves), budget)
    first_effort = catalogue.BUDGET if catalogue.known_of(game.start) else _FIRST_EFFORT
    found = None
    with closing(inquest.run(first_effort)) as steps:
        for _ in steps:
            if inquest.at > (found.at if found else -1):
                at = inquest.at
                line = declared(inquest.line, game.positions[at], inquest.positions[at])
                found = SecondChance(at, line)
            yield found, min(1, inquest.spent / budget)
    if found is None or found.at == len(game.moves):
        return found
    proved = inquest.first_lost == found.at + 1
    return found._replace(proved=proved, was_in_sight=_was_in_sight(game, found.at, proved))


def _was_in_sight(game: Game, at: int, is_proved_to_lose: bool) -> bool:
    """Tell whether a player who does not peek could have known that this move was a mistake."""
    if is_proved_to_lose and is_open(game.positions[at]):
        return True
    start, begun = turn_so_far(game.positions[: at + 1], game.moves[:at])
    # The whole turn is weighed, as in a review, so that the two agree.
    rest = (
        game.moves[at : at + 1]
        if is_open(start)
        else first_turn(game.positions[at], game.moves[at:])
    )
    found = blames(Appraisal(start, catalogue.known_of(game.start)), (*begun, *rest))
    return found[len(begun)].loss >= LISTED


class _Inquest:
    """An inquest narrows the stretch between the last known win and the first proved loss."""

    def __init__(self, positions: Sequence[Position], budget: int) -> None:
        self.positions, self.budget, self.spent = positions, budget, 0
        self.at, self.line, self.first_lost = -1, SecondChance(0, ()).line, len(positions)

    def run(self, first_effort: int) -> Generator[None, None, None]:
        yield from self._probe(0, first_effort)
        effort, spent = _FIRST_EFFORT, -1
        # A round spends nothing where cards are unknown, and more effort would not help.
        while self.at + 1 < self.first_lost and spent < self.spent < self.budget:
            spent, unsolved = self.spent, self.first_lost
            while self.at + 1 < unsolved and self.spent < self.budget:
                middle = (self.at + unsolved) // 2
                yield from self._probe(middle, min(effort, self.budget - self.spent))
                if self.at < middle:
                    unsolved = middle
            effort *= _GROWTH

    def _probe(self, index: int, effort: int) -> Generator[None, None, None]:
        before = self.spent
        with closing(solving(self.positions[index], effort)) as search:
            for searched in (work := Work(search)):
                self.spent = before + searched
                yield
        self.spent = before + work.result.positions
        if work.result.verdict is Verdict.LOST:
            self.first_lost = index
        elif work.result.verdict is Verdict.WINNABLE:
            self.at, self.line = index, work.result.line
            # The game stayed winnable for as long as it kept to that win.
            for following in self.positions[index + 1 :]:
                rest = Suggestion(self.positions[self.at], self.line).rest_from(following)
                if not (rest and played(following, rest).is_won):
                    break
                self.at, self.line = self.at + 1, rest
        yield
