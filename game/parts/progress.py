"""How the player's accuracy and habits change, derived from the assessed games."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.player.storage.assessment import Assessment
from game.player.storage.format import Save
from game.solver.coach.habits import Habit

LATELY = 10  # games


class Assessed(NamedTuple):
    id: str
    save: Save
    assessment: Assessment

    def losses_to(self, habit: Habit) -> list[int]:
        return [mistake.loss for mistake in self.assessment.mistakes if mistake.habit == habit]


def assessed_games(saves: Mapping[str, Save], last: int) -> list[Assessed]:
    """The last so many that count, oldest first."""
    found = [
        (save.order, id)
        for id, save in saves.items()
        if save.assessment and save.counted and save.result
        if not (save.is_reset or save.is_deleted)
    ]
    ids = (id for _order, id in sorted(found)[-last:])
    return [Assessed(id, saves[id], Assessment.from_text(saves[id].assessment)) for id in ids]


def costliest_habit(games: Iterable[Assessed]) -> Habit | None:
    costs: Counter[Habit] = Counter()
    for game in games:
        costs += Counter({habit: sum(game.losses_to(habit)) for habit in Habit})
    return costs.most_common(1)[0][0] if costs else None
