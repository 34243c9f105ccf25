"""The fair player looks one card ahead, to the cost after its best reply to each next card."""

from heapq import heappop
from typing import NamedTuple

from game.engine.moves import WASTE
from game.solver.masks import ALL_CARDS
from game.solver.search.piles import COST_SHIFT, Stock, Waste
from game.solver.search.traits import coming_faces
from game.solver.search.tree import Tree, Vertex

# A search stops after so many positions in a row that are no better than its best.
_LAYOUT_PATIENCE, _REPLY_PATIENCE, _PARKING_PATIENCE = 10, 3, 1
_LAYOUTS_PER_CARD = 2


class _Layout(NamedTuple):
    """A layout is the columns and foundations alone. It can change while the waste is covered."""

    key: int
    vertex: Vertex
    takes: int  # the cards that could go home or onto a card
    has_empty_column: bool


class Outlook:
    """An outlook weighs the possible ends of one turn against every card that could come next.

    Most next cards have no place, and need no search. The others are tried on the best few layouts
    that take them. Rival ends share most of those, so the replies are remembered.
    """

    def __init__(self, tree: Tree) -> None:
        self.coming = coming_faces(tree.position)
        self.made = 0  # how many vertices, as a measure of the time spent
        self._tree = tree.offshoot()
        self._replies: dict[tuple[int, Waste, int], int] = {}

    def prospect(self, vertex: Vertex) -> int:
        """Give the mean cost over every card that might be turned next."""
        if not vertex[2].size:
            self._tree.start(vertex)
            return self._explore(_LAYOUT_PATIENCE)
        costs = self.costs(vertex)
        return sum(costs[code] * n for code, n in self.coming.items()) // self.coming.total()

    def costs(self, vertex: Vertex) -> dict[int, int]:
        """Give the cost after the best reply to each card that could come next, by its code."""
        waste, stock = vertex[1], vertex[2].below
        own, layouts = self._layouts(vertex)
        anywhere = 0
        for layout in layouts:
            anywhere |= layout.takes
        emptied = next((layout for layout in layouts if layout.has_empty_column), None)
        costs = {}
        for code in self.coming:
            bit = 1 << code
            grown = waste.above.get(code) or self._tree.piles.waste(waste, code)
            cost = (layouts[0].key + grown.value * stock.scale) >> COST_SHIFT
            tried = [emptied] if emptied else []
            if bit & anywhere:
                tried += [layout for layout in layouts if bit & layout.takes][:_LAYOUTS_PER_CARD]
                if bit & own.takes:
                    tried.append(own)
            for layout in tried:
                cost = min(cost, self._reply(layout, grown, stock))
            costs[code] = cost
        return costs

    def _layouts(self, vertex: Vertex) -> tuple[_Layout, list[_Layout]]:
        """Give the vertex's own layout, and those within reach of it, the best first."""
        tree = self._tree
        columns, _, stock, low, high, _, _, _, _ = vertex
        own = tree.start((columns, tree.piles.no_waste, stock, low, high, 0, 0, 0, 0))
        self._explore(_LAYOUT_PATIENCE)
        layouts = {}
        for key in sorted(tree.vertices):
            found = tree.vertices[key]
            takes = (found[3] | found[4]) & ALL_CARDS
            for column in found[0]:
                takes |= column.accepts
            layouts[key] = _Layout(key, found, takes, tree.piles.empty in found[0])
        return layouts[own], list(layouts.values())

    def _reply(self, layout: _Layout, waste: Waste, stock: Stock) -> int:
        """Give the best cost after the waste's new card is played onto a layout."""
        asked = layout.key, waste, stock.size
        if asked not in self._replies:
            tree = self._tree
            columns, _, _, low, high, _, _, _, _ = layout.vertex
            key = tree.start((columns, waste, stock, low, high, 0, 0, 0, 0))
            if tree.vertices[key][1] is waste:  # it has not gone home by itself
                tree.expand(heappop(tree.heaps[0]), WASTE)
            fits = waste.bit & layout.takes
            self._replies[asked] = self._explore(_REPLY_PATIENCE if fits else _PARKING_PATIENCE)
        return self._replies[asked]

    def _explore(self, patience: int) -> int:
        """Search best first, and return the lowest cost found."""
        tree = self._tree
        heap, best, left = tree.heaps[0], min(tree.vertices), patience
        while heap and left:
            tree.expand(heappop(heap))
            left -= 1
            if heap and heap[0] < best:
                best, left = heap[0], patience
        self.made += len(tree.vertices)
        return best >> COST_SHIFT
