"""The calendar marks each day, and gives a medal for each month whose goal is met."""

from collections import Counter
from datetime import date, timedelta

from game.engine.text import translatable
from game.features.daily.today import Today
from game.page.contents import Contents, Tag, button, icon, tag
from game.page.state import Sheet, State, action
from game.player import clock
from game.player.statistics import DayMark, day_marks, days_in_a_row
from game.player.text.dates import first_weekday, format_day
from game.player.text.language import _
from game.player.text.wording import sentence

GOAL = 15  # of a month's deals finished, won or lost, on their days or later
_MARKS = {
    DayMark.PLAYED: ("started", translatable("begun")),
    DayMark.LOST: ("lost", translatable("lost")),
    DayMark.WON_WITH_HELP: ("helped", translatable("won with help")),
    DayMark.WON: ("won", translatable("won")),
}


class Calendar(Sheet):
    def __init__(self) -> None:
        super().__init__("daily")
        self.month = clock.today().replace(day=1)

    def contents(self, state: State) -> Contents:
        saves, first = state.player.shelf.saves().values(), self.month
        marks = day_marks(saves)
        corner = first - timedelta((first.weekday() - first_weekday()) % 7)
        days = [corner + timedelta(count) for count in range(6 * 7)]
        names = [tag("span", format_day(day, weekday="short"), class_="aside") for day in days[:7]]
        cells = [
            _day(d, marks.get(str(d))) if d.month == first.month else tag("span") for d in days
        ]
        finished = Counter(day[:8] + "01" for day in marks if marks[day] >= DayMark.LOST)
        months = [first.replace(month=number) for number in range(1, 13)]
        won = sum(mark > DayMark.LOST for mark in marks.values())
        totals = _("Days played: {played}. Days won: {won}.").format(played=len(marks), won=won)
        streaks = days_in_a_row(saves, clock.today())
        return {
            "#month": sentence(format_day(first, month="long", year="numeric")),
            "#days": names + cells,
            "#day-legend": [tag("span", _(text), data_mark=mark) for mark, text in _MARKS.values()],
            "#goal": {"data-medal": finished[str(first)] >= GOAL},
            "#goal b": _goal_text(finished[str(first)]),
            "#goal progress": {"value": finished[str(first)], "max": GOAL},
            "#year": _("Medals of {year}").format(year=first.year),
            "#medals": [_month(month, finished[str(month)], month == first) for month in months],
            "#day-streak": {"children": [f"{totals} {streaks}".strip()], "hidden": not marks},
        }


def _goal_text(finished: int) -> str:
    text = _("The month’s medal is yours!")
    if finished < GOAL:
        text = _("{count} of {goal} deals for the month’s medal")
    return text.format(count=finished, goal=GOAL)


def _day(day: date, mark: DayMark | None) -> Tag:
    name = format_day(day, dateStyle="long")
    return button(
        "day",
        day,
        str(day.day),
        aria_label=f"{name}, {_(_MARKS[mark][1])}" if mark else name,
        aria_current=day == clock.today() and "date",
        data_mark=mark and _MARKS[mark][0],
        disabled=day > clock.today(),
    )


def _month(first: date, finished: int, is_shown: bool) -> Tag:
    return button(
        "to-month",
        first,
        icon("medal"),
        format_day(first, month="short"),
        aria_label=f"{format_day(first, month='short')}: {_goal_text(finished)}",
        aria_current=is_shown and "date",
        data_medal=finished >= GOAL,
        disabled=first > clock.today(),
    )


@action("follow-days")
def _follow_days(state: State, value: str) -> None:
    state.companions.setdefault("daily", Today(state)).keep_up(state)


@action("daily")
def _open(state: State, value: str) -> None:
    state.sheet = Calendar()


@action("month")
def _turn_page(state: State, step: str) -> None:
    calendar = state.sheet_of(Calendar)
    day = calendar.month + timedelta(31 if step == "1" else -1)
    calendar.month = min(clock.today(), day).replace(day=1)


@action("to-month")
def _turn_to(state: State, first: str) -> None:
    state.sheet_of(Calendar).month = date.fromisoformat(first)


@action("day", "today")
def _play(state: State, day: str) -> None:
    state.lay(state.player.deal_of_the_day(date.fromisoformat(day) if day else clock.today()))


@action("today-or-calendar")
def _press_today(state: State, value: str) -> None:
    state.run("daily" if state.session.save.day == str(clock.today()) else "today")
