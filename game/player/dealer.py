"""Choosing a deal."""

from collections import Counter
from collections.abc import Iterable
from random import choice, randrange

from game.engine.assist.autoplay import AutoPlay, auto_moves
from game.engine.deal import deal
from game.engine.rules import GAMES
from game.player.storage.saves import Save
from game.solver.catalogue import Grade, winnable_deals

# Numbers that can still be read out over the telephone.
_ANY_DEAL = (100_000, 1_000_000_000)


def first_deal(game: str) -> int:
    """An easy deal that auto-play leaves as it is dealt, so it can be painted ahead of Python."""
    easy = _pool(game, Grade.EASY)
    still = (number for number in easy if not auto_moves(deal(GAMES[game], number), AutoPlay.ACES))
    return next(still, easy[0] if easy else 1)


def next_deal(game: str, wanted: str, saves: Iterable[Save]) -> int:
    """A deal for the `deals` setting. None repeats until its grade is used up."""
    dealt = Counter(int(save.deal) for save in saves if save.game == game)
    pool = [] if wanted == "any" else _pool(game, wanted)
    if not pool:
        return randrange(*_ANY_DEAL)
    if not dealt and wanted not in list(Grade):
        return first_deal(game)
    least = min(dealt[number] for number in pool)
    return choice([number for number in pool if dealt[number] == least])


def _pool(game: str, wanted: str) -> list[int]:
    deals = winnable_deals(game)
    return [number for number, grade in deals.items() if grade == wanted] or list(deals)
