"""What the search likes and dislikes in a position, in hundredths. Lower is better.

docs/solver.md says how the numbers were found. Changing `SEEING` outdates the catalogue.
"""

from typing import NamedTuple

# One weight for each of a card's `Traits`, in their order.
ByTrait = tuple[int, ...]


class Weights(NamedTuple):
    base: ByTrait  # a card at the bottom of a column
    run: ByTrait  # on its parent
    gap: ByTrait  # on any other card
    burial: ByTrait  # for each gap above it
    top: ByTrait  # more for a column's free card
    waste: ByTrait
    smother: ByTrait  # for every sixteen waste cards above it

    run_blocks: int  # a card on its parent has a lower card of its suit beneath
    run_depth: int  # for each card beneath its run
    run_burial: int  # the share of `burial` that it pays
    gap_blocks: int
    gap_wait: int  # for a wait longer than the shortest beneath
    column_twin: int  # its twin lies beneath
    empties: tuple[int, ...]  # the gain from the first empty column, the second...
    empties_early: int  # how much more that is with a full stock than with none

    waste_low: int  # by the square of how low the card is
    waste_twin: int  # its twin lies beneath
    waste_parent: int
    waste_blocks: int
    waste_next: int  # it lies on the next lower card of its suit
    waste_rise: int  # by how much higher it is than the card beneath
    # With this card on top, some others could not go home even if all but the waste were free.
    waste_stuck: int  # for each of them
    waste_crowd: int  # by the square of how many runs they make beyond six
    peak_runs: int  # for the most such runs at any depth
    top_stuck: int  # for each that is stuck now
    scale_start: int  # the whole waste's weight, with a full stock
    scale_end: int  # and with none


# fmt: off
SEEING = Weights(
    #          any  rank  king first  last   low  high twins  par. child
       base=(   27,    7,   -1,    2,  314,    0,    0,   -8,   -1,    0),
        run=(   35,   -3,    0,   -4,   50,    0,    0,   -1,    1,   -1),
        gap=(   82,    1,    7,   -6,   60,    0,    0,    4,   -2,    5),
     burial=(   77,  -80,    0,    1,    1,    0,    0,    1,    2,    1),
        top=(    5,   -1,   -1,    1,   -4,    0,    0,    1,    0,   -1),
      waste=(   86,   -2,    1,    2,   -8,    0,    0,    1,    1,   -1),
    smother=(    2,   -1,    2,   -1,    0,    0,    0,   -1,    1,   -4),
    run_blocks=104, run_depth=-20, run_burial=0,
    gap_blocks=-1, gap_wait=51, column_twin=0,
    empties=(419, 207, 116, 39), empties_early=0,
    waste_low=1, waste_twin=90, waste_parent=0, waste_blocks=0,
    waste_next=-139, waste_rise=-136, waste_stuck=6, waste_crowd=10,
    peak_runs=77, top_stuck=10, scale_start=116, scale_end=86,
)
FAIR = Weights(
    #          any  rank  king first  last   low  high twins  par. child
       base=(  234,  462, -212,   16,  198, -100, -247,  -41,   43,   41),
        run=(  283, -178,  -58,  -65,    2,  -61,   26, -176, -128,  165),
        gap=(   61,  -82, -238,   63,  -21,   99,   96,    5,   20,  -57),
     burial=(  263, -222,  -73, -104,   21,  -34,  -59,  -24,   13,  -30),
        top=(  121,  105,  -40,   19, -178,  233,   88, -163, -112, -374),
      waste=(  204,  115,  -27,  154,   79,   14,  -59, -175,   53,   -3),
    smother=(  -16,   24,  -10,  -27,  -47,   48,  -16,    1,  -58,   22),
    run_blocks=11, run_depth=-21, run_burial=8,
    gap_blocks=37, gap_wait=68, column_twin=-165,
    empties=(1138, 657, 436, 169), empties_early=28,
    waste_low=159, waste_twin=314, waste_parent=-9, waste_blocks=-4,
    waste_next=-448, waste_rise=-182, waste_stuck=9, waste_crowd=7,
    peak_runs=156, top_stuck=69, scale_start=120, scale_end=102,
)
# fmt: on
