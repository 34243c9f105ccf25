"""The assessed games tell how the player's accuracy and habits change."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.parts.assessments import assessment_of
from game.player.player import Player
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


def finished_games(saves: Mapping[str, Save], last: int) -> list[tuple[str, Save]]:
    """List the last so many finished games that count, the latest first."""
    found = [
        (id, save)
        for id, save in saves.items()
        if save.counted and save.result and not (save.is_reset or save.is_deleted)
    ]
    return sorted(found, key=lambda item: -item[1].order)[:last]


def assessed_games(player: Player, last: int) -> list[Assessed]:
    """List those of them whose figures are at hand, the oldest first."""
    return [
        Assessed(id, save, assessment)
        for id, save in reversed(finished_games(player.shelf.saves(), last))
        if (assessment := assessment_of(player.store, id, save))
    ]


def costliest_habit(games: Iterable[Assessed]) -> Habit | None:
    costs: Counter[Habit] = Counter()
    for game in games:
        costs += Counter({habit: sum(game.losses_to(habit)) for habit in Habit})
    return costs.most_common(1)[0][0] if costs else None
