"""The calendar, and the button for today's deal."""

from datetime import date, timedelta

from game.engine.text import translatable
from game.features.daily import LAST_VISIT
from game.page.contents import Contents, Tag, button, tag
from game.page.state import Concern, Sheet, State, action
from game.player import clock
from game.player.news import Happening, News, WayBack
from game.player.statistics import DayMark, day_marks, streak_text
from game.player.text.dates import first_weekday, format_day
from game.player.text.language import _
from game.player.text.wording import sentence

_MARKS = {
    DayMark.PLAYED: ("started", translatable("played")),
    DayMark.WON_WITH_HELP: ("helped", translatable("won with help")),
    DayMark.WON: ("won", translatable("won")),
}


class TodaysMark(Concern):
    """Marks the button while today's deal is unplayed."""

    _looked_at: object = None
    _is_played = False

    def keep_up(self, state: State) -> None:
        # Reading every save takes too long to do at each move.
        shelf, save, today = state.player.shelf, state.session.save, clock.today().isoformat()
        # While this tab was hidden, another may have played it.
        now = today, state.session, save.day and save.counted, shelf.imports, state.is_hidden
        if now != self._looked_at:
            self._looked_at, self._is_played = now, today in day_marks(shelf.saves().values())

    def contents(self, state: State) -> Contents:
        return {
            "#today": {"data-unplayed": not self._is_played},
            "#today-number": str(clock.today().day),
        }


class Calendar(Sheet):
    def __init__(self) -> None:
        super().__init__("daily")
        self.month = clock.today().replace(day=1)

    def contents(self, state: State) -> Contents:
        first, marks = self.month, day_marks(state.player.shelf.saves().values())
        corner = first - timedelta((first.weekday() - first_weekday()) % 7)
        days = [corner + timedelta(count) for count in range(6 * 7)]
        names = [tag("span", format_day(day, weekday="short"), class_="aside") for day in days[:7]]
        cells = [
            _day(day, marks.get(day.isoformat())) if day.month == first.month else tag("span")
            for day in days
        ]
        won = sum(mark > DayMark.PLAYED for mark in marks.values())
        totals = _("Days played: {played}. Days won: {won}.").format(played=len(marks), won=won)
        days_text = f"{totals} {streak_text(marks, clock.today())}".strip()
        return {
            "#month": sentence(format_day(first, month="long", year="numeric")),
            "#days": names + cells,
            "#day-streak": {"children": [days_text], "hidden": not marks},
        }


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


@action("mark-today")
def _mark_today(state: State, value: str) -> None:
    state.companions["daily"] = TodaysMark()


@action("daily")
def _open(state: State, value: str) -> None:
    state.sheet = Calendar()


@action("month")
def _turn_page(state: State, step: str) -> None:
    calendar = state.sheet_of(Calendar)
    day = calendar.month + timedelta(31 if step == "1" else -1)
    calendar.month = min(clock.today(), day).replace(day=1)


@action("day", "today")
def _play(state: State, day: str) -> None:
    state.lay(state.player.deal_of_the_day(date.fromisoformat(day) if day else clock.today()))


@action("new-day")
def _begin_the_day(state: State, value: str) -> None:
    """The first visit of a day does not begin with an earlier day's result."""
    player, save, today = state.player, state.session.save, clock.today()
    player.store.put(LAST_VISIT, today.isoformat())
    is_over = save.result or (save.counted and state.cannot_be_won)
    is_old = clock.day_of(max(save.ended, save.played)) < today
    if state.came_by_link or not (is_over and is_old):
        return
    if not any(s.result and s.day == today.isoformat() for s in player.shelf.saves().values()):
        last_game = WayBack(state.session.id)
        player.deal_of_the_day(today)
        state.lay(News(Happening.NEW_DAY, last_game))


@action("today-or-calendar")
def _press_today(state: State, value: str) -> None:
    state.run("daily" if state.session.save.day == clock.today().isoformat() else "today")
