"""The search keeps piles as shared, immutable stacks that know their own cost.

A pile's `value` is its cost shifted above a random tag. The sum of a position's values is
then both its place in the queue and its identity, whatever the order of the columns.
"""

from dataclasses import dataclass, fields
from operator import attrgetter, mul
from random import Random

from game.engine.position import Position
from game.solver.masks import CODES, SUIT_WIDTH, UNSEEN_CODE, children, from_lowest
from game.solver.search.traits import CLASSIC_STOCK, WHOLE, traits_of
from game.solver.search.weights import Weights

COST_SHIFT = 96
SPARE_BITS = 5  # the lowest bits of a value stay clear for the search's own use
_TAG_BITS = 72
# A stage is a length of the stock, or of the waste once no more cards are to be turned.
STAGES_PER_PASS = 210


@dataclass(slots=True, init=False, eq=False)
class Column:
    below: "Column"
    above: dict[int, "Column"]  # by the code of one more card
    size: int
    code: int  # of the top card
    bit: int  # of the top card
    rank: int  # of the top card, from 0
    accepts: int  # the mask of the cards that may be built on it
    cards: int  # the mask of all its cards
    run_cards: int  # and of those in the run at its top
    run: int  # how many cards at the top follow the build rule
    gaps: int  # how many cards lie on one that is not their parent
    burial: int  # what a gap above these cards costs
    soonest: int  # the shortest wait among them
    sum: int
    value: int


@dataclass(slots=True, init=False, eq=False)
class Waste:
    below: "Waste"
    above: dict[int, "Waste"]
    size: int
    code: int
    bit: int
    cards: int
    twins: int  # the faces that it holds twice
    peak: int  # the most runs of stuck cards at any depth
    smother: int  # what one more card on top of these costs
    sum: int
    value: int


@dataclass(slots=True, init=False, eq=False)
class Stock:
    below: "Stock"
    size: int
    code: int
    redeals: int
    scale: int  # of the waste's value, in hundredths
    stage: int
    value: int


class Piles:
    """This is the factory of one search's piles. It makes each pile once."""

    def __init__(self, position: Position, weights: Weights) -> None:
        self.weights = w = weights
        self._random_bits = Random(1).getrandbits
        self._children = [children(position.rules.build, code) for code in range(CODES + 1)]
        self._redeals = position.redeals
        self._stocks: dict[tuple[int, tuple[int, ...]], Stock] = {}
        traits = traits_of(position)
        used = attrgetter(*w.by_trait)
        weighed = {code: used(of) for code, of in traits.items()}

        def costs(place: tuple[int, ...]) -> dict[int, int]:
            found = {code: sum(map(mul, place, of)) // WHOLE for code, of in weighed.items()}
            return found | {UNSEEN_CODE: sum(found.values()) // len(found)}

        places = map(costs, zip(*w.by_trait.values(), strict=True))
        self._base, self._run, self._gap, self._burial, top, self._waste, self._smother = places
        self._top = top | {UNSEEN_CODE: -w.turning_up}
        self._wait = {code: of.first_wait for code, of in traits.items()} | {UNSEEN_CODE: 0}
        self.empty, self.no_waste = Column(), Waste()
        self.empty.above, self.no_waste.above = {}, {}
        for pile in self.empty, self.no_waste:
            for field in fields(pile)[2:]:  # all but the links to other piles
                setattr(pile, field.name, 0)
        self.empty.soonest = 2 * WHOLE
        self.no_waste.code = SUIT_WIDTH - 1
        left = min(CLASSIC_STOCK, len(position.stock))
        self.empties = [
            gain + early * left // CLASSIC_STOCK
            for gain, early in zip(w.empties, w.empties_early, strict=True)
        ]

    def _value(self, cost: int) -> int:
        return (cost << COST_SHIFT) + (self._random_bits(_TAG_BITS) << SPARE_BITS)

    def column(self, below: Column, code: int, on_face_down: bool = False) -> Column:
        w = self.weights
        pile = Column()
        if not on_face_down:
            below.above[code] = pile
        pile.above, pile.below, pile.code, pile.size = {}, below, code, below.size + 1
        pile.bit = bit = 1 << code
        pile.rank = rank = code % SUIT_WIDTH
        pile.cards = below.cards | bit
        pile.accepts = self._children[code]
        pile.burial = below.burial + self._burial[code]
        pile.soonest = min(below.soonest, self._wait[code])
        pile.run, pile.run_cards, pile.gaps = 1, bit, below.gaps
        if code == UNSEEN_CODE:
            cost = w.face_down
        elif below.accepts & bit and not on_face_down:
            pile.run, pile.run_cards = below.run + 1, below.run_cards | bit
            lower = bit - (bit >> rank)  # every lower card of its suit
            cost = self._run[code] + (w.run_blocks if below.cards & lower else 0)
            cost += w.run_depth * (below.size - below.run) + w.run_length * below.run // 4
            cost += w.run_gaps * below.gaps
        elif below.size:
            pile.gaps += 1
            cost = self._gap[code] + below.burial + w.gap_count * below.gaps
            cost += w.gap_rise * max(0, rank - below.rank) // 12
            cost += w.gap_wait * (self._wait[code] - pile.soonest) // WHOLE
        else:
            cost = self._base[code]
        pile.sum = below.sum + cost + (w.column_twin if below.cards & bit else 0)
        pile.value = self._value((pile.sum + self._top[code]) * 100)
        return pile

    def waste(self, below: Waste, code: int) -> Waste:
        w = self.weights
        below.above[code] = pile = Waste()
        pile.above, pile.below, pile.code, pile.size = {}, below, code, below.size + 1
        pile.bit = bit = 1 << code
        beneath = below.cards
        pile.cards = cards = beneath | bit
        pile.twins = twins = below.twins | (beneath & bit)
        one, both = from_lowest(cards), from_lowest(twins)
        # A card is stuck if it is out of the waste, and a lower one that it needs is still inside.
        stuck, stuck_twice = (one & ~both & ~cards) | (both & ~twins), both & ~cards
        runs = (stuck & ~(stuck >> 1)).bit_count() + (stuck_twice & ~(stuck_twice >> 1)).bit_count()
        count = stuck.bit_count() + stuck_twice.bit_count()
        pile.smother = below.smother + self._smother[code]
        cost = self._waste[code] + below.smother // 16
        crowd = w.waste_crowd * (runs - 6) ** 2 if runs > 6 else 0
        cost += (w.waste_stuck * count + w.waste_runs * runs * 2 + crowd) // 10
        if beneath & bit:
            cost += w.waste_twin
        if beneath & (bit >> 1):
            cost += w.waste_child
        if (rise := code % SUIT_WIDTH - below.code % SUIT_WIDTH) > 0:
            cost += w.waste_rise * rise // 12 + (w.waste_next if below.code == code - 1 else 0)
        elif beneath:
            cost -= w.waste_fall * rise // 12 - (w.waste_on_parent if below.code == code + 1 else 0)
        pile.sum = cost = below.sum + cost
        pile.peak = peak = runs if runs > below.peak else below.peak
        cost += w.peak_runs * peak + w.top_runs * runs + w.top_stuck * count // 10
        pile.value = self._value(cost)
        return pile

    def stock(self, codes: tuple[int, ...], redeals: int) -> Stock:
        if known := self._stocks.get((redeals, codes)):
            return known
        w = self.weights
        self._stocks[redeals, codes] = pile = Stock()
        pile.size, pile.redeals, pile.value = len(codes), redeals, self._value(0)
        left = min(CLASSIC_STOCK, pile.size)
        pile.scale = w.scale_end + (w.scale_start - w.scale_end) * left // CLASSIC_STOCK
        if redeals:  # this waste will come round again
            pile.scale //= 3
        pile.stage = (self._redeals - redeals + 1) * STAGES_PER_PASS - 1
        if codes:
            pile.stage -= STAGES_PER_PASS // 2 + pile.size
            pile.code, pile.below = codes[-1], self.stock(codes[:-1], redeals)
        return pile
