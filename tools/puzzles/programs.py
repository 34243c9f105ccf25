"""Programs of any strength try a puzzle, and the page's own judge marks them.

A weak one often plays a natural move without a thought, looks at few positions, and misjudges them.
"""

from functools import cache
from heapq import heappop
from random import Random

from game.engine.moves import TURN
from game.engine.position import Position
from game.features.train.puzzles import Puzzle
from game.solver.coach.advice import Line, Mark, Ruling
from game.solver.coach.judge import judging
from game.solver.search.piles import COST_SHIFT
from game.solver.search.tree import Tree
from game.solver.search.weights import FAIR
from game.solver.sight import as_seen, is_open, played
from game.solver.work import finish
from tools.puzzles.middle_games import natural_moves

_MOVES = 8  # a program that has lost nothing in so many has solved the puzzle
# At strength 0, the share of hasty moves and the noise in a position's cost. Each step up divides
# both by _CARE, and multiplies the positions that are searched, at first one, by _REACH.
_HASTE, _NOISE = 0.7, 250_000
_CARE, _REACH = 1.6, 2.5


def solves(puzzle: Puzzle, strength: float, dice: Random) -> bool:
    """Tell whether a program of this strength, from 0 up, solves the puzzle this time."""
    attempt = _attempt(puzzle.start.position, strength, dice)
    mistake = ruling(puzzle, attempt).mistake
    if mistake and mistake.at:  # the point may have been made before it
        return ruling(puzzle, attempt[: mistake.at]).mark is Mark.RIGHT
    return not mistake


@cache
def ruling(puzzle: Puzzle, attempt: Line) -> Ruling:
    position = puzzle.start.position
    return finish(judging(position, attempt, missed=(puzzle.natural,), answer=puzzle.answer))


def _attempt(start: Position, strength: float, dice: Random) -> Line:
    moves: Line = ()
    while len(moves) < _MOVES and (is_open(start) or TURN not in moves):
        position = played(start, moves)
        natural = [move for move in natural_moves(position) if not position.refusal(move)]
        if natural and dice.random() < _HASTE / _CARE**strength:
            moves += (dice.choice(natural),)
        elif line := _thought_out(position, strength, dice):
            moves += line
        else:
            break
    return moves[:_MOVES]


def _thought_out(position: Position, strength: float, dice: Random) -> Line:
    is_ending = is_open(position)
    tree = Tree(position if is_ending else as_seen(position), FAIR, may_turn=is_ending)
    side = tree.offshoot()
    side.may_turn, side.root = is_ending, side.start(tree.vertices[tree.root])
    for _ in range(round(_REACH**strength)):
        if side.heaps[0]:
            side.expand(heappop(side.heaps[0]))
    # In an ending there is no card to wait for, so standing still is no choice.
    keys = [key for key in side.vertices if not (is_ending and key == side.root)] or [side.root]
    noise = _NOISE / _CARE**strength
    line = side.line_to(min(keys, key=lambda key: (key >> COST_SHIFT) + dice.gauss(0, noise)))
    return tuple(line) if is_ending else (*line, TURN)
