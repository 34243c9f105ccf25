"""Weights say what the search dislikes in a position, in hundredths. Lower is better.

`make fit` writes the fair player's numbers. Changing `SEEING` outdates the catalogue.
"""

from pathlib import Path
from typing import Any, NamedTuple

from game.solver.data_files import DATA, read_rows

SEEING_FILE, FAIR_FILE = DATA / "seeing-weights.txt", DATA / "fair-weights.txt"
PLACES = ("base", "run", "gap", "burial", "top", "waste", "smother")


class Weights(NamedTuple):
    # What each of a card's `Traits` costs in each of the `PLACES`:
    #   base     first in its column
    #   run      on its parent, a card that it may be built on
    #   gap      on any other card
    #   burial   for each gap that lies over it
    #   top      as a column's free card
    #   waste    in the waste
    #   smother  for every sixteen waste cards that lie over it
    by_trait: dict[str, tuple[int, ...]]

    # A card on its parent:
    run_blocks: int  # if a lower card of its suit lies beneath
    run_depth: int  # for each card beneath its run
    run_length: int  # for every four cards of its run beneath it
    run_gaps: int  # for each gap beneath
    # A card in a gap:
    gap_wait: int  # by how much later it can go home than the earliest card beneath
    gap_rise: int  # by how much higher it is than the card that it lies on
    gap_count: int  # for each gap beneath
    column_twin: int  # any card whose twin lies beneath it in the column
    empties: tuple[int, ...]  # the gain from the first empty column, the second...
    empties_early: tuple[int, ...]  # and how much more with a full stock
    face_down: int  # a card that the fair player cannot see
    turning_up: int  # the gain from baring one, since no plan can go past it

    # A card in the waste:
    waste_twin: int  # if its twin lies somewhere beneath
    waste_child: int  # if the next lower card of its suit lies somewhere beneath
    waste_next: int  # if it lies right on that card
    waste_on_parent: int  # if it lies right on the next higher card of its suit
    waste_rise: int  # by how much higher it is than the card that it lies on
    waste_fall: int  # by how much lower
    # A card that has left the waste is *stuck* while a lower one of its suit is still in there:
    # it needs a place in the columns. Each waste card pays for those stuck while it is on top:
    waste_stuck: int  # for every ten stuck cards
    waste_runs: int  # for every five runs that they make
    waste_crowd: int  # by a tenth of the square of the runs beyond six
    # The waste as a whole:
    peak_runs: int  # for the most runs of stuck cards at any depth
    top_stuck: int  # for every ten cards that are stuck now
    top_runs: int  # for each run that is stuck now
    scale_start: int  # how much the waste counts against the columns, with a full stock
    scale_end: int  # and with none


def read_weights(path: Path) -> Weights:
    rows = {name: tuple(map(int, numbers)) for name, *numbers in read_rows(path)}
    named: dict[str, Any] = {name: rows.pop(name) for name in ("empties", "empties_early")}
    named |= {name: rows.pop(name)[0] for name in Weights._fields if name in rows}
    return Weights(by_trait=rows, **named)


def weights_text(weights: Weights) -> str:
    """Write weights as `read_weights` reads them."""
    rows: list[tuple[str, tuple[object, ...]]] = [("# trait", PLACES), *weights.by_trait.items()]
    for name, value in zip(Weights._fields[1:], weights[1:], strict=True):
        rows.append((name, value if isinstance(value, tuple) else (value,)))
    return "".join(f"{name:18}" + "".join(f"{n:>8}" for n in row) + "\n" for name, row in rows)


SEEING, FAIR = read_weights(SEEING_FILE), read_weights(FAIR_FILE)
