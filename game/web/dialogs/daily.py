"""The calendar of deals of the day."""

from datetime import date, timedelta

from game.player.player import Player
from game.player.statistics import solved_days
from game.player.text.language import _
from game.player.text.wording import sentence
from game.web.browser.dom import Element, by_id, format_date, make
from game.web.commands import Commands
from game.web.input.buttons import Buttons

_DAY_MS = 86_400_000


class Calendar:
    def __init__(self, player: Player, commands: Commands, actions: Buttons) -> None:
        self._player, self._commands = player, commands
        self._month = date.min
        actions.opens("daily", "daily", lambda: self._show(date.today()))
        actions.on_value("month", self._turn)
        actions.on_value("day", lambda day: self._play(date.fromisoformat(day)))
        actions.on("today", lambda: self._play(date.today()))

    def _play(self, day: date) -> None:
        self._commands.switch(lambda: self._player.deal_of_the_day(day))

    def _turn(self, step: str) -> None:
        self._show(min(date.today(), self._month + timedelta(31 if step == "1" else -1)))

    def _show(self, day: date) -> None:
        first = self._month = day.replace(day=1)
        monday = first - timedelta(first.weekday())
        solved = solved_days(self._player.shelf.saves(containing=f'"{first.year}-').values())
        days = [monday + timedelta(count) for count in range(6 * 7)]
        names = [make("span", _words(day, weekday="short"), class_="aside") for day in days[:7]]
        cells = [
            _day(day, day.isoformat() in solved) if day.month == first.month else make("span")
            for day in days
        ]
        by_id("month").textContent = sentence(_words(first, month="long", year="numeric"))
        by_id("days").replaceChildren(*names, *cells)


def _day(day: date, solved: bool) -> Element:
    name = _words(day, dateStyle="long")
    return make(
        "button",
        str(day.day),
        data_action="day",
        value=day.isoformat(),
        aria_label=f"{name}, {_('won')}" if solved else name,
        aria_current="date" if day == date.today() else None,
        data_solved="" if solved else None,
        disabled="" if day > date.today() else None,
    )


def _words(day: date, **style: str) -> str:
    return format_date((day - date(1970, 1, 1)).days * _DAY_MS, timeZone="UTC", **style)
