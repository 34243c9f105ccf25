"""This tool finds middle-game puzzles in the fair player's games, and confirms each by play.

A candidate is a position where the coach calls a natural move a large mistake, and a short plan
right. Both are then played out on the same forty shuffles of the stock.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from itertools import count
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.engine.assist.autoplay import is_harmless
from game.engine.deal import deal
from game.engine.moves import HOME, TURN, WASTE, Move
from game.engine.position import Position
from game.engine.rules import CLASSIC
from game.engine.starts import Start
from game.solver.coach.advice import Line, Mistake
from game.solver.coach.chance import chance_at
from game.solver.coach.drawbacks import habit_of
from game.solver.coach.fair import Choices, Effort, plan
from game.solver.coach.habits import Habit
from game.solver.coach.judge import judging
from game.solver.coach.steps import is_short
from game.solver.data_files import read_rows
from game.solver.search.piles import COST_SHIFT
from game.solver.search.tree import Tree
from game.solver.search.weights import FAIR
from game.solver.sight import as_seen, played
from game.solver.work import finish
from tools.puzzles.quick_player import best_key, wins

# A row is a deal, a board, a habit, the natural move, the answer, and how often the answer and
# the natural move won.
LIST = Path(__file__).parents[1] / "data" / "middle-games.txt"
WANTED = 170
_MOST_TURNING, _MOST_PLAYING = 45, 36  # of one habit, by whether the answer is to turn the stock
_FIRST_DEAL = 2_000_001
_EFFORT = Effort(vertices=300, candidates=4, vertices_ahead=300, ending_vertices=0)
_STOCK = range(10, 45)
_EVEN, _OPEN = 0.6, 0.15  # a game is open while its chance is this near to that
_LEAST_LOSS = 0.11
_CARDS_PER_TURN = 10
_TRIES_PER_GAME = 6
_APART = 12  # cards of the stock, between two puzzles of one game
_LONGEST_ANSWER = 6  # moves
# The answer must win LEAD more of the shuffles, and never fall behind that pace.
SHUFFLES, LEAD = 40, 6

Kind = tuple[str, bool]  # a habit, and whether turning the stock is the answer


class Suspect(NamedTuple):
    position: Position
    natural: Move
    kind: Kind
    loss: float


class Candidate(NamedTuple):
    position: Position
    habit: Habit
    natural: Move
    answer: Line

    @property
    def kind(self) -> Kind:
        return self.habit, self.answer == (TURN,)


def natural_moves(position: Position) -> list[Move]:
    """List what a hasty player would consider: a card home, onto a card, or off the waste."""
    moves = [move for move in position.legal_moves() if not move.is_turn]
    found = [
        move
        for move in moves
        if move.target == HOME
        or (position.columns[move.target] and position.run_length(move.source) == 1)
    ]
    if any(move.source == WASTE for move in found):
        return found
    into_a_gap = [move for move in moves if move.source == WASTE][:1]
    return [*found, *into_a_gap, TURN]


class _Glance:
    """A glance is a quick search of a position, with the piles of the turn that led to it."""

    def __init__(self, position: Position, before: Choices) -> None:
        self.position, self._seen = position, as_seen(position)
        self._tree = tree = Tree(self._seen, FAIR, may_turn=False, piles=before.tree.piles)
        self._root = tree.vertices[tree.root]
        self._best = best_key(tree, self._root)
        self._cost = before.prospect + ((self._best - before.ranked[0]) >> COST_SHIFT)
        self.chance = chance_at(self._seen, self._cost)

    def suspects(self, kinds: Counter[Kind]) -> Iterator[Suspect]:
        """Yield the natural moves of wanted kinds that seem costly."""
        seen, tree = self._seen, self._tree
        if any(is_harmless(seen, move) for move in seen.legal_moves()):
            return
        better = tree.line_to(self._best)
        may_turn = all(move.source != WASTE for move in better)
        columns, waste, stock, low, high, *_ = self._root
        layout = best_key(tree, (columns, tree.piles.no_waste, stock, low, high, 0, 0, 0, 0))
        turning_loss = self._loss(layout + waste.value * stock.scale)
        if not may_turn and (turning_loss < _LEAST_LOSS / 3 or len(better) > 2 * _LONGEST_ANSWER):
            return
        for natural in natural_moves(seen):
            habit = None if natural in better[:1] else habit_of(seen, natural, better)
            if habit and _is_wanted((habit, may_turn), kinds):
                after = None if natural.is_turn else tree.vertex_of(seen.after(natural))
                loss = self._loss(best_key(tree, after)) if after else turning_loss
                if loss >= _LEAST_LOSS:
                    yield Suspect(self.position, natural, (habit, may_turn), loss)

    def _loss(self, key: int) -> float:
        return self.chance - chance_at(self._seen, self._cost + ((key - self._best) >> COST_SHIFT))


def _suspects(number: int, kinds: Counter[Kind]) -> Iterator[Suspect]:
    """Yield the suspects of one game that the fair player plays.

    Most games are soon decided, and then no move matters. So several of the unseen cards are tried
    at each turn, and the game goes on with one that leaves it open.
    """
    position, dice = deal(CLASSIC, number), Random(number)
    while len(position.stock) > _STOCK.start:
        found = plan(as_seen(position), _EFFORT)
        assert found.choices
        end, glances = played(position, found.moves[:-1]), []
        is_middle_game = len(end.stock) - 1 in _STOCK
        for card in dice.sample(end.stock, _CARDS_PER_TURN if is_middle_game else 2):
            rest = tuple(each for each in end.stock if each is not card)
            turned = end._replace(stock=rest, waste=(*end.waste, card))
            glances.append(_Glance(turned, found.choices))
            if is_middle_game:
                yield from glances[-1].suspects(kinds)
        position = min(glances, key=lambda each: max(_OPEN, abs(each.chance - _EVEN))).position


def _is_wanted(kind: Kind, kinds: Counter[Kind]) -> bool:
    _, may_turn = kind
    return kinds[kind] < (_MOST_TURNING if may_turn else _MOST_PLAYING)


def _candidate(position: Position, natural: Move) -> Candidate | None:
    """Ask the coach. If turning the stock loses nothing, that is the answer."""

    def mistake_in(attempt: Line) -> Mistake | None:
        return finish(judging(position, attempt, missed=(natural,))).mistake

    mistake = mistake_in((natural,))
    if not (mistake and mistake.habit and mistake.loss >= _LEAST_LOSS):
        return None
    answer = mistake.shown if mistake_in((TURN,)) else (TURN,)
    # The answer alone, without the rest of the coach's plan, must show what is wrong with the move.
    habit = habit_of(as_seen(position), natural, answer)
    if habit and can_be_explained(position, natural, answer):
        return Candidate(position, habit, natural, answer)
    return None


def can_be_explained(position: Position, natural: Move, answer: Line) -> bool:
    """Tell whether an answer is short, and does not seem to be a mistake itself."""

    def has_a_place(table: Position, move: Move) -> bool:
        return move.target == HOME or bool(table.columns[move.target])

    if answer == (TURN,):  # it must not cover a card that could be played
        from_waste = (move for move in position.legal_moves() if move.source == WASTE)
        return not any(has_a_place(position, move) for move in from_waste if move != natural)
    is_settled = has_a_place(played(position, answer[:-1]), answer[-1])
    return is_settled and len(answer) <= _LONGEST_ANSWER and is_short(position, answer)


def _confirmed(candidate: Candidate, dice: Random) -> tuple[int, int] | None:
    """Give how often the answer and the natural move win, if the answer is clearly better."""
    position, _, natural, answer = candidate
    good = bad = split = 0
    for done in range(1, SHUFFLES + 1):
        shuffled = position._replace(stock=tuple(dice.sample(position.stock, len(position.stock))))
        first, second = wins(played(shuffled, answer)), wins(shuffled.after(natural))
        good, bad, split = good + first, bad + second, split + (first != second)
        if good - bad < done * LEAD // SHUFFLES:
            return None
    return (good, bad) if good - bad >= 2 * sqrt(split) else None


def _puzzles_in(number: int, rows: list[list[str]]) -> Iterator[list[str]]:
    """Yield the list's rows for one game. They lie far apart, so that none gives another away."""
    kinds = Counter((habit, answer == str(TURN)) for _, _, habit, _, answer, *_ in rows)

    def promise(suspect: Suspect) -> float:
        return suspect.loss / (1 + kinds[suspect.kind] / _MOST_TURNING)

    suspects = sorted(_suspects(number, kinds), key=promise)
    best_of_each = {(each.kind, len(each.position.stock) // 4): each for each in suspects}
    taken: list[int] = []
    for suspect in nlargest(_TRIES_PER_GAME, best_of_each.values(), key=promise):
        stock = len(suspect.position.stock)
        if any(abs(stock - other) < _APART for other in taken):
            continue
        candidate = _candidate(suspect.position, suspect.natural)
        if not (candidate and _is_wanted(candidate.kind, kinds)):
            continue
        if won := _confirmed(candidate, Random(number)):
            position, habit, natural, answer = candidate
            taken.append(stock)
            words = number, Start.at(position).board, habit, natural, ",".join(map(str, answer))
            yield list(map(str, (*words, *won)))


def find() -> None:
    """Add puzzles to the list until it has enough. A stopped run resumes after its last deal."""
    rows = read_rows(LIST)
    for number in count(int(rows[-1][0]) + 1 if rows else _FIRST_DEAL):
        if len(rows) >= WANTED:
            return
        rows += _puzzles_in(number, rows)
        LIST.write_text("".join(" ".join(row) + "\n" for row in rows), "ascii")
