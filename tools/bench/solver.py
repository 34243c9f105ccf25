"""Measures the solver and the fair player on the classic game, on one core."""

import argparse
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from math import sqrt
from pathlib import Path
from time import process_time

from tqdm import tqdm

from game.engine.deal import deal
from game.engine.history import Game
from game.engine.position import Position
from game.engine.rules import CLASSIC
from game.solver.catalogue import BUDGET
from game.solver.coach.fair import as_seen, plan, play_out
from game.solver.postmortem import reviewing
from game.solver.solve import solve, solve_within
from game.solver.verdict import Verdict
from game.solver.work import finish
from game.worker.jobs import REVIEW_BUDGET
from tools.samples import MID_GAMES

_ROOT = Path(__file__).parents[2]
_DEALS = range(141, 341)
_FAIR_DEALS = range(1, 1001)
_LONG_SEARCHES = 5
_REVIEWS = 20
_PEAK_MEMORY = """
import resource, sys
from game import Game
from game.solver.solve import solve_within
answer = solve_within(Game.from_record(sys.argv[1]).position, 5)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(answer.verdict, answer.positions, peak * (1 if sys.platform == "darwin" else 1024))
"""


def share(hits: int, total: int) -> str:
    """A proportion with its 95% Wilson interval."""
    z = 1.96
    middle = (hits + z * z / 2) / (total + z * z)
    half = z * sqrt(hits * (total - hits) / total + z * z / 4) / (total + z * z)
    return f"{hits} of {total}, {hits / total:.1%} ({middle - half:.1%} to {middle + half:.1%})"


def _search(positions: Iterable[Position], seconds: float) -> tuple[Counter[Verdict], str]:
    started = process_time()
    answers = [solve_within(position, seconds) for position in tqdm(positions, leave=False)]
    searched = sum(answer.positions for answer in answers)
    effort = f"{searched:,} positions in {process_time() - started:.0f} s"
    return Counter(answer.verdict for answer in answers), effort


def deals() -> None:
    for seconds in 1, 0.33:
        verdicts, effort = _search([deal(CLASSIC, number) for number in _DEALS], seconds)
        won, lost = share(verdicts[Verdict.WINNABLE], len(_DEALS)), verdicts[Verdict.LOST]
        print(f"deals {_DEALS[0]}-{_DEALS[-1]}, {seconds} s each: won {won}; lost {lost}; {effort}")


def memory() -> None:
    """Each search gets a process of its own. Those that end early say nothing about the peak."""
    peaks = []
    for number in _DEALS:
        command = [sys.executable, "-c", _PEAK_MEMORY, f"{CLASSIC.id} {number}"]
        verdict, searched, peak = subprocess.check_output(command, cwd=_ROOT, text=True).split()
        if verdict == Verdict.UNKNOWN:
            peaks.append(f"{int(peak) / 1e6:.0f} MB (deal {number}, {int(searched):,} positions)")
        if len(peaks) == _LONG_SEARCHES:
            break
    print("peak memory in a 5 s search:", ", ".join(peaks))


def mid_games() -> None:
    positions = [Game.from_record(line).position for line in MID_GAMES]
    for stock in 32, 16:
        chosen = [position for position in positions if len(position.stock) == stock]
        verdicts, effort = _search(chosen, 2)
        print(
            f"mid-games with {stock} stock cards, 2 s each: "
            f"unknown {share(verdicts[Verdict.UNKNOWN], len(chosen))}; "
            f"won {verdicts[Verdict.WINNABLE]}; lost {verdicts[Verdict.LOST]}; {effort}"
        )


def fair() -> None:
    won, moves, thinking = 0, 0, []
    for number in tqdm(_FAIR_DEALS, leave=False):
        position = deal(CLASSIC, number)
        while True:
            started = process_time()
            line = plan(as_seen(position))
            thinking.append(1000 * (process_time() - started))
            if not line:
                break
            for move in line:
                position = position.after(move)
            moves += len(line)
        won += position.is_won
    thinking.sort()
    print(
        f"fair player, deals {_FAIR_DEALS[0]}-{_FAIR_DEALS[-1]}: won {share(won, len(_FAIR_DEALS))}"
        f"; {sum(thinking) / moves:.1f} ms a move; 99% of plans within "
        f"{thinking[len(thinking) * 99 // 100]:.0f} ms, the slowest {thinking[-1]:.0f} ms"
    )


def reviews() -> None:
    """Post-mortems of the fair player's first losses on deals that the solver wins."""
    starts = (deal(CLASSIC, number) for number in _DEALS)
    games = (play_out(start) for start in starts if solve(start, BUDGET).line)
    stretches = []
    for game in tqdm(islice((g for g in games if not g[-1].is_won), _REVIEWS), leave=False):
        review = finish(reviewing(game, REVIEW_BUDGET, starts_winnable=True))
        if review.first_lost < len(game):
            stretches.append(review.first_lost - review.last_winnable)
    print(f"of {_REVIEWS} lost games, moves in the stretch that lost: {sorted(stretches)}")


def main() -> None:
    rows = {row.__name__: row for row in (deals, memory, mid_games, fair, reviews)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=rows, help="default: every row")
    for name in parser.parse_args().only or rows:
        rows[name]()


if __name__ == "__main__":
    main()
