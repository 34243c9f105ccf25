"""What the search likes and dislikes in a position, in hundredths. Lower is better."""

from typing import NamedTuple


class Weights(NamedTuple):
    card: int
    card_rank: int
    card_late: int
    base_rank: int
    base_late: int
    base_king: int
    run_blocks: int
    run_depth: int
    gap: int
    gap_blocks: int
    gap_low: int
    gap_late: int
    unseen: int
    empties: tuple[int, ...]
    waste: int
    waste_rank: int
    waste_low: int
    waste_twin: int
    waste_next: int
    waste_rise: int
    waste_stuck: int
    waste_crowd: int
    peak_runs: int
    top_stuck: int
    scale_start: int
    scale_end: int


SEEING = Weights(
    30,
    0,
    55,
    0,
    260,
    0,
    100,
    -20,
    60,
    0,
    80,
    50,
    0,
    (415, 205, 110, 40),
    80,
    0,
    0,
    90,
    -140,
    -140,
    6,
    9,
    80,
    10,
    115,
    85,
)
FAIR = Weights(
    190,
    -80,
    0,
    520,
    0,
    -200,
    60,
    -25,
    -50,
    30,
    180,
    0,
    500,
    (875, 495, 190, 100),
    180,
    10,
    200,
    290,
    -240,
    -70,
    7,
    9,
    40,
    50,
    127,
    73,
)
