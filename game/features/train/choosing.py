"""The trainer chooses the next task: a mistake that is due, or else a lesson, or else a puzzle."""

from collections import Counter, defaultdict
from datetime import timedelta

from game.features.train.lessons import LESSONS
from game.features.train.puzzles import ENDINGS, puzzles
from game.features.train.rating import FIRST_RATING, rating_of
from game.features.train.results import Result, results_in
from game.features.train.tasks import own_mistakes, own_task
from game.parts.progress import LATELY, assessed_games, costliest_habit
from game.player import clock
from game.player.player import Player

ROUND = 5  # tasks
_OWN_PER_ROUND = 3
_SPAN, _THIRD = 50, 16  # of so many tasks, no more than so many share a habit or the answer "turn"
_KEPT_FOR_OWN = 4  # of those; puzzles leave them for the player's own mistakes
_EASIER = 150  # a player solves seven in ten of the puzzles that lie this far below their rating
_STRETCH = 1.4  # a young rating lags behind its player, so the level leads it away from the start
# These count against a puzzle. So does its distance from the level: 100 points count as 100.
_PER_MOVE, _SAMENESS = 15, 100
_TURN = "turn the stock"


def is_due(results: list[Result]) -> bool:
    """A missed mistake returns the next day, and one put right returns once more after a week."""
    firsts = list({each.day: each for each in reversed(results)}.values())  # the latest day first
    if not firsts:
        return True
    if [each.is_right for each in firsts[:2]] == [True, True]:
        return False
    wait = timedelta(7 if firsts[0].is_right else 1)
    return firsts[0].day <= (clock.today() - wait).isoformat()


def _lately(results: list[Result], span: int) -> Counter[str]:
    """Count the habits of the last so many tasks, and the answers that were to turn the stock."""
    last = results[-span:]
    return Counter([each.habit for each in last] + [_TURN for each in last if each.is_turn])


def due_task(player: Player, results: list[Result], done: int = 0, habit: str = "") -> str:
    """Name the mistake or lesson that is due after `done` tasks of a round, if there is one."""
    # A habit that is practised by name may be all that the player sees.
    counts = Counter[str]() if habit else _lately(results, _SPAN - 1)
    by_task, mistakes = defaultdict(list), own_mistakes(player)
    for result in results:
        by_task[result.task].append(result)
    # Those that have come back are first, and then the costliest.
    for name in sorted(mistakes, key=lambda name: (not by_task[name], -mistakes[name][1].loss)):
        game, mistake = mistakes[name]
        has_room = done < _OWN_PER_ROUND and max(counts[mistake.habit], counts[_TURN]) < _THIRD
        is_wanted = has_room and habit in ("", mistake.habit) and is_due(by_task[name])
        if is_wanted and own_task(game, mistake):
            return name
    lesson = habit or costliest_habit(assessed_games(player, LATELY)) or ""
    has_room = done + 2 <= ROUND and counts[lesson] + 2 <= _THIRD  # for its puzzle too
    return lesson if has_room and not by_task[lesson] else ""


def next_task(player: Player, done: int, habit: str) -> str:
    """Name the task that follows `done` others. A lesson is followed by a puzzle on it."""
    results = results_in(player.shelf.saves())
    if done and results and results[-1].task in LESSONS:
        return puzzle_for(results, results[-1].task)
    return due_task(player, results, done, habit) or puzzle_for(results, habit)


def puzzle_for(results: list[Result], habit: str = "") -> str:
    """Name a new puzzle near the player's level, and unlike the last few tasks.

    If no new one will do, it is the one that was met longest ago.
    """
    level = FIRST_RATING + _STRETCH * (rating_of(results) - FIRST_RATING) - _EASIER
    counts, last = _lately(results, _SPAN), _lately(results, 4)
    last_met = {result.task: place for place, result in enumerate(results, 1)}
    was_ending = results and results[-1].task.isdigit() and int(results[-1].task) <= ENDINGS

    def unfitness(name: str) -> tuple[bool, int, int, float]:
        puzzle = puzzles()[name]
        kinds = [puzzle.habit, _TURN] if puzzle.is_turn else [puzzle.habit]
        worn = sum(counts[kind] >= _THIRD - _KEPT_FOR_OWN for kind in kinds)
        distance = (puzzle.difficulty - level) ** 2 / 100 + _PER_MOVE * len(puzzle.answer)
        distance += _SAMENESS * sum(last[kind] for kind in kinds)
        if int(name) <= ENDINGS:  # the middle game is where games are decided
            distance += 3 * _SAMENESS if was_ending else _SAMENESS / 2
        return habit not in ("", puzzle.habit), worn, last_met.get(name, 0), distance

    return min(puzzles(), key=unfitness)
