"""The search for a win: a sweep that advances every stage of the game a little at a time."""

from collections.abc import Iterator
from heapq import heappop, heappush

from game.solver.masks import SUIT_MASKS
from game.solver.piles import COST_SHIFT, SPARE_BITS
from game.solver.tree import Tree

_WIDTH = 10  # nodes expanded at one stage before the next has its turn
# What a node pays each time the rarest of its parts has been seen twice as often at its stage.
_NOVELTY = 500
_LEVEL_MASK = (1 << SPARE_BITS) - 1


def sweep(tree: Tree) -> Iterator[int]:
    """Expand nodes until one wins or none is left. Yields how many, a few at a time."""
    step = (_NOVELTY * 100 << COST_SHIFT) + 1
    tallies: list[dict[object, int]] = [{} for _ in tree.heaps]
    nodes = tree.nodes
    while tree.win is None:
        if not any(tree.heaps):
            if not tree.unsplit:
                return
            tree.splits_runs = True
            while tree.unsplit:
                tree.expand(tree.unsplit.pop())
                yield 1
        for heap, tally in zip(tree.heaps, tallies, strict=True):
            done = 0
            while heap and done < _WIDTH:
                entry = heappop(heap)
                level = entry & _LEVEL_MASK
                key = entry - level * step
                columns, waste, _, low, high, _, _, _, _ = nodes[key]
                parts = [
                    *columns,
                    *[(low | high) & m for m in SUIT_MASKS],
                    ~(waste.size * 64 + waste.code),
                ]
                counts = [tally.get(part, 0) for part in parts]
                if (due := min(counts).bit_length()) > level:
                    heappush(heap, key + due * step)
                    continue
                for part, count in zip(parts, counts, strict=True):
                    tally[part] = count + 1
                tree.expand(key)
                done += 1
            if done:
                yield done
                if tree.win is not None:
                    return
