"""This benchmark measures the solver on the classic game, on one core."""

import argparse
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from math import sqrt
from pathlib import Path
from statistics import median
from time import process_time

from tqdm import tqdm

from game.engine.deal import deal
from game.engine.history import Game
from game.engine.position import Position
from game.engine.rules import CLASSIC
from game.solver.catalogue import winnable_deals
from game.solver.coach.fair import Effort, play_out
from game.solver.second_chance import finding_second_chance
from game.solver.sight import played
from game.solver.solve import solve_within
from game.solver.verdict import Verdict
from game.solver.work import finish
from tools.samples import LOST_WINNABLE_GAMES, MID_GAMES

_ROOT = Path(__file__).parents[2]
_DEALS = range(141, 341)
_LONG_SEARCHES = 5
_HASTY = Effort(vertices=30, candidates=1, vertices_ahead=0, ending_vertices=100)
_HASTY_GAMES = 30
_PEAK_MEMORY = """
import resource, sys
from game import Game
from game.solver.solve import solve_within
answer = solve_within(Game.from_record(sys.argv[1]).position, 5)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(answer.verdict, answer.positions, peak * (1 if sys.platform == "darwin" else 1024))
"""


def share(hits: int, total: int) -> str:
    """Give a proportion with its 95% Wilson interval."""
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


def second_chances() -> None:
    _find_second_chances("the listed losses", list(map(Game.from_record, LOST_WINNABLE_GAMES)))


def other_losses() -> None:
    """These games played no part in choosing the search's efforts."""
    _find_second_chances("a hasty player's losses", list(islice(_hasty_losses(), _HASTY_GAMES)))


def _hasty_losses() -> Iterator[Game]:
    """Yield the losses of a fair player that hardly thinks, on the catalogue's deals in order."""
    for number in winnable_deals(CLASSIC.id):
        game = Game(CLASSIC.id, number)
        for move in play_out(game.position, effort=_HASTY):
            game.play(move)
        if not game.position.is_won:
            yield game


def _find_second_chances(name: str, games: list[Game]) -> None:
    replayed = turned = proved = 0
    seconds = []
    for game in tqdm(games, leave=False):
        started = process_time()
        found = finish(finding_second_chance(game))
        seconds.append(process_time() - started)
        if found and played(game.positions[found.at], found.line).is_won:
            replayed, proved = replayed + 1, proved + found.proved
            turned += sum(move.is_turn for move in game.moves[: found.at])
    print(
        f"{name}: {replayed} of {len(games)} have a second chance whose win replays, "
        f"after {turned} stock cards in all; the next move is proved to lose in {proved}; "
        f"{median(seconds):.1f} s at the median, {max(seconds):.1f} s at most"
    )


def main() -> None:
    rows = {row.__name__: row for row in (deals, memory, mid_games, second_chances, other_losses)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=rows, help="default: every row")
    for name in parser.parse_args().only or rows:
        rows[name]()


if __name__ == "__main__":
    main()
