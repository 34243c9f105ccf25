"""Past mistakes to try again. One that is not put right at the first try comes back another day."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.engine.lines import Node
from game.parts.progress import Assessed
from game.player import clock
from game.player.storage.assessment import Assessment, PastMistake
from game.player.storage.fields import with_words
from game.player.storage.format import Damaged, Save
from game.player.storage.lines_text import graft_lines
from game.solver.coach.habits import Habit

_RIGHT, _WRONG = "right", "wrong"


class Drill(NamedTuple):
    game: Assessed
    mistake: PastMistake

    def tries(self, save: Save) -> list[str]:
        """Each is stored as `<moves before the mistake>:<day>:<right or wrong>`."""
        return [word for word in save.practised.split() if word.startswith(f"{self.mistake.at}:")]

    @property
    def is_put_right(self) -> bool:
        return any(word.endswith(_RIGHT) for word in self.tries(self.game.save))

    @property
    def is_due(self) -> bool:
        return not (self.is_put_right or self._was_tried_today(self.game.save))

    def _was_tried_today(self, save: Save) -> bool:
        return any(f":{clock.today()}:" in word for word in self.tries(save))

    def tried(self, save: Save, is_right: bool) -> Save:
        """Only the first try of a day counts."""
        if self._was_tried_today(save):
            return save
        word = f"{self.mistake.at}:{clock.today()}:{_RIGHT if is_right else _WRONG}"
        return save._replace(practised=with_words(save.practised, word))


@lru_cache(maxsize=256)
def _has_its_line(lines: str, assessment: Assessment) -> bool:
    try:
        graft_lines(root := Node(), lines)
    except Damaged:
        return False
    return assessment.end_in(root) is not None


def drills_of(games: Iterable[Assessed], habit: Habit) -> list[Drill]:
    """Those that have come back first, and then the costliest."""
    found = [
        Drill(game, mistake)
        for game in games
        for mistake in game.assessment.mistakes
        if mistake.habit == habit and _has_its_line(game.save.lines, game.assessment)
    ]
    return sorted(found, key=lambda drill: (not drill.tries(drill.game.save), -drill.mistake.loss))
