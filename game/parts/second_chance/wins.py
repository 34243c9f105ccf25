"""The last win that the solver showed in a game is kept, so that it can be shown again at once.

It is kept as all its moves from the start, so it also answers for every position on the way there.
"""

from contextlib import suppress

from game.engine.lines import Node
from game.engine.moves import Move
from game.page.state import State
from game.player.storage.format import Save
from game.player.text.language import _
from game.solver.coach.advice import Line
from game.solver.coach.following import Suggestion
from game.solver.sight import played
from game.solver.verdict import SecondChance

_CACHE = "wins"
_KEPT = 20  # games


def remember_win(state: State, node: Node, line: Line) -> None:
    """Keep a win from a node of the game on the table."""
    store, id = state.player.store, state.session.id
    others = [entry for entry in store.cached(_CACHE).items() if entry[0] != id]
    moves = " ".join([*node.words(), *map(str, line)])
    store.cache(_CACHE, dict([*others, (id, moves)][-_KEPT:]))


def last_known_win(state: State, end: Node) -> SecondChance | None:
    """Give the last position on the way to `end` that the kept win passes through."""
    words = state.player.store.cached(_CACHE).get(state.session.id, "").split()
    pairs = list(zip(words, end.words(), strict=False))
    at = next((index for index, (kept, own) in enumerate(pairs) if kept != own), len(pairs))
    with suppress(ValueError):  # a damaged entry is as good as none
        line = tuple(map(Move.parse, words[at:]))
        if line and played(end.path()[at].position, line).is_won:
            return SecondChance(at, line)
    return None


def known_win(state: State, node: Node) -> Line:
    """Give the rest of the kept win, if the node lies on it but for cards that went home sooner."""
    if found := last_known_win(state, node):
        return Suggestion(node.path()[found.at].position, found.line).win_from(node.position)
    return ()


def help_notice(save: Save) -> str:
    """Tell in passing that help marks the game, unless it is marked already or cannot be."""
    return _("This counts as help.") if save.is_own and not (save.assisted or save.won) else ""
