"""This dialog sums a round up, and shows the rating over time and what has got better."""

from game.features.train.choosing import ROUND
from game.features.train.puzzles import puzzles
from game.features.train.rating import FIRST_RATING, rating_of, ratings
from game.features.train.results import Result, results_in
from game.page.contents import Contents, Tag, shown_if, tag
from game.page.state import Sheet, State
from game.parts.coach.habits import habit_advice, habit_name
from game.parts.graph import curve_points
from game.parts.progress import LATELY, Assessed, assessed_games
from game.player import clock
from game.player.text.dates import format_day
from game.player.text.language import _, ngettext
from game.solver.coach.habits import Habit

_GAINS_TOLD = 3


class Progress(Sheet):
    def __init__(self, done: list[Result], habit: str) -> None:
        super().__init__("train")
        self._done, self._habit = done, habit

    def contents(self, state: State) -> Contents:
        results, done = results_in(state.player.shelf.saves()), self._done
        rating, rated = rating_of(results), ratings(results)
        change = rating - rating_of(result for result in results if result not in done)
        curve = [FIRST_RATING, *rated.values()]
        low, high = min(curve) // 100 * 100, max(curve) // 100 * 100 + 100
        points = [(n / (len(rated) or 1), (y - low) / (high - low)) for n, y in enumerate(curve)]
        began = min((result.order for result in rated), default=clock.now())
        since = format_day(clock.day_of(began), day="numeric", month="long")
        better = _improvements(results, assessed_games(state.player, 2 * LATELY))
        habits = {result.habit for result in done}
        solved = {result.task for result in results if result.is_right} & puzzles().keys()
        return {
            "#train-rating": str(rating),
            "#train-change": f"{change:+}".replace("-", "−") if change else "",
            "#train .graph": shown_if(rated),
            "#train-high": str(high),
            "#train-low": str(low),
            "#train polyline": {"points": curve_points(points)},
            "#train-solved": _("Puzzles solved: {count} of {all}. Rated since {day}.").format(
                count=len(solved), all=len(puzzles()), day=since
            ),
            "#train .train-marks": marks_of(done),
            "#train-advice": [_advice(each) for each in Habit if each in habits],
            "#train .buttons": shown_if(len(done) == ROUND),
            "#train [data-action=train]": {"value": self._habit},
            "#train-better": [tag("li", line) for line in better],
        }


def marks_of(done: list[Result]) -> list[Tag]:
    """Draw a round as a row of ticks and crosses, with blanks for the tasks to come."""
    signs = {True: ("✓", _("solved")), False: ("×", _("missed"))}
    shown = [signs[result.is_right] for result in done]
    marks = [tag("i", sign, role="img", aria_label=name, data_mark=sign) for sign, name in shown]
    return marks + [tag("i")] * (ROUND - len(done))


def _advice(habit: Habit) -> Tag:
    return tag("li", tag("b", habit_name(habit)), tag("p", habit_advice(habit), class_="aside"))


def _improvements(results: list[Result], games: list[Assessed]) -> list[str]:
    """Tell how many own mistakes were put right, and which habits have got better most."""
    last = {result.task: result.is_right for result in results if ":" in result.task}
    put_right = _("Your own mistakes put right: {count}.").format(count=sum(last.values()))
    gains = sorted(filter(None, (_gain(habit, results, games) for habit in Habit)), reverse=True)
    best = [text for _count, text in gains[:_GAINS_TOLD]]
    return [*best, put_right] if any(last.values()) else best


def _gain(habit: Habit, results: list[Result], games: list[Assessed]) -> tuple[int, str] | None:
    """Compare a habit over two equal spans of games, or else of tasks. Give the gain and words."""
    name, span = habit_name(habit), len(games) // 2
    counts = [len(game.losses_to(habit)) for game in games]
    now, before = sum(counts[-span:]), sum(counts[-2 * span : -span])
    if span > 1 and before >= max(2, 2 * now):
        return before - now, ngettext(
            "{habit}: {now} in your last {count} game, {before} in the {count} before.",
            "{habit}: {now} in your last {count} games, {before} in the {count} before.",
            span,
        ).format(habit=name, now=now, before=before)
    marks = [result.is_right for result in results if result.habit == habit]
    span = min(LATELY, len(marks) // 2)
    now, before = sum(marks[len(marks) - span :]), sum(marks[:span])
    if now < before + 2:
        return None
    text = _("{habit}: you solved {before} of {count} tasks at first, and {now} lately.")
    return now - before, text.format(habit=name, now=now, before=before, count=span)
