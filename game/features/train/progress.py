"""This dialog sums a round up, and shows the rating over time and what has got better."""

from collections.abc import Iterator

from game.features.train.choosing import ROUND
from game.features.train.lessons import LESSONS
from game.features.train.puzzles import puzzles
from game.features.train.rating import FIRST_RATING, rating_of, ratings
from game.features.train.results import Result, results_in
from game.features.train.tasks import title_of
from game.page.contents import Contents, Tag, shown_if, tag
from game.page.state import Sheet, State
from game.parts.coach.habits import habit_advice, habit_name
from game.parts.graph import curve_points
from game.parts.progress import LATELY, Assessed, assessed_games
from game.player import clock
from game.player.text.dates import format_day
from game.player.text.language import _, ngettext
from game.solver.coach.habits import Habit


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
        began = min((result.order for result in rated), default=0)
        since = format_day(clock.day_of(began), day="numeric", month="long")
        better = _improvements(results, assessed_games(state.player, 2 * LATELY))
        solved = {result.task for result in results if result.is_right} & puzzles().keys()
        return {
            "#train-rating": str(rating),
            "#train-change": f"{change:+}".replace("-", "−") if change else "",
            "#train .graph": {"hidden": not rated, "data-high": high, "data-low": low},
            "#train polyline": {"points": curve_points(points)},
            "#train-since": _("Since {day}").format(day=since),
            "#train-solved": _("Puzzles solved: {count} of {all}.").format(
                count=len(solved), all=len(puzzles())
            ),
            "#train-round": [_row(result, done) for result in done],
            "#train .buttons": shown_if(len(done) == ROUND),
            "#train [data-action=train]": {"value": self._habit},
            "#train-better": [tag("li", line) for line in better],
        }


def mark(result: Result | None) -> Tag:
    if result is None:
        return tag("i", "\N{NO-BREAK SPACE}", class_="train-mark")
    sign, label, kind = ("✓", _("solved"), "right") if result.is_right else ("×", _("missed"), "")
    return tag("i", sign, class_="train-mark", role="img", aria_label=label, data_mark=kind)


def _row(result: Result, done: list[Result]) -> Tag:
    """A habit's advice is given once, at its first task."""
    words = [tag("b", title_of(result.task))]
    if result.habit in LESSONS:
        words.append(tag("span", habit_name(Habit(result.habit))))
        if result is next(each for each in done if each.habit == result.habit):
            words.append(tag("p", habit_advice(Habit(result.habit)), class_="aside"))
    return tag("li", mark(result), *words)


def _improvements(results: list[Result], games: list[Assessed]) -> Iterator[str]:
    """Each habit is compared over two equal spans, of games and of tasks."""
    last = {result.task: result.is_right for result in results if ":" in result.task}
    if put_right := sum(last.values()):
        yield _("Your own mistakes put right: {count}.").format(count=put_right)
    for habit in Habit:
        counts, span = [len(game.losses_to(habit)) for game in games], len(games) // 2
        now, before = sum(counts[-span:]), sum(counts[-2 * span : -span])
        if span > 1 and before >= max(2, 2 * now):
            yield ngettext(
                "{habit}: {now} in your last {count} game, {before} in the {count} before.",
                "{habit}: {now} in your last {count} games, {before} in the {count} before.",
                span,
            ).format(habit=habit_name(habit), now=now, before=before)
        marks = [result.is_right for result in results if result.habit == habit]
        span = min(LATELY, len(marks) // 2)
        now, before = sum(marks[len(marks) - span :]), sum(marks[:span])
        if now >= before + 2:
            text = _("{habit}: you solved {before} of {count} tasks at first, and {now} lately.")
            yield text.format(habit=habit_name(habit), now=now, before=before, count=span)
