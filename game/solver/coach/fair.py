"""The fair player plans with the cards that it can see, up to the next one that it cannot.

It lists the positions that it can reach without turning a card, tries the best few against every
card that could come next, and plays to the one that does best on average.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.engine.assist.dead_end import way_out
from game.engine.assist.finish import finishing_moves
from game.engine.declarations import declared_at_random
from game.engine.moves import HOME, TURN, Move
from game.engine.position import Position
from game.solver.coach.outlook import Outlook
from game.solver.masks import UNSEEN
from game.solver.search.piles import COST_SHIFT
from game.solver.search.shorten import shortening
from game.solver.search.sweep import sweep
from game.solver.search.tree import Tree
from game.solver.search.weights import FAIR, Weights
from game.solver.sight import as_seen, awaits_card, counted_out, first_turn, is_open, played
from game.solver.solve import solve
from game.solver.verdict import Answer, Verdict
from game.solver.work import finish

_MARGIN = 120_000  # a position that costs this much more than the best is not looked into
_MOVE_COST = 1000  # so that no long shuffle is played for a trifle
# Column moves can always wait for the next card, so looking ahead alone would never play them.
# A position's own cost counts too, this many times less.
_AHEAD_SHARE = 24


class Effort(NamedTuple):
    """An effort sets how far the fair player looks. A vertex is one position of a search."""

    vertices: int  # positions to reach in this turn
    candidates: int  # the best of them, to try against every next card
    vertices_ahead: int  # no more candidates once this many vertices are made
    ending_vertices: int  # positions to reach once every card is known


PLAY = Effort(vertices=2000, candidates=16, vertices_ahead=3000, ending_vertices=12_000)


class Choices:
    """This search finds the best position to end a turn at. `line` leads there."""

    def __init__(self, seen: Position, effort: Effort, weights: Weights) -> None:
        self.tree = tree = Tree(seen, weights, may_turn=False)
        self.outlook = Outlook(tree)
        _grow(tree, effort)
        costs = _costs_with_moves(tree)
        self.ranked = ranked = sorted(costs, key=costs.__getitem__)[: effort.candidates]
        prospects: dict[int, int] = {}
        for key in ranked:
            if costs[key] - costs[ranked[0]] > _MARGIN or self.outlook.made > effort.vertices_ahead:
                break
            prospects[key] = self.outlook.prospect(tree.vertices[key])
        best = min(prospects, key=lambda key: _AHEAD_SHARE * prospects[key] + costs[key])
        self.prospect = prospects[best]
        self.line = tree.line_to(best)  # it may go on past a face-down card that turns up

    def prospect_of(self, turn_end: Position) -> int:
        """Give the mean cost after the next card, for any end of this turn."""
        return self.outlook.prospect(self.tree.vertex_of(turn_end))


def rearranged(seen: Position, effort: Effort) -> Position:
    """Give the best position that can be reached without the waste's cards."""
    covered = seen._replace(waste=(*seen.waste, UNSEEN))
    tree = Tree(covered, FAIR, may_turn=False)
    _grow(tree, effort)
    costs = _costs_with_moves(tree)
    keys = (key for key in costs if tree.vertices[key][1].size == len(covered.waste))
    return played(seen, tree.line_to(min(keys, key=costs.__getitem__)))


def _grow(tree: Tree, effort: Effort) -> None:
    for _ in sweep(tree, thorough=False):
        if len(tree.vertices) > effort.vertices:
            break


def _costs_with_moves(tree: Tree) -> dict[int, int]:
    """Give each vertex's cost, with a small toll for every move on the way to it."""
    tolls: dict[int, int] = {}
    for key, (_, _, _, _, _, parent, source, target, size) in tree.vertices.items():
        moves = 0 if target == HOME else 1 if tree.groups or source == HOME else 2 * size - 1
        tolls[key] = 0 if key == tree.root else tolls[parent] + moves * _MOVE_COST
    return {key: (key >> COST_SHIFT) + toll for key, toll in tolls.items()}


class Plan(NamedTuple):
    """A plan is the fair player's next turn, with the search that chose it."""

    moves: tuple[Move, ...]  # until a new card shows; empty if nothing leads on
    verdict: Verdict | None  # the search's, once every card is known
    choices: Choices | None  # None if the moves are those of a win


def plan(seen: Position, effort: Effort = PLAY, weights: Weights = FAIR) -> Plan:
    """Plan one turn: the start of a win if every card is known, or else the best prospect."""
    ending = _ending(seen, effort.ending_vertices)
    if ending and ending.verdict is Verdict.WINNABLE:
        return Plan(first_turn(seen, ending.line), ending.verdict, None)
    choices = Choices(seen, effort, weights)
    moves = first_turn(seen, choices.line)
    if len(moves) > 1:
        moves = first_turn(seen, finish(shortening(seen, moves)))
    end = played(seen, moves)
    if end.can_turn and end.face_down == seen.face_down:
        moves += (TURN,) if end.stock else (TURN, TURN)
    elif _remaining(end) >= _remaining(seen):
        moves = () if awaits_card(seen) else way_out(counted_out(seen)) or ()
    return Plan(moves, ending.verdict if ending else None, choices)


def _ending(seen: Position, vertices: int) -> Answer | None:
    """Search for a win, if every card is known.

    The search leaves out a second pass, since the fair player would not remember its order.
    """
    if not is_open(seen):
        return None
    if line := finishing_moves(seen):
        return Answer(Verdict.WINNABLE, tuple(line), 0)
    answer = solve(counted_out(seen)._replace(redeals=0), vertices, max_vertices=vertices)
    return None if seen.redeals and answer.verdict is not Verdict.WINNABLE else answer


def _remaining(position: Position) -> tuple[int, int, int]:
    """Measure what is left to do. With the stock spent a plan must lower it, so none can circle."""
    return sum(position.face_down), len(position.waste), -position.cards_home


def turns(
    start: Position, weights: Weights = FAIR, effort: Effort = PLAY
) -> Iterator[tuple[Position, Plan, list[Move]]]:
    """Yield each turn of the fair player's game: what it saw, its plan, and the moves played.

    Cards that nobody has seen are shuffled, the same way every time.
    """
    position, random = start, Random(0)
    while (found := plan(seen := as_seen(position), effort, weights)).moves:
        moves = []
        for move in found.moves:
            moves.append(declared_at_random(position, move, random))
            position = position.after(moves[-1])
        yield seen, found, moves


def play_out(start: Position, weights: Weights = FAIR, effort: Effort = PLAY) -> list[Move]:
    """Let the fair player play a game to its end, and give the moves."""
    return [move for _, _, moves in turns(start, weights, effort) for move in moves]
