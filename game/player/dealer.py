"""The dealer chooses the next deal, by default of a grade that follows the player's results."""

from collections.abc import Collection
from random import choice, randrange

from game.engine.rules import Rules
from game.player.statistics import counted
from game.player.storage.format import Save
from game.solver.catalogue import Grade, winnable_deals
from game.solver.data_files import DATA, read_rows

# Numbers that can still be read out over the telephone.
_ANY_DEAL = (100_000, 1_000_000_000)
_GRADES = tuple(Grade)
_STEPS_IN_A_GRADE = 4


def first_deal(rules: Rules) -> int:
    """Give the easy deal that `make first-deal` has chosen, or else any that is winnable."""
    rows = read_rows(DATA / "first-deals.txt")
    chosen = (int(deal) for game, deal, *_moves in rows if game == rules.plain.id)
    return next(chosen, min(winnable_deals(rules.plain.id), default=1))


def next_deal(rules: Rules, wanted: str, saves: Collection[Save]) -> int:
    """Choose a deal that is new to the player. A grade that is used up gives way to the nearest."""
    dealt = {int(save.deal) for save in saves if save.game == rules.id and save.deal}
    if not dealt and wanted == "winnable":
        return first_deal(rules)
    if wanted != "any":
        aim = _GRADES.index(earned_grade(rules, saves) if wanted == "winnable" else Grade(wanted))
        deals = winnable_deals(rules.plain.id).items()  # a house rule only allows more
        for grade in sorted(_GRADES, key=lambda grade: abs(_GRADES.index(grade) - aim)):
            if fresh := [number for number, its in deals if its is grade and number not in dealt]:
                return choice(fresh)
    return randrange(*_ANY_DEAL)


def earned_grade(rules: Rules, saves: Collection[Save]) -> Grade:
    """Climb through the player's results at one solitaire: two clean wins make a grade.

    A loss undoes a win. A win with help counts half, and nothing if it only mends a loss.
    """
    level = 0
    for save in counted(saves, rules.id):
        if save.won and not save.assisted:
            level += 2
        elif save.won and not save.lost:
            level += 1
        elif save.result and not save.won:
            level -= 2
        level = max(0, min(level, len(_GRADES) * _STEPS_IN_A_GRADE - 2))
    return _GRADES[level // _STEPS_IN_A_GRADE]
