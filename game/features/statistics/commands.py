"""The dialog leads with one line and one chart, and keeps all the figures behind a fold."""

from typing import Any

from game.engine.rules import GAMES
from game.page.contents import Contents, Tag, button, shown_if, tag
from game.page.state import Sheet, State, action
from game.parts.assessments import Assessor, assessment_of
from game.parts.coach.habits import habit_name
from game.parts.progress import LATELY, Assessed, costliest_habit, finished_games
from game.player.statistics import counted, tally
from game.player.storage.format import Save
from game.player.summaries import duration, home_text, outcome, start_title
from game.player.text.dates import format_time
from game.player.text.language import _, ngettext
from game.player.text.rulebook import game_name
from game.player.text.wording import percent
from game.worker.reports import Question

_ALL = "all"
_FEWEST, _LEAST_GAIN = 4, 3  # so many earlier figures, and so many points, make a rise in accuracy


class Statistics(Sheet):
    picked = ""  # the id of the game that is named under the chart

    def __init__(self) -> None:
        super().__init__("statistics", statistics_game=_ALL)
        self._assessor = Assessor()
        self._counted_for: object = None

    def keep_up(self, state: State) -> None:
        # Thousands of saves take too long to count again at each of the worker's reports.
        now = self.fields["statistics-game"], state.player.shelf.imports, state.is_hidden
        if now != self._counted_for:
            self._counted_for = now
            self._count(state, self.fields["statistics-game"])
        self._assessor.keep_up(state, self._charted.items())

    def _count(self, state: State, choice: str) -> None:
        everything = state.player.shelf.saves()
        chosen = {id: save for id, save in everything.items() if choice in (_ALL, _choice(save))}
        saves = counted(chosen.values())
        self._charted = dict(finished_games(chosen, 2 * LATELY))
        self.picked = next(iter(self._charted), "")
        names = _choices(counted(everything.values()))
        self._totals: Contents = {
            "#statistics-game": [tag("option", name, value=id) for id, name in names.items()],
            "#statistics-line": _leading_line([save for save in saves if save.result]),
            "#time-played": _time_text(sum(save.seconds for save in saves)) if saves else "",
            "#tallies": _table(saves),
        }

    def questions(self, state: State) -> list[Question[Any]]:
        return self._assessor.questions

    def contents(self, state: State) -> Contents:
        games = [
            Assessed(id, save, assessment)
            for id, save in self._charted.items()
            if (assessment := assessment_of(state.player.store, id, save))
        ]
        figures = {game.id: game.assessment.accuracy for game in games}
        names = {id: _game_lines(save, figures.get(id)) for id, save in self._charted.items()}
        title, *lines = names.get(self.picked, [""])
        habit = costliest_habit(games[:LATELY])
        return self._totals | {
            "#accuracy": shown_if(names),
            "#bars": [self._bar(id, " · ".join(names[id]), figures.get(id)) for id in names],
            "#charted span": [tag("b", title), *(tag("small", line) for line in lines)],
            "#trend": trend_text([figure for figure in figures.values() if figure is not None]),
            "#habit": shown_if(habit),
            "#habit-name": habit_name(habit) if habit else "",
            "#habit button": {"value": habit},
        }

    def _bar(self, id: str, name: str, accuracy: int | None) -> Tag:
        return button(
            "pick-bar",
            id,
            tag("i", style=None if accuracy is None else f"--share:{accuracy / 100}"),
            title=name,
            aria_current=id == self.picked and "true",
            data_won=self._charted[id].won,
        )


def _game_lines(save: Save, accuracy: int | None) -> list[str]:
    result = [outcome(save) if save.won else home_text(save.home)]
    if accuracy is not None:
        result.append(_("accuracy {figure}").format(figure=accuracy))
    when = [] if save.day else [format_time(save.played, day="numeric", month="long")]
    return [game_name(save.rules), " · ".join([start_title(save), *when]), " · ".join(result)]


def _leading_line(finished: list[Save]) -> str:
    if not finished:
        return _("No finished games yet. A game counts once it is won or lost.")
    text = ngettext(
        "You have won {wins} of {count} game.",
        "You have won {wins} of {count} games.",
        len(finished),
    )
    return text.format(wins=sum(save.won for save in finished))


def trend_text(accuracies: list[int]) -> str:
    """Tell the accuracy of the latest games, which come first, and whether it has risen."""
    lately, before = accuracies[:LATELY], accuracies[LATELY:]
    now, then = (round(sum(figures) / (len(figures) or 1)) for figures in (lately, before))
    if len(before) >= _FEWEST and now >= then + _LEAST_GAIN:
        return _("Your accuracy has risen from {then} to {now}.").format(then=then, now=now)
    return _("Your accuracy lately is {figure}.").format(figure=now) if lately else ""


def _time_text(seconds: int) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    text = _("Time played: {hours} h {minutes} min") if hours else _("Time played: {minutes} min")
    return text.format(hours=hours, minutes=minutes)


def _table(saves: list[Save]) -> list[Tag]:
    columns = {
        _("Total"): saves,
        _("Winnable deals"): [save for save in saves if save.winnable],
        _("Random deals"): [save for save in saves if save.deal and not save.winnable],
    }
    figures = [_figures(column) for column in columns.values()]
    heads = (tag("th", text, scope="col") for text in columns)
    body = (
        tag("tr", tag("th", name, scope="row"), *(tag("td", str(f[name])) for f in figures))
        for name in figures[0]
    )
    return [tag("thead", tag("tr", tag("td"), *heads)), tag("tbody", *body)]


def _choices(saves: list[Save]) -> dict[str, str]:
    names = {_ALL: _("All solitaires")} | {rules.id: _(rules.name) for rules in GAMES.values()}
    for save in (save for save in saves if _choice(save) not in names):
        text = _("{game}, your own layouts") if save.board else "{game}"
        names[_choice(save)] = text.format(game=game_name(save.rules))
    return names


def _choice(save: Save) -> str:
    return f"{save.game} boards" if save.board else save.game


def _figures(saves: list[Save]) -> dict[str, object]:
    found = tally(saves)
    return {
        _("Played"): found.played,
        _("Won, of those finished"): "—" if found.win_rate is None else percent(found.win_rate),
        _("Won unaided"): found.won,
        _("Of those, without undo"): found.without_undo,
        _("Won with help"): found.assisted,
        _("Losses"): found.lost,
        _("Winning streak"): found.streak,
        _("Longest streak"): found.best_streak,
        _("Best time"): "—" if found.best_seconds is None else duration(found.best_seconds),
    }


@action("statistics")
def _open(state: State, value: str) -> None:
    state.sheet = Statistics()


@action("pick-bar")
def _pick(state: State, id: str) -> None:
    """A bar is too narrow for words, so the first press names its game and the next opens it."""
    statistics = state.sheet_of(Statistics)
    if statistics.picked == id:
        state.run("open-picked")
    statistics.picked = id


@action("open-picked")
def _open_picked(state: State, value: str) -> None:
    state.lay(state.player.open_game(state.sheet_of(Statistics).picked))


@action("reset")
def _ask_to_reset(state: State, value: str) -> None:
    state.sheet = Sheet("reset")


@action("reset-confirmed")
def _reset(state: State, value: str) -> None:
    state.player.reset_statistics()
    state.run("statistics")
