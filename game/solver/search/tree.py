"""The positions that a search has reached, and the moves between them."""

from heapq import heappush
from itertools import accumulate

from game.engine.assist.runs import single_moves
from game.engine.moves import HOME, STOCK, TURN, WASTE, Move
from game.engine.position import Position
from game.solver.masks import PAST_KINGS, SafeCards, code_of, foundations_of
from game.solver.search.piles import COST_SHIFT, STAGES_PER_PASS, Column, Piles, Stock, Waste
from game.solver.search.weights import Weights

# Columns, waste, stock, the cards that the lower and the higher foundations wait for; then
# the parent's key and the source, target and size of the step from it. A plain tuple is the
# cheapest thing to make, and the search makes little else.
Node = tuple[list[Column], Waste, Stock, int, int, int, int, int, int]

_DIGGING_DEPTH = 4
_ANY_SOURCE = -9


class Tree:
    """Nodes by key, and for each stage of the game a heap of the keys not yet expanded."""

    def __init__(self, position: Position, weights: Weights, may_turn: bool = True) -> None:
        self.position, self.may_turn = position, may_turn
        self.groups = position.rules.groups
        self.piles = piles = Piles(position, weights)
        self.safe = SafeCards(position.rules.build)
        self.nodes: dict[int, Node] = {}
        stages = STAGES_PER_PASS * (position.redeals + 1)
        # A search that may not turn the stock needs no stages, so they all share one heap.
        self.heaps: list[list[int]] = [[] for _ in range(stages)] if may_turn else [[]] * stages
        self.win: int | None = None
        # Splitting a run into an empty column seldom helps, so it waits for all else to fail.
        self.splits_runs = False
        self.unsplit: list[int] = []
        gains = [*weights.empties, *[weights.empties[-1]] * len(position.columns)]
        self.gains = [gain * 100 << COST_SHIFT for gain in gains]
        self.total_gains = [0, *accumulate(self.gains)]
        columns = []
        for cards, face_down in zip(position.columns, position.face_down, strict=True):
            column = piles.empty
            for index, code in enumerate(map(code_of, cards)):
                if 0 < index <= face_down:
                    column = piles.column(column, code, on_face_down=True)
                else:
                    column = column.above.get(code) or piles.column(column, code)
            columns.append(column)
        waste = piles.no_waste
        for card in position.waste:
            waste = piles.waste(waste, code_of(card))
        stock = piles.stock(tuple(map(code_of, position.stock)), position.redeals)
        low, high = foundations_of(position)
        self.root = self._add_settled((columns, waste, stock, low, high, 0, 0, 0, 0))

    def suppose(self, node: Node, code: int) -> None:
        """Start afresh from a node, as if the card turned next had this code."""
        columns, waste, stock, low, high, _, _, _, _ = node
        grown = waste.above.get(code) or self.piles.waste(waste, code)
        self.nodes = {}
        self.heaps[0].clear()
        self._add_settled((columns, grown, stock.below, low, high, 0, 0, 0, 0))

    def expand(self, key: int, only: int = _ANY_SOURCE, depth: int = 0) -> None:
        """Add the positions one step away. After filling a column, dig on in the same pile."""
        nodes = self.nodes
        columns, waste, stock, low, high, _, _, _, _ = nodes[key]
        piles = self.piles
        empties = columns.count(piles.empty)
        hole = columns.index(piles.empty) if empties else -1
        wanted, safe = low | high, self.safe[low]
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
                if column.accepts & bit or target == hole:
                    grown = column.above.get(code) or piles.column(column, code)
                    child = lifted + grown.value - column.value
                    if target == hole:
                        child += self.gains[empties - 1]
                    if child not in nodes:
                        changed = columns[:]
                        changed[target] = grown
                        node = (changed, rest, stock, low, high, key, WASTE, target, 1)
                        child = self._add(child, node, rest.bit & safe)
                        if child and target == hole and depth < _DIGGING_DEPTH:
                            self.expand(child, WASTE, depth + 1)
        if only == WASTE:
            return
        reach = 13 if self.groups else 1 << empties
        for source, column in enumerate(columns) if only < 0 else ((only, columns[only]),):
            run_cards = column.run_cards
            if column.bit & wanted:
                self._send_home(key, source, empties, safe)
            if run_cards & accepted:
                for target, other in enumerate(columns):
                    if other.accepts & run_cards and (size := other.rank - column.rank) <= reach:
                        self._shift(key, source, target, size, empties, safe)
            if empties and run_cards:
                run = column.run
                sizes = [run] if run < column.size and (self.groups or run <= reach >> 1) else []
                if run > 1:
                    if self.splits_runs:
                        sizes += range(1, run if self.groups else 2)
                    else:
                        if column.below.bit & wanted:
                            sizes.append(1)
                        if not self.unsplit or self.unsplit[-1] != key:
                            self.unsplit.append(key)
                for size in sizes:
                    child = self._shift(key, source, hole, size, empties, safe)
                    if child and depth < _DIGGING_DEPTH:
                        self.expand(child, source, depth + 1)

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
        columns, waste, stock, low, high, _, _, _, _ = self.nodes[key]
        column = rest = columns[source]
        size = 0
        while rest.bit & (low | high) and size < column.run:
            if rest.bit & high:
                high += rest.bit
            else:
                low += rest.bit
            rest, size = rest.below, size + 1
            if size in (1, column.run):
                child = key + rest.value - column.value - (0 if rest.size else self.gains[empties])
                if child not in self.nodes:
                    changed = columns[:]
                    changed[source] = rest
                    node = (changed, waste, stock, low, high, key, source, HOME, size)
                    self._add(child, node, rest.bit & safe or self.safe[low] != safe)

    def _shift(self, key: int, source: int, target: int, size: int, empties: int, safe: int) -> int:
        columns, waste, stock, low, high, _, _, _, _ = self.nodes[key]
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
        if child in self.nodes:
            return 0
        changed = columns[:]
        changed[source], changed[target] = rest, grown
        node = (changed, waste, stock, low, high, key, source, target, size)
        return self._add(child, node, rest.bit & safe)

    def _add(self, key: int, node: Node, unsettled: int) -> int:
        """Queue a node and return its key, or 0 if it is known."""
        if unsettled:
            return self._add_settled(node)
        if key in self.nodes:
            return 0
        self.nodes[key] = node
        stock = node[2]
        heappush(self.heaps[stock.stage if stock.size else stock.stage - node[1].size], key)
        return key

    def _add_settled(self, node: Node) -> int:
        columns, waste, stock, low, high, parent, source, target, size = node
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
        safe = self.safe[low]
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
                safe = self.safe[low]

    def line_to(self, key: int) -> list[Move]:
        """The engine's moves from the starting position to a node."""
        steps = []
        while key != self.root:
            *_, key, source, target, size = self.nodes[key]
            steps.append(Move(source, target, size))
        position, line = self.position, list[Move]()
        for step in [None, *reversed(steps)]:
            moves = [step] if step else []
            if step and step != TURN and step.size > 1 and (step.target == HOME or not self.groups):
                moves = single_moves(position, step)
            for move in moves:
                position = position.after(move)
            line += moves
            while True:
                safe = self.safe[foundations_of(position)[0]]
                piles = ((s, position.pile(s)) for s in position.sources)
                found = next((s for s, p in piles if p and 1 << code_of(p[-1]) & safe), None)
                if found is None:
                    break
                line.append(Move(found, HOME))
                position = position.after(line[-1])
        return line
