"""The dialog of a habit, and the buttons of a drill."""

from collections.abc import Callable

from game.features.practice.drilling import Drilling
from game.features.practice.drills import Drill, drills_of
from game.page.contents import Contents, shown_if, tag
from game.page.state import Sheet, State, action
from game.parts.chart import chart
from game.parts.coach.habits import habit_advice, habit_name
from game.parts.progress import LATELY, Assessed, assessed_games, costliest_habit
from game.player.text.language import _, ngettext
from game.solver.coach.habits import Habit

_DRILLED = 100  # games; older mistakes are those of a weaker player


class Practice(Sheet):
    @property
    def habit(self) -> Habit:
        return Habit(self.fields["practice-habit"])

    def contents(self, state: State) -> Contents:
        habit, games = self.habit, assessed_games(state.player, _DRILLED)
        counts = [(game.save, len(game.losses_to(habit))) for game in games[-2 * LATELY :]]
        most = max([2, *(count for _save, count in counts)])
        drills = drills_of(games, habit)
        return {
            "#practice-habit": [tag("option", habit_name(each), value=each) for each in Habit],
            "#practice-advice": habit_advice(habit),
            "#practice-chart": chart(counts, most + most % 2),
            "#practice-trend": _trend_text(games, habit),
            "#practice :is([data-action=lesson], [data-action=theme-puzzle])": {"value": habit},
            "#practice [data-action=drill]": shown_if(any(drill.is_due for drill in drills)),
            "#practice-drills": _drills_text(drills),
        }


def _trend_text(games: list[Assessed], habit: Habit) -> str:
    """Two equal spans of games, so that their counts can be compared."""
    if not games:
        return _("Finish a game, and the coach will look for your habits.")
    counts, span = [len(game.losses_to(habit)) for game in games], min(LATELY, len(games) // 2)
    if span < 2:
        return _("Mistakes of this kind so far: {total}.").format(total=sum(counts))
    now, before = sum(counts[-span:]), sum(counts[-2 * span : -span])
    text = ngettext(
        "Mistakes of this kind: {now} in your last {count} game, {before} in the {count} before.",
        "Mistakes of this kind: {now} in your last {count} games, {before} in the {count} before.",
        span,
    ).format(now=now, before=before)
    return " ".join([text, *[_("The habit is fading.")] * (before >= 2 and 2 * now <= before)])


def _drills_text(drills: list[Drill]) -> str:
    due, right = sum(drill.is_due for drill in drills), sum(drill.is_put_right for drill in drills)
    counts = {
        _("To try again: {count}."): due,
        _("Put right: {count}."): right,
        _("Coming back another day: {count}."): len(drills) - due - right,
    }
    return " ".join(text.format(count=count) for text, count in counts.items() if count)


@action("practice")
def _open(state: State, habit: str) -> None:
    games = assessed_games(state.player, LATELY)
    habit = habit or costliest_habit(games) or next(iter(Habit))
    state.sheet = Practice("practice", practice_habit=habit)


@action("drill")
def _next_drill(state: State, value: str) -> None:
    """After the last one, the dialog shows what was put right."""
    last = state.activity
    habit = (
        Habit(last.drill.mistake.habit)
        if isinstance(last, Drilling)
        else state.sheet_of(Practice).habit
    )
    drills = drills_of(assessed_games(state.player, _DRILLED), habit)
    if drilling := next(filter(None, (Drilling.of(each) for each in drills if each.is_due)), None):
        state.sheet, state.activity = None, drilling
    else:
        state.run("practice", habit)


def _on(name: str, step: Callable[[Drilling], None]) -> None:
    @action(name)
    def command(state: State, value: str) -> None:
        if isinstance(state.activity, Drilling):
            step(state.activity)


_on("drill-check", lambda drilling: drilling.trial.hand_in())
_on("drill-again", lambda drilling: drilling.begin_again(with_the_answer=False))
_on("drill-answer", lambda drilling: drilling.begin_again(with_the_answer=True))
