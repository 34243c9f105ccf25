"""What the search likes and dislikes in a position, in hundredths. Lower is better.

docs/solver.md says how the numbers were found. Changing `SEEING` outdates the catalogue.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    # What each of a card's `Traits` costs: at the bottom of a column; on its parent; on any other
    # card, which is a gap; for each gap above it; as a column's free card; in the waste; and for
    # every sixteen waste cards above it.
    by_trait: dict[str, tuple[int, int, int, int, int, int, int]]

    run_blocks: int  # a card on its parent has a lower card of its suit beneath
    run_depth: int  # for each card beneath its run
    run_length: int  # for every four cards of its run beneath it
    run_gaps: int  # for each gap beneath
    gap_wait: int  # a card in a gap waits longer than the soonest beneath
    gap_rise: int  # by how much higher it is than the card beneath
    gap_count: int  # for each gap beneath
    column_twin: int  # its twin lies beneath
    empties: tuple[int, ...]  # the gain from the first empty column, the second...

    waste_twin: int  # its twin lies somewhere beneath
    waste_child: int  # so does the next lower card of its suit
    waste_next: int  # it lies right on that card
    waste_on_parent: int  # or on the next higher
    waste_rise: int  # by how much higher it is than the card beneath
    waste_fall: int  # or lower
    # With this card on top, some others could not go home even if all but the waste were free.
    waste_stuck: int  # for every ten of them
    waste_runs: int  # for every five runs that they make
    waste_crowd: int  # by a tenth of the square of the runs beyond six
    peak_runs: int  # for the most such runs at any depth
    top_stuck: int  # for every ten cards that are stuck now
    top_runs: int  # for each run that is
    scale_start: int  # the whole waste's weight, with a full stock
    scale_end: int  # and with none


# fmt: off
SEEING = Weights(
    by_trait={
        #                        base    run    gap burial    top  waste smother
        "any":               (    17,    18,    82,    78,    -6,    81,     1),
        "rank":              (    31,    48,   -19,  -102,     9,   -16,    13),
        "rank_squared":      (    18,  -109,    18,    19,    13,    -3,   -15),
        "king":              (   -61,     0,   -33,   -13,    25,    -3,   -42),
        "first_wait":        (    12,   -19,   -33,    10,   -42,   -61,   -12),
        "last_wait":         (   302,    37,    78,    13,    15,   -12,    18),
        "last_wait_squared": (   -56,    -3,   -15,    -6,    32,   -22,   -16),
        "own_turn":          (   -36,   -47,     1,     3,   -38,    20,    30),
        "child_turn":        (    -1,     8,   -19,    -1,   -25,   -17,   -11),
        "over_low":          (    27,    51,   -21,   -17,    14,   -14,    14),
        "within_high":       (     5,   -11,    36,    -5,     2,   -39,    -3),
        "twins":             (     5,    23,    40,   -15,    12,    -3,   -11),
        "parents":           (     1,    -8,    10,    -8,   -10,     1,   -10),
        "children":          (   -17,     1,    24,   -12,   -17,     5,    15),
        "waste_parents":     (    50,   -19,   -11,   -30,    -4,   -19,   -21),
        "waste_children":    (    14,    -6,     5,     6,    38,    20,    16),
        "digging":           (   -21,    -4,    -3,     4,   -22,     2,   -23),
    },
    run_blocks=90, run_depth=-19, run_length=-12, run_gaps=7,
    gap_wait=46, gap_rise=11, gap_count=-8, column_twin=-44,
    empties=(555, 191, 59, 0),
    waste_twin=155, waste_child=-56, waste_next=-122, waste_on_parent=-18,
    waste_rise=-14, waste_fall=-68, waste_stuck=65, waste_runs=5, waste_crowd=98,
    peak_runs=199, top_stuck=169, top_runs=-8, scale_start=116, scale_end=86,
)
FAIR = Weights(
    by_trait={
        #                        base    run    gap burial    top  waste smother
        "any":               (    74,   216,    99,   191,   -15,    63,   -15),
        "rank":              (   301,  -172,  -145,  -137,   -23,    -7,    78),
        "rank_squared":      (    17,     7,   -80,    -2,    14,   -31,    34),
        "king":              (   -54,   -46,  -183,   -46,   101,   -53,  -145),
        "first_wait":        (   160,   -22,   114,  -147,   103,  -160,    66),
        "last_wait":         (   299,   -94,    59,     7,  -175,    12,    33),
        "last_wait_squared": (   380,   -57,   -45,   -75,   234,  -243,    51),
        "over_low":          (  -216,   -89,    44,   -39,    32,   -77,   -59),
        "within_high":       (   173,    72,    11,   -59,   -60,    45,   270),
        "twins":             (  -186,   -38,   -33,   -67,  -264,    99,     5),
        "parents":           (    23,   -32,    77,    -2,   -76,  -131,   169),
        "children":          (   -80,    18,    47,   -56,  -270,  -115,   194),
        "waste_parents":     (    79,     4,   -46,   -64,   115,  -110,  -143),
        "waste_children":    (   -30,   -53,    43,   -86,   113,  -202,  -139),
        "digging":           (    84,    34,  -179,    20,   -36,   -15,    68),
    },
    run_blocks=49, run_depth=-8, run_length=-17, run_gaps=8,
    gap_wait=24, gap_rise=229, gap_count=15, column_twin=-24,
    empties=(965, 480, 104, 0),
    waste_twin=211, waste_child=-45, waste_next=-95, waste_on_parent=29,
    waste_rise=-101, waste_fall=6, waste_stuck=20, waste_runs=79, waste_crowd=69,
    peak_runs=243, top_stuck=726, top_runs=185, scale_start=120, scale_end=102,
)
# fmt: on
