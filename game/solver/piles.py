"""Piles as shared, immutable stacks that know their own cost.

A pile's `value` is its cost shifted above a random tag. The sum of a position's values is
then both its place in the queue and its identity, whatever the order of the columns.
"""

from random import Random

from game.engine.position import Position
from game.solver.masks import CODES, SUIT_WIDTH, UNSEEN_CODE, children, code_of, from_lowest
from game.solver.weights import Weights

COST_SHIFT = 96
SPARE_BITS = 5  # the lowest bits of a value stay clear for the search's own use
_TAG_BITS = 72
STAGES_PER_PASS = 210


class Column:
    __slots__ = (
        "above",
        "accepts",
        "below",
        "bit",
        "cards",
        "code",
        "lowness",
        "rank",
        "run",
        "run_cards",
        "size",
        "soonest",
        "value",
    )
    above: dict[int, "Column"]
    accepts: int
    below: "Column"
    bit: int
    cards: int
    code: int
    lowness: int
    rank: int
    run: int
    run_cards: int
    size: int
    soonest: int
    value: int


class Waste:
    __slots__ = ("above", "below", "bit", "cards", "code", "peak", "size", "sum", "twins", "value")
    above: dict[int, "Waste"]
    below: "Waste"
    bit: int
    cards: int
    code: int
    peak: int
    size: int
    sum: int
    twins: int
    value: int


class Stock:
    __slots__ = ("below", "code", "redeals", "scale", "size", "stage", "value")
    below: "Stock"
    code: int
    redeals: int
    scale: int
    size: int
    stage: int
    value: int


class Piles:
    """Makes each pile once."""

    def __init__(self, position: Position, weights: Weights) -> None:
        self.weights = weights
        self.random_bits = Random(1).getrandbits
        rules = position.rules
        self.children = [children(rules.build, code) for code in range(CODES + 1)]
        self.redeals = position.redeals
        self.first, self.second = [0] * (CODES + 1), [0] * (CODES + 1)
        for turn, card in enumerate(reversed(position.stock), 1):
            code = code_of(card)
            self.first[code], self.second[code] = self.second[code], turn
        for times in self.first, self.second:
            for code in range(CODES):
                if code % SUIT_WIDTH:
                    times[code] = max(times[code], times[code - 1])
        self.empty = empty = Column()
        empty.above = {}
        empty.accepts = empty.bit = empty.cards = empty.lowness = empty.run = 0
        empty.run_cards = empty.size = empty.value = empty.rank = empty.code = 0
        empty.soonest = 999
        self.no_waste = waste = Waste()
        waste.above = {}
        waste.bit = waste.cards = waste.peak = waste.size = waste.sum = waste.twins = 0
        waste.value = 0
        waste.code = 13
        self.stocks: dict[tuple[int, tuple[int, ...]], Stock] = {}

    def _value(self, cost: int) -> int:
        return (cost << COST_SHIFT) + (self.random_bits(_TAG_BITS) << SPARE_BITS)

    def column(self, below: Column, code: int, on_face_down: bool = False) -> Column:
        w = self.weights
        pile = Column()
        if not on_face_down:
            below.above[code] = pile
        pile.above, pile.below, pile.code, pile.size = {}, below, code, below.size + 1
        pile.bit = bit = 1 << code
        pile.rank = rank = code % SUIT_WIDTH
        pile.cards = below.cards | bit
        pile.accepts = self.children[code]
        pile.lowness = below.lowness + (12 - rank if code != UNSEEN_CODE else 6)
        pile.soonest = min(below.soonest, self.first[code])
        late = self.second[code]
        cost = w.card + w.card_rank * rank // 12 + w.card_late * late // 64
        blocks = below.cards & bit - (bit >> rank)
        pile.run, pile.run_cards = 1, bit
        if code == UNSEEN_CODE:
            cost = w.unseen
        elif below.accepts & bit and not on_face_down:
            pile.run, pile.run_cards = below.run + 1, below.run_cards | bit
            cost += w.run_depth * (below.size - below.run) + (w.run_blocks if blocks else 0)
        elif below.size:
            cost += w.gap + w.gap_low * below.lowness // 12 + (w.gap_blocks if blocks else 0)
            cost += w.gap_late * (self.first[code] - pile.soonest) // 64
        else:
            cost += w.base_rank * rank // 12 + w.base_late * late // 64 + w.base_king * (rank == 12)
        pile.value = below.value + self._value(cost * 100)
        return pile

    def waste(self, below: Waste, code: int) -> Waste:
        w = self.weights
        below.above[code] = pile = Waste()
        pile.above, pile.below, pile.code, pile.size = {}, below, code, below.size + 1
        pile.bit = bit = 1 << code
        pile.cards = cards = below.cards | bit
        pile.twins = twins = below.twins | below.cards & bit
        one, both = from_lowest(cards), from_lowest(twins)
        stuck, stuck_twice = one & ~both & ~cards | both & ~twins, both & ~cards
        runs = (stuck & ~(stuck >> 1)).bit_count() + (stuck_twice & ~(stuck_twice >> 1)).bit_count()
        count = stuck.bit_count() + stuck_twice.bit_count()
        rank = code % SUIT_WIDTH
        cost = w.waste + w.waste_rank * rank // 12 + w.waste_low * (12 - rank) ** 2 // 144
        cost += w.waste_stuck * count + w.waste_crowd * max(0, runs - 6) ** 2
        if below.cards & bit:
            cost += w.waste_twin
        if (rise := rank - below.code % SUIT_WIDTH) > 0:
            cost += w.waste_rise * rise // 12 + (w.waste_next if below.code == code - 1 else 0)
        pile.sum = below.sum + cost
        pile.peak = max(runs, below.peak)
        pile.value = self._value(pile.sum + w.peak_runs * pile.peak + w.top_stuck * count)
        return pile

    def stock(self, codes: tuple[int, ...], redeals: int) -> Stock:
        if known := self.stocks.get((redeals, codes)):
            return known
        w = self.weights
        self.stocks[redeals, codes] = pile = Stock()
        pile.size, pile.redeals, pile.value = len(codes), redeals, self._value(0)
        pile.scale = w.scale_end + (w.scale_start - w.scale_end) * min(64, pile.size) // 64
        if redeals:
            pile.scale //= 3
        pile.stage = (self.redeals - redeals) * STAGES_PER_PASS + (
            104 - pile.size if codes else 209
        )
        if codes:
            pile.code, pile.below = codes[-1], self.stock(codes[:-1], redeals)
        return pile
