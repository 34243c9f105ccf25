"""This tool finds middle-game puzzles in the fair player's games, and confirms each by play.

A candidate is a position where the coach calls a natural move a large mistake, and a short plan
right. Both are then played out on the same forty shuffles of the stock.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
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
from game.solver.coach.fair import Choices, Effort, turns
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
WANTED = 175
_MOST_TURNING, _MOST_PLAYING = 15, 30  # of one habit, by whether the answer is to turn the stock
_FIRST_DEAL = 2_000_001
_EFFORT = Effort(vertices=300, candidates=4, vertices_ahead=300, ending_vertices=0)
_STOCK = range(10, 53)
_LEAST_CHANCE, _MOST_CHANCE = 0.2, 0.9  # of a position that is looked at
_HOPELESS, _CERTAIN = 0.05, 0.985  # past these a game is left
_LEAST_LOSS = 0.11
_CARDS_PER_TURN = 16
_RULINGS_PER_GAME, _TRIES_PER_GAME = 5, 4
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


def _suspects(number: int, kinds: Counter[Kind]) -> Iterator[Suspect]:
    """Yield the natural moves of wanted kinds that a quick search finds costly, in one game.

    Nobody has seen the stock, so at each turn several of its cards are tried as the next.
    """
    position, dice = deal(CLASSIC, number), Random(number)
    for seen, found, moves in turns(position, effort=_EFFORT):
        if len(seen.stock) <= _STOCK.start or not found.choices:
            return
        chance = chance_at(seen, found.choices.prospect)
        if not _HOPELESS < chance < _CERTAIN:
            return
        turn_end, position = played(position, moves[:-1]), played(position, moves)
        if len(position.stock) in _STOCK and _LEAST_CHANCE <= chance <= _MOST_CHANCE:
            for card in dice.sample(turn_end.stock, min(_CARDS_PER_TURN, len(turn_end.stock))):
                rest = tuple(each for each in turn_end.stock if each is not card)
                turned = turn_end._replace(stock=rest, waste=(*turn_end.waste, card))
                yield from _suspects_at(turned, found.choices, kinds)


def _suspects_at(position: Position, before: Choices, kinds: Counter[Kind]) -> Iterator[Suspect]:
    """Weigh a position by the search of the turn that led to it, whose piles are at hand."""
    if any(is_harmless(position, move) for move in position.legal_moves()):
        return
    seen, piles = as_seen(position), before.tree.piles
    tree = Tree(seen, FAIR, may_turn=False, piles=piles)
    columns, waste, stock, low, high, *_ = root = tree.vertices[tree.root]
    best = best_key(tree, root)
    better = tree.line_to(best)
    may_turn = all(move.source != WASTE for move in better)
    cost = before.prospect + (best - before.ranked[0] >> COST_SHIFT)

    def loss_at(key: int) -> float:
        return chance_at(seen, cost) - chance_at(seen, cost + (key - best >> COST_SHIFT))

    without_waste = best_key(tree, (columns, piles.no_waste, stock, low, high, 0, 0, 0, 0))
    turning_loss = loss_at(without_waste + waste.value * stock.scale)
    if not may_turn and (turning_loss < _LEAST_LOSS / 3 or len(better) > 2 * _LONGEST_ANSWER):
        return
    for natural in natural_moves(position):
        habit = None if natural in better[:1] else habit_of(seen, natural, better)
        if habit and _is_wanted((habit, may_turn), kinds):
            after = None if natural.is_turn else tree.vertex_of(seen.after(natural))
            loss = loss_at(best_key(tree, after)) if after else turning_loss
            if loss >= _LEAST_LOSS:
                yield Suspect(position, natural, (habit, may_turn), loss)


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
    if answer != (TURN,) and not (len(answer) <= _LONGEST_ANSWER and is_short(position, answer)):
        return None
    # The answer alone, without the rest of the coach's plan, must show what is wrong with the move.
    habit = habit_of(as_seen(position), natural, answer)
    return Candidate(position, habit, natural, answer) if habit else None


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


def _puzzle_in(number: int, found: list[list[str]]) -> list[str]:
    """Give the list's words for a game's puzzle. A game gives one, of the rarest kind."""
    kinds = Counter((habit, answer == str(TURN)) for _, habit, _, answer, *_ in found)
    suspects = sorted(_suspects(number, kinds), key=lambda each: each.loss)
    costliest = {(each.kind, len(each.position.stock) // 8): each for each in suspects}.values()
    first = sorted(costliest, key=lambda each: (kinds[each.kind] * (1 + each.kind[1]), -each.loss))[
        :_RULINGS_PER_GAME
    ]
    candidates = (_candidate(each.position, each.natural) for each in first)
    wanted = (each for each in candidates if each and _is_wanted(each.kind, kinds))
    for candidate in islice(wanted, _TRIES_PER_GAME):
        position, habit, natural, answer = candidate
        if won := _confirmed(candidate, Random(number)):
            moves = ",".join(map(str, answer))
            return [Start.at(position).board, habit, str(natural), moves, *map(str, won)]
    return []


def find() -> None:
    """Add puzzles to the list until it has enough. A stopped run resumes after its last deal."""
    rows = read_rows(LIST)
    found = [words for _, *words in rows]
    for number in count(int(rows[-1][0]) + 1 if rows else _FIRST_DEAL):
        if len(found) >= WANTED:
            return
        if words := _puzzle_in(number, found):
            found.append(words)
            with LIST.open("a", encoding="ascii") as file:
                print(number, *words, file=file)
