"""The fair player's games, kept on disk as they are played, so that a stopped run resumes."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from game.engine.deal import deal
from game.engine.moves import HOME, TURN, WASTE, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.coach.fair import play_out
from game.solver.search.weights import Weights
from game.solver.sight import as_seen, played


class FairGame(NamedTuple):
    start: Position
    moves: list[Move]

    @property
    def is_won(self) -> bool:
        return played(self.start, self.moves).is_won

    def stops(self) -> Iterator[Position]:
        """What the player saw each time that it was about to turn the stock."""
        position = self.start
        for move in self.moves:
            if move.is_turn:
                yield as_seen(position)
            position = position.after(move)


def fair_games(
    rules: Rules, numbers: range, weights: Weights, folder: Path, spoilt: bool = False
) -> Iterator[FairGame]:
    """Only the deals that the folder lacks are played. `spoilt` ones begin with careless play."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{rules.id}{'-spoilt' * spoilt}.txt"
    path.touch()
    text = path.read_text(encoding="ascii")
    whole_lines = text[: text.rfind("\n") + 1]  # a stopped run may have cut the last one
    path.write_text(whole_lines, encoding="ascii")
    kept = {int(number): words for number, *words in map(str.split, whole_lines.splitlines())}
    for number in tqdm(numbers, path.stem, unit="game", leave=False):
        start = _spoilt(deal(rules, number), Random(number)) if spoilt else deal(rules, number)
        if number not in kept:
            kept[number] = [str(move) for move in play_out(start, weights)]
            with path.open("a", encoding="ascii") as file:
                print(number, *kept[number], file=file)
        yield FairGame(start, [Move.parse(word) for word in kept[number]])


def _spoilt(position: Position, random: Random) -> Position:
    """Part of a game played without thought. In an easy game, nothing else shows what loses."""
    turns = round(random.uniform(0.2, 0.9) * len(position.stock) * (1 + position.redeals / 2))
    haste = random.uniform(0, 0.5)
    while turns and position.can_turn:
        moves = [move for move in position.legal_moves() if _is_obvious(position, move)]
        move = random.choice(moves) if moves and random.random() > haste else TURN
        position = position.after(move)
        turns -= move.is_turn
    return position


def _is_obvious(position: Position, move: Move) -> bool:
    if move.is_turn or move.target == HOME or move.source == WASTE:
        return not move.is_turn
    return bool(position.columns[move.target]) and move.size == position.run_length(move.source)
