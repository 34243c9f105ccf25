"""The search for a win is a sweep that advances every stage of the game a little at a time.

Left alone, a stage would fill with small variations of one position. So a vertex pays for being
familiar: for how often the rarest of its parts (each column, and the outline of the waste), and
its whole waste, were already expanded there.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heapreplace

from game.solver.search.piles import COST_SHIFT, SPARE_BITS
from game.solver.search.tree import Tree

_WIDTH = 12  # vertices expanded at one stage before the next has its turn
# A level of familiarity costs this much. Each doubling of the waste's count adds one level.
_LEVEL_COST = 80
_LEVELS_FOR_PARTS = 4
_OVERLOOKED_LEVELS = 2  # queueing again for so few would cost more time than it saves
_TOP_LEVEL = (1 << SPARE_BITS) - 1
_LEVEL_STEP = ((_LEVEL_COST * 100) << COST_SHIFT) + 1  # a queued key's low bits hold its level


def sweep(tree: Tree, thorough: bool = True) -> Iterator[int]:
    """Expand vertices until one wins or none is left. Yields how many, a few at a time.

    Only a thorough sweep goes back for the steps that were put off, so only it proves a loss.
    """
    tallies: dict[int, defaultdict[object, int]] = {}
    while not tree.win:
        if not any(tree.heaps):
            if not (thorough and tree.put_off):
                return
            tree.is_thorough = True
            while tree.put_off:
                tree.expand(tree.put_off.pop())
                yield 1
        for stage, heap in enumerate(tree.heaps):
            if heap and not tree.win:
                yield _advance(tree, heap, tallies.setdefault(stage, defaultdict(int)))


def _advance(tree: Tree, heap: list[int], tally: defaultdict[object, int]) -> int:
    vertices, count_of = tree.vertices, tally.__getitem__
    done = 0
    while heap and done < _WIDTH:
        level = heap[0] & _TOP_LEVEL
        key = heap[0] - level * _LEVEL_STEP if level else heap[0]
        vertex = vertices[key]
        columns, waste = vertex[0], vertex[1]
        outline = waste.size * 64 + waste.code  # the waste's length and top card, as one number
        rarest = min(tally[outline], *map(count_of, columns))
        due = _LEVELS_FOR_PARTS * rarest.bit_length() + tally[waste].bit_length()
        if due > level + _OVERLOOKED_LEVELS and level < _TOP_LEVEL:
            heapreplace(heap, key + min(due, _TOP_LEVEL) * _LEVEL_STEP)
            continue
        heappop(heap)
        for part in *columns, outline, waste:
            tally[part] += 1
        tree.expand(key)
        done += 1
    return done
