"""The fair player's games, from the deal or after careless play."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.engine.deal import deal
from game.engine.moves import HOME, TURN, WASTE, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.coach.fair import play_out
from game.solver.search.weights import Weights
from game.solver.sight import as_seen, played
from tools.fit.journal import folder_of, journalled


class FairGame(NamedTuple):
    start: Position
    moves: list[Move]

    @property
    def is_won(self) -> bool:
        return played(self.start, self.moves).is_won

    def turn_ends(self) -> Iterator[Position]:
        """What the player saw each time that it was about to turn the stock."""
        position = self.start
        for move in self.moves:
            if move.is_turn:
                yield as_seen(position)
            position = position.after(move)


def fair_games(
    rules: Rules, numbers: Sequence[int], weights: Weights, folder: Path, spoilt: bool = False
) -> Iterator[FairGame]:
    """`spoilt` games begin with careless play."""

    def start(number: int) -> Position:
        return _spoilt(deal(rules, number), Random(number)) if spoilt else deal(rules, number)

    def play(number: int) -> list[str]:
        return [str(move) for move in play_out(start(number), weights)]

    name = rules.id.replace(":", "+") + "-spoilt" * spoilt  # Windows allows no colon in a name
    path = folder_of(weights, folder) / f"{name}.txt"
    for number, words in zip(numbers, journalled(path, numbers, play), strict=True):
        yield FairGame(start(number), [Move.parse(word) for word in words])


def _spoilt(position: Position, random: Random) -> Position:
    """Part of a game played without thought. In an easy game, nothing else shows what loses."""
    turns = round(random.uniform(0.2, 0.9) * len(position.stock) * (1 + position.redeals / 2))
    haste = random.uniform(0, 0.5)
    while turns and position.can_turn:
        move = careless_move(position, random, haste)
        position = position.after(move)
        turns -= move.is_turn
    return position


def careless_move(position: Position, random: Random, haste: float) -> Move:
    """Choose any obvious move. Turn a card if there is none, or with the probability `haste`."""
    moves = [move for move in position.legal_moves() if _is_obvious(position, move)]
    return random.choice(moves) if moves and random.random() > haste else TURN


def _is_obvious(position: Position, move: Move) -> bool:
    if move.is_turn or move.target == HOME or move.source == WASTE:
        return not move.is_turn
    return bool(position.columns[move.target]) and move.size == position.run_length(move.source)
