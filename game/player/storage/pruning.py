"""The only ways in which anything is ever dropped. Annotated games and lines never are."""

from collections.abc import Container, Mapping

from game.engine.lines import Node
from game.engine.notation.errors import MAX_MOVES
from game.player.storage.format import Save

FINISHED_WITH_MOVES = 200
LOOKED_AT = 20
DELETED_WITH_MOVES = 20


def pruned(saves: Mapping[str, Save], spared: Container[str]) -> dict[str, Save | None]:
    """The saves that change: None for one that goes, else the same without its moves."""
    looked_at, finished, deleted = [], [], []
    for id, save in saves.items():
        if save.pruned or save.notes:
            continue
        if save.is_deleted:
            deleted.append((save.deleted_at, id))
        elif save.is_only_looked_at:
            looked_at.append((save.order, id))
        elif save.result and not save.puzzle:  # puzzles are short, and few
            finished.append((save.order, id))
    changes: dict[str, Save | None] = {id: None for _, id in sorted(looked_at)[:-LOOKED_AT]}
    for _, id in sorted(finished)[:-FINISHED_WITH_MOVES] + sorted(deleted)[:-DELETED_WITH_MOVES]:
        changes[id] = saves[id].without_moves
    return {id: save for id, save in changes.items() if id not in spared}


def trim_side_lines(root: Node, on_table: Node) -> None:
    """Cut the shortest side lines until the game has no more than MAX_MOVES moves."""
    excess = sum(1 for _ in root.walk()) - 1 - MAX_MOVES
    while excess > 0:
        twigs = [end.twig() for end in root.ends() if end is not on_table]
        plain = [twig for twig in twigs if not any(node.notes for node in twig)]
        if not plain:
            return
        for twig in sorted(plain, key=len):
            # Its sibling may be gone by now, and then the moves before it are its own too.
            if excess > 0 and twig[0].parent and len(twig[0].parent.children) > 1:
                twig[0].cut()
                excess -= len(twig)
