"""The score against a friend runs over every deal that both have finished."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.cards import CARDS
from game.player.sharing.rivals import Figures, Rival, name_key, read_figures
from game.player.storage.format import Save


class Score(NamedTuple):
    own: int
    theirs: int
    drawn: int


def score_against(name: str, saves: Iterable[Save]) -> Score:
    pairs, friend = [], name_key(name)
    for save in saves:
        rivals = [r for r in map(Rival.from_word, save.rival.split()) if name_key(r.name) == friend]
        sent = (read_figures(save.start, rival.packed) for rival in rivals)
        merits = [_merit(figures) for figures in sent if figures and figures.is_over]
        if merits and save.result and not save.is_deleted:
            pairs.append((_merit(save), max(merits)))
    own = sum(mine > other for mine, other in pairs)
    theirs = sum(mine < other for mine, other in pairs)
    return Score(own, theirs, len(pairs) - own - theirs)


def _merit(game: Save | Figures) -> tuple[int, ...]:
    """Rank a game by its cards home. Of two wins the unaided is better, and then the quicker."""
    is_won = game.home == len(CARDS)
    return (game.home, not game.assisted, -game.seconds) if is_won else (game.home,)
