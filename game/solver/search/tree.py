"""A search's tree holds the positions that it has reached, and the moves between them."""

from heapq import heappush
from itertools import accumulate

from game.engine.assist.runs import single_moves
from game.engine.moves import HOME, STOCK, TURN, WASTE, Move
from game.engine.position import Position
from game.solver.masks import ACES, PAST_KINGS, code_of, face_of, foundations_of, safe_cards
from game.solver.search.piles import COST_SHIFT, STAGES_PER_PASS, Column, Piles, Stock, Waste
from game.solver.search.weights import Weights

# Columns, waste, stock, the cards that the lower and the higher foundations wait for; then
# the parent's key and the source, target and size of the step from it (for a takeback, the card's
# code in place of the size). A plain tuple is the cheapest thing to make.
Vertex = tuple[list[Column], Waste, Stock, int, int, int, int, int, int]

_DIGGING_DEPTH = 4
_ANY_SOURCE = -9


class Tree:
    """A tree keeps vertices by key, and for each stage a heap of the keys not yet expanded."""

    def __init__(
        self,
        position: Position,
        weights: Weights,
        may_turn: bool = True,
        piles: Piles | None = None,
    ) -> None:
        self.position, self.may_turn = position, may_turn
        self.groups, self.takeback = position.rules.groups, position.rules.takeback
        self.piles = piles or Piles(position, weights)
        self.safe = safe_cards(position.rules.build, self.takeback)
        self.vertices: dict[int, Vertex] = {}
        stages = STAGES_PER_PASS * (position.redeals + 1)
        # A side search is too small to need stages, so they all share one heap.
        self.heaps: list[list[int]] = [[]] * stages if piles else [[] for _ in range(stages)]
        self.win: int | None = None
        # Splitting a run into an empty column, or taking back a card that nothing can go on, seldom
        # helps. Vertices with such a step are put off until all else has failed.
        self.is_thorough = False
        self.put_off: list[int] = []
        gains = [*self.piles.empties, *[self.piles.empties[-1]] * len(position.columns)]
        self.gains = [(gain * 100) << COST_SHIFT for gain in gains]
        self.total_gains = [0, *accumulate(self.gains)]
        self.root = self.start(self.vertex_of(position))

    def vertex_of(self, position: Position) -> Vertex:
        """Make a vertex of any position of this game, weighed as from the starting one."""
        piles, columns = self.piles, []
        for cards, face_down in zip(position.columns, position.face_down, strict=True):
            column = piles.empty
            for index, code in enumerate(map(code_of, cards)):
                if 0 < index <= face_down:
                    column = piles.column(column, code, on_face_down=True)
                else:
                    column = column.above.get(code) or piles.column(column, code)
            columns.append(column)
        waste = piles.no_waste
        for code in map(code_of, position.waste):
            waste = waste.above.get(code) or piles.waste(waste, code)
        stock = piles.stock(tuple(map(code_of, position.stock)), position.redeals)
        low, high = foundations_of(position)
        return columns, waste, stock, low, high, 0, 0, 0, 0

    def offshoot(self) -> "Tree":
        """Make a tree for side searches, which shares this one's piles but not its vertices."""
        return Tree(self.position, self.piles.weights, may_turn=False, piles=self.piles)

    def start(self, vertex: Vertex) -> int:
        """In a side search, forget every vertex but this one, and return its key."""
        self.vertices = {}
        self.heaps[0].clear()
        return self._add_settled(vertex)

    def expand(self, key: int, only: int = _ANY_SOURCE, depth: int = 0) -> None:
        """Add the positions one step away. After filling a column, dig on in the same pile."""
        vertices = self.vertices
        columns, waste, stock, low, high, _, _, _, _ = vertices[key]
        piles = self.piles
        empties = columns.count(piles.empty)
        hole = columns.index(piles.empty) if empties else -1
        wanted, safe = low | high, self.safe.at(low)
        accepted = 0
        for column in columns:
            accepted |= column.accepts
        if only == _ANY_SOURCE and self.may_turn:
            self._turn(key, columns, waste, stock, low, high, safe)
        if only < 0 and (bit := waste.bit) and (empties or bit & (wanted | accepted)):
            rest, code = waste.below, waste.code
            lifted = key + (rest.value - waste.value) * stock.scale
            if bit & wanted:
                raised = (low, high + bit) if bit & high else (low + bit, high)
                self._add_settled((columns, rest, stock, *raised, key, WASTE, HOME, 1))
            for target, column in enumerate(columns):
                if (column.accepts & bit) or target == hole:
                    grown = column.above.get(code) or piles.column(column, code)
                    child = lifted + grown.value - column.value
                    if target == hole:
                        child += self.gains[empties - 1]
                    if child not in vertices:
                        changed = columns[:]
                        changed[target] = grown
                        vertex = (changed, rest, stock, low, high, key, WASTE, target, 1)
                        child = self._add(child, vertex, rest.bit & safe)
                        if child and target == hole and depth < _DIGGING_DEPTH:
                            self.expand(child, WASTE, depth + 1)
        if only == WASTE:
            return
        if self.takeback and only == _ANY_SOURCE:
            self._take_back(key, hole)
        reach = 13 if self.groups else 1 << empties
        for source, column in enumerate(columns) if only < 0 else ((only, columns[only]),):
            run_cards = column.run_cards
            if column.bit & wanted:
                self._send_home(key, source, empties, safe)
            if run_cards & accepted:
                for target, other in enumerate(columns):
                    if (other.accepts & run_cards) and (size := other.rank - column.rank) <= reach:
                        self._shift(key, source, target, size, empties, safe)
            if empties and run_cards:
                run = column.run
                sizes = [run] if run < column.size and (self.groups or run <= reach // 2) else []
                if run > 1:
                    if self.is_thorough:
                        sizes += range(1, run if self.groups else 2)
                    else:
                        if column.below.bit & wanted:
                            sizes.append(1)
                        self._put_off(key)
                for size in sizes:
                    child = self._shift(key, source, hole, size, empties, safe)
                    if child and depth < _DIGGING_DEPTH:
                        self.expand(child, source, depth + 1)

    def _put_off(self, key: int) -> None:
        if not self.put_off or self.put_off[-1] != key:
            self.put_off.append(key)

    def _take_back(self, key: int, hole: int) -> None:
        columns, waste, stock, low, high, _, _, _, _ = self.vertices[key]
        piles, movable = self.piles, waste.bit
        for column in columns:
            movable |= column.run_cards
        tops = ((low | high) & ~ACES) >> 1
        while tops:
            code = tops.bit_length() - 1
            bit = 1 << code
            tops ^= bit
            lower, higher = (low - bit, high) if low & (bit << 1) else (low, high - bit)
            for target, column in enumerate(columns):
                if not (column.accepts & bit) and target != hole:
                    continue
                grown = column.above.get(code) or piles.column(column, code)
                if self.is_thorough or grown.accepts & movable:
                    changed = columns[:]
                    changed[target] = grown
                    vertex = (changed, waste, stock, lower, higher, key, HOME, target, code)
                    self._add_settled(vertex)
                else:
                    self._put_off(key)

    def _turn(
        self,
        key: int,
        columns: list[Column],
        waste: Waste,
        stock: Stock,
        low: int,
        high: int,
        safe: int,
    ) -> None:
        if stock.size:
            rest = stock.below
            grown = waste.above.get(stock.code) or self.piles.waste(waste, stock.code)
        elif stock.redeals and waste.size:
            codes, grown = [], waste
            while grown.size:
                codes.append(grown.code)
                grown = grown.below
            rest = self.piles.stock(tuple(codes), stock.redeals - 1)
        else:
            return
        child = (
            key + grown.value * rest.scale - waste.value * stock.scale + rest.value - stock.value
        )
        self._add(child, (columns, grown, rest, low, high, key, STOCK, WASTE, 1), grown.bit & safe)

    def _send_home(self, key: int, source: int, empties: int, safe: int) -> None:
        columns, waste, stock, low, high, _, _, _, _ = self.vertices[key]
        column = rest = columns[source]
        size = 0
        while (rest.bit & (low | high)) and size < column.run:
            if rest.bit & high:
                high += rest.bit
            else:
                low += rest.bit
            rest, size = rest.below, size + 1
            if size in (1, column.run):
                child = key + rest.value - column.value - (0 if rest.size else self.gains[empties])
                if child not in self.vertices:
                    changed = columns[:]
                    changed[source] = rest
                    vertex = (changed, waste, stock, low, high, key, source, HOME, size)
                    self._add(child, vertex, (rest.bit & safe) or self.safe.at(low) != safe)

    def _shift(self, key: int, source: int, target: int, size: int, empties: int, safe: int) -> int:
        columns, waste, stock, low, high, _, _, _, _ = self.vertices[key]
        column, other = columns[source], columns[target]
        rest, grown, codes = column, other, []
        for _ in range(size):
            codes.append(rest.code)
            rest = rest.below
        for code in reversed(codes):
            grown = grown.above.get(code) or self.piles.column(grown, code)
        child = key + rest.value - column.value + grown.value - other.value
        if not other.size:
            child += self.gains[empties - 1]
        elif not rest.size:
            child -= self.gains[empties]
        if child in self.vertices:
            return 0
        changed = columns[:]
        changed[source], changed[target] = rest, grown
        vertex = (changed, waste, stock, low, high, key, source, target, size)
        return self._add(child, vertex, rest.bit & safe)

    def _add(self, key: int, vertex: Vertex, unsettled: int) -> int:
        """Queue a vertex and return its key, or 0 if it is known."""
        if unsettled:
            return self._add_settled(vertex)
        if key in self.vertices:
            return 0
        self.vertices[key] = vertex
        stock = vertex[2]
        is_turning = stock.size and self.may_turn
        heappush(self.heaps[stock.stage if is_turning else stock.stage - vertex[1].size], key)
        return key

    def _add_settled(self, vertex: Vertex) -> int:
        columns, waste, stock, low, high, parent, source, target, size = vertex
        columns = columns[:]
        waste, low, high = self._settle(columns, waste, low, high)
        key = waste.value * stock.scale + stock.value
        for column in columns:
            key += column.value
        key -= self.total_gains[columns.count(self.piles.empty)]
        if low == PAST_KINGS:
            self.win = key
        return self._add(key, (columns, waste, stock, low, high, parent, source, target, size), 0)

    def _settle(
        self, columns: list[Column], waste: Waste, low: int, high: int
    ) -> tuple[Waste, int, int]:
        """Send safe cards home, changing `columns` in place."""
        safe = self.safe.at(low)
        while True:
            if (bit := waste.bit) & safe:
                waste = waste.below
            else:
                for source, column in enumerate(columns):
                    if (bit := column.bit) & safe:
                        columns[source] = column.below
                        break
                else:
                    return waste, low, high
            if bit & high:
                high += bit
            else:
                low += bit
                safe = self.safe.at(low)

    def line_to(self, key: int) -> list[Move]:
        """Give the engine's moves from the starting position to a vertex."""
        steps = []
        while key != self.root:
            *_, key, source, target, size = self.vertices[key]
            is_takeback = source == HOME
            steps.append(
                Move(HOME, target, 1, face_of(size)) if is_takeback else Move(source, target, size)
            )
        position, line = self.position, list[Move]()
        for step in [None, *reversed(steps)]:
            moves = [step] if step else []
            if step and step != TURN and step.size > 1 and (step.target == HOME or not self.groups):
                moves = single_moves(position, step)
            for move in moves:
                position = position.after(move)
            line += moves
            while True:
                safe = self.safe.at(foundations_of(position)[0])
                piles = ((s, position.pile(s)) for s in position.sources)
                found = next((s for s, p in piles if p and (1 << code_of(p[-1])) & safe), None)
                if found is None:
                    break
                line.append(Move(found, HOME))
                position = position.after(line[-1])
        return line
