"""The solver, seeing every card, looks for the last position of a game that could be won.

A win from one position proves every earlier one winnable, and a loss every later one lost, which
suggests bisection. But most searches end as unknown, and a later position is often easier to win
than an earlier one. In a game of deal 1064 no win is found after 16, 20 or 25 stock cards in 30,000
positions each, yet after 39 cards one is found in 4,100. So a quick bisection is followed by leaps
past its answer, and the last effort goes to the very next position, which may be proved lost.
"""

from collections.abc import Generator
from contextlib import closing

from game.engine.assist.finish import finishing_moves
from game.engine.history import Game
from game.engine.moves import Move
from game.engine.work import Work
from game.solver import catalogue
from game.solver.coach.appraisal import Appraisal
from game.solver.coach.blame import blames
from game.solver.coach.following import Suggestion
from game.solver.coach.review import LISTED
from game.solver.sight import declared, first_turn, is_open, turn_so_far, with_hindsight
from game.solver.solve import solving
from game.solver.verdict import SecondChance, Verdict

# All of these count positions searched. A probe is one search, from one position of the game.
BUDGET = 140_000
_GLANCE, _LOOK, _LAST_EFFORT = 3_000, 8_000, 20_000
_ROUGHLY, _CLOSELY = 16, 8  # moves
_STRIDE_BACK = 6  # stock cards
_LEAPS = (_LOOK, 8, 3), (25_000, 6, 3)  # an effort, a stride and a reach: see `_leap`

Progress = tuple[SecondChance | None, float]  # the best so far, and the share of the budget spent


def finding_second_chance(game: Game) -> Generator[Progress, None, SecondChance | None]:
    """Give the game's second chance, or None if it is won or no win is found."""
    if game.position.is_won or finishing_moves(game.position):
        return None
    inquest, found = _Inquest(game), None
    with closing(inquest.run()) as steps:
        for _ in steps:
            if inquest.at > (found.at if found else -1):
                at = inquest.at
                line = declared(inquest.line, game.positions[at], inquest.positions[at])
                found = SecondChance(at, line)
            yield found, min(1, inquest.spent / BUDGET)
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

    def __init__(self, game: Game) -> None:
        self.positions = with_hindsight(game.positions, game.moves)
        self.spent = 0
        self.at, self.first_lost = -1, len(self.positions)
        self.line: tuple[Move, ...] = ()
        self._after_turns = [index for index, move in enumerate(game.moves, 1) if move.is_turn]
        self._failed: dict[int, int] = {}  # the most effort that left a position unknown

    def run(self) -> Generator[None, None, None]:
        yield from self._bisect(_GLANCE, _ROUGHLY)
        if self.at < 0 and self.first_lost > 0:
            yield from self._probe(0, catalogue.BUDGET)
        # Near the end a proof is quick, so go back from there until one fails.
        for index in self._after_turns[::-_STRIDE_BACK]:
            if self._is_worth_trying(index, _LOOK):
                yield from self._probe(index, _LOOK)
            if index < self.first_lost:
                break
        for effort, stride, reach in _LEAPS:
            while leap := self._leap(effort, stride, reach):
                yield from self._probe(leap, effort)
            yield from self._bisect(_LOOK, _CLOSELY)
        yield from self._bisect(_LOOK)
        while self._is_worth_trying(self.at + 1, _LAST_EFFORT):
            yield from self._probe(self.at + 1, _LAST_EFFORT)
            yield from self._bisect(_LOOK)

    def _is_worth_trying(self, index: int, effort: int) -> bool:
        is_undecided = self.at < index < self.first_lost and self.spent < BUDGET
        return is_undecided and self._failed.get(index, 0) < effort

    def _leap(self, effort: int, stride: int, reach: int) -> int | None:
        """Give the farthest untried of the next `reach` positions, `stride` stock cards apart."""
        ahead = [index for index in self._after_turns[stride - 1 :: stride] if index > self.at]
        return max((i for i in ahead[:reach] if self._is_worth_trying(i, effort)), default=None)

    def _bisect(self, effort: int, within: int = 1) -> Generator[None, None, None]:
        """Close in on the first position that this effort does not win, to within so many moves."""
        while True:
            failed = [i for i, most in self._failed.items() if i > self.at and most >= effort]
            unsolved = min([*failed, self.first_lost])
            middle = (self.at + unsolved) // 2
            if unsolved - self.at <= within or not self._is_worth_trying(middle, effort):
                return
            yield from self._probe(middle, effort)

    def _probe(self, index: int, effort: int) -> Generator[None, None, None]:
        before = self.spent
        with closing(solving(self.positions[index], min(effort, BUDGET - before))) as search:
            for searched in (work := Work(search)):
                self.spent = before + searched
                yield
        self.spent = before + work.result.positions
        if work.result.verdict is Verdict.LOST:
            self.first_lost = index
        elif work.result.verdict is Verdict.UNKNOWN:
            self._failed[index] = effort
        else:
            self.at, self.line = index, work.result.line
            # The game stayed winnable for as long as it kept to that win.
            for following in self.positions[index + 1 :]:
                if not (rest := Suggestion(self.positions[self.at], self.line).win_from(following)):
                    break
                self.at, self.line = self.at + 1, rest
        yield
