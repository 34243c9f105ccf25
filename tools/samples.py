"""Known games, for tests, benchmarks and pictures."""

from pathlib import Path

from game import Game
from game.engine.assist.finish import finishing_moves

_DATA = Path(__file__).parent / "data"
# Games cut with 32 cards left in the stock, then the same with 16.
MID_GAMES = (_DATA / "mid-games.txt").read_text(encoding="ascii").splitlines()
# Their last moves make a dead end or Auto-finish hard to decide.
SLOW_ENDINGS = (_DATA / "slow-endings.txt").read_text(encoding="ascii").splitlines()
# Three endings that tempt a hint to give up, a combination in plain sight, and a choice of twins.
HARD_CASES = (_DATA / "hard-cases.txt").read_text(encoding="ascii").splitlines()
# Games in which the move that loses is far from the first of its turn.
MISPLACED_BLAME = (_DATA / "misplaced-blame.txt").read_text(encoding="ascii").splitlines()
# A careless program's games of the classic.
CASUAL_GAMES = (_DATA / "casual-games.txt").read_text(encoding="ascii").splitlines()
# Its losses on deals that are known to be winnable.
LOST_WINNABLE_GAMES = (_DATA / "lost-winnable-games.txt").read_text(encoding="ascii").splitlines()
WIN = (_DATA / "win.txt").read_text(encoding="ascii").strip()
WINNING_MOVES = WIN.split()[2:]
# A lost game with mistakes in it.
CARELESS = CASUAL_GAMES[4]
# How many moves of the win are played before Auto-finish is offered.
FINISH_AT = next(
    played
    for played, position in enumerate(Game.from_record(WIN).positions)
    if finishing_moves(position)
)


def on_the_way(moves: int) -> Game:
    """The won game after so many of its moves."""
    return Game.from_record(" ".join(WIN.split()[: 2 + moves]))
