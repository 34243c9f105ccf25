"""Changes this process for the machine: a movable clock, small budgets, and eyes on the player."""

from contextlib import contextmanager
from functools import wraps
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from tempfile import mkdtemp

import game
from game.page.state import COMMANDS
from game.player import clock
from game.player.player import Player
from game.player.session import Session
from game.solver.coach.fair import Effort
from tools.build.messages import compiled_catalogues
from tools.build.site import ROOT

_BUDGET = 300  # positions
_EFFORT = Effort(vertices=12, candidates=2, vertices_ahead=2, ending_vertices=100)
_WATCHED = {
    Session: ("play", "annotate", "prove_lost"),
    Player: ("new_game", "begin", "delete", "restore", "reset_statistics"),
}
_shrunk = []


class Rig:
    now = 0  # milliseconds
    ledger = None  # of the profile that is acting, which hears of each watched call
    locales = None


def install():
    """Gives the set that collects the actions whose commands have run."""
    for module in walk_packages(game.__path__, "game."):
        if not (module.name.startswith(("game.web", "game.cli")) or "browser" in module.name):
            _shrink_budgets(import_module(module.name))
    clock.now, clock.monotonic = lambda: Rig.now, lambda: Rig.now / 1000
    Rig.locales = Path(mkdtemp())
    for name, data in compiled_catalogues(ROOT).items():
        (Rig.locales / name).write_bytes(data)
    for owner, names in _WATCHED.items():
        for name in names:
            setattr(owner, name, _told_to_the_ledger(getattr(owner, name)))
    reached = set()
    for name, command in COMMANDS.items():
        COMMANDS[name] = _counted(name, command, reached)
    return reached


def _shrink_budgets(module):
    for name, value in vars(module).copy().items():
        is_budget = name.endswith(("BUDGET", "_VERTICES")) and "catalogue" not in module.__name__
        if is_budget or isinstance(value, Effort):
            _shrunk.append((module, name, value, _BUDGET if is_budget else _EFFORT))
            setattr(module, name, _shrunk[-1][-1])


@contextmanager
def full_effort():
    """For a start that needs the real coach's findings. Its answers are then remembered."""
    for module, name, real, _small in _shrunk:
        setattr(module, name, real if isinstance(real, Effort) else _small)
    yield
    for module, name, _real, small in _shrunk:
        setattr(module, name, small)


def _told_to_the_ledger(method):
    @wraps(method)
    def told(self, *arguments, **options):
        afterwards = Rig.ledger and getattr(Rig.ledger, method.__name__)(self, *arguments)
        result = method(self, *arguments, **options)
        if afterwards:
            afterwards()
        return result

    return told


def _counted(name, command, reached):
    def counted(state, value):
        reached.add(name)
        command(state, value)

    return counted
