"""Runs the machine: python -m tests.page.machine [--steps N] [--seed S] [--episode E]

An episode begins from one of the prepared starts, and takes a few dozen steps. The run fails at
the first broken invariant, or at its end if any command was never reached.
"""

import argparse
import random
import sys
import traceback
from collections import Counter
from itertools import count

from game.page.state import COMMANDS
from tests.page.machine import rigging
from tests.page.machine.invariants import check, check_screens
from tests.page.machine.starts import STARTS
from tests.page.machine.steps import take_a_step
from tests.page.machine.world import World

STEPS_IN_AN_EPISODE = 50


def run_episode(world, start):
    start(world)
    world.begin()
    for _ in range(STEPS_IN_AN_EPISODE):
        take_a_step(world)
        check(world)
    check_screens(world)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--keep-going", action="store_true", help="list each kind of fault once")
    options = parser.parse_args()
    print(f"seed {options.seed}", flush=True)
    pressed, faults = Counter(), Counter()
    reached = rigging.install()
    for episode in count():
        steps = episode * STEPS_IN_AN_EPISODE
        # Any change to the code sends a seed down other paths, so a short run may take longer.
        if steps >= options.steps * (1 if COMMANDS.keys() <= reached else 3):
            break
        start = STARTS[episode % len(STARTS)]
        world = World(f"{options.seed} {episode}", pressed)
        try:
            run_episode(world, start)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            faults[kind := f"{place.name}, line {place.lineno}"] += 1
            if faults[kind] == 1:
                print(f"\nEpisode {episode}, {start.__name__}:", *world.log[-8:], sep="\n  ")
                traceback.print_exc(limit=-2, file=sys.stdout)
            if not options.keep_going:
                return 1
    missed = sorted(COMMANDS.keys() - reached)
    print(f"{steps} steps reached {len(COMMANDS) - len(missed)} of {len(COMMANDS)} commands")
    print(" ".join(missed), *(f"{kind}: {n} times" for kind, n in faults.items()), sep="\n")
    return bool(missed or faults)


sys.exit(main())
