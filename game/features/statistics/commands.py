"""One line and one chart, the costliest habit, and all the figures behind a fold."""

from typing import Any

from game.engine.cards import CARDS
from game.engine.rules import GAMES
from game.page.contents import Contents, Tag, shown_if, tag
from game.page.state import Sheet, State, action
from game.parts.assessments import Assessor
from game.parts.chart import chart
from game.parts.coach.habits import habit_name
from game.parts.progress import LATELY, assessed_games, costliest_habit, finished_games
from game.player.statistics import Tally, counted, tally
from game.player.storage.format import Save
from game.player.summaries import duration
from game.player.text.language import _, ngettext
from game.player.text.rulebook import game_name
from game.player.text.wording import percent
from game.worker.reports import Question

_CHARTED = 40
_BOARDS = " boards"  # ends the value of a choice


class Statistics(Sheet):
    def __init__(self, choice: str) -> None:
        super().__init__("statistics", statistics_game=choice)
        self._assessor = Assessor()

    def keep_up(self, state: State) -> None:
        self._assessor.keep_up(state, finished_games(state.player.shelf.saves(), _CHARTED))

    def questions(self, state: State) -> list[Question[Any]]:
        return self._assessor.questions

    def contents(self, state: State) -> Contents:
        everything, choice = state.player.shelf.saves(), self.fields["statistics-game"]
        boards = choice.endswith(_BOARDS)
        saves = counted(everything.values(), choice.removesuffix(_BOARDS), boards)
        names = _choices(list(everything.values()), state.session.save)
        assessed = assessed_games(state.player, _CHARTED)
        figures = ((game.save, game.assessment.accuracy) for game in assessed if game.save in saves)
        accuracies = [(save, figure) for save, figure in figures if figure is not None]
        habit = costliest_habit(assessed_games(state.player, LATELY))
        return {
            "#statistics-game": [tag("option", name, value=id) for id, name in names.items()],
            "#statistics-line": _leading_line(
                tally(saves), [figure for _save, figure in accuracies]
            ),
            "#accuracy": shown_if(accuracies),
            "#accuracy-chart": chart(accuracies, 100),
            "#habit": shown_if(habit),
            "#habit-name": habit_name(habit) if habit else "",
            "#tallies": _table(saves, is_of_deals=not boards),
            "#chart": chart([(save, save.home) for save in saves[-_CHARTED:]], len(CARDS)),
        }


def _leading_line(found: Tally, accuracies: list[int]) -> str:
    wins = found.won + found.assisted
    if not (finished := wins + found.lost):
        return _("No finished games yet. A game ends when you win it, or give it up with New.")
    text = ngettext(
        "You have won {wins} of {count} game.", "You have won {wins} of {count} games.", finished
    )
    sentences = [text.format(wins=wins)]
    if lately := accuracies[-LATELY:]:
        sentences.append(
            _("Your accuracy lately is {figure}.").format(figure=round(sum(lately) / len(lately)))
        )
    return " ".join(sentences)


def _table(saves: list[Save], is_of_deals: bool) -> list[Tag]:
    columns = {_("Total"): tally(saves)}
    if is_of_deals:
        columns[_("Winnable deals")] = tally([save for save in saves if save.winnable])
        columns[_("Random deals")] = tally([save for save in saves if not save.winnable])
    figures = [_figures(column) for column in columns.values()]
    heads = (tag("th", text, scope="col") for text in columns)
    body = (
        tag("tr", tag("th", name, scope="row"), *(tag("td", str(f[name])) for f in figures))
        for name in figures[0]
    )
    return [tag("thead", tag("tr", tag("td"), *heads)), tag("tbody", *body)]


def _choices(saves: list[Save], on_table: Save) -> dict[str, str]:
    names = {rules.id: _(rules.name) for rules in GAMES.values()}
    for save in (*(s for s in saves if s.counted and (s.board or s.game not in GAMES)), on_table):
        if not save.puzzle:
            title = game_name(save.rules)
            own_layouts = _("{game}, your own layouts").format(game=title)
            names[_choice(save)] = own_layouts if save.board else title
    return names


def _choice(save: Save) -> str:
    return save.game + (_BOARDS if save.board and not save.puzzle else "")


def _figures(found: Tally) -> dict[str, object]:
    return {
        _("Played"): found.played,
        _("Won, of those finished"): "—" if found.win_rate is None else percent(found.win_rate),
        _("Won unaided"): found.won,
        _("Of those, without undo"): found.without_undo,
        _("Won with help"): found.assisted,
        _("Given up"): found.lost,
        _("Winning streak"): found.streak,
        _("Longest streak"): found.best_streak,
        _("Best time"): "—" if found.best_seconds is None else duration(found.best_seconds),
    }


@action("statistics")
def _open(state: State, value: str) -> None:
    state.sheet = Statistics(_choice(state.session.save))


@action("reset")
def _ask_to_reset(state: State, value: str) -> None:
    state.sheet = Sheet("reset")


@action("reset-confirmed")
def _reset(state: State, value: str) -> None:
    state.player.reset_statistics()
    state.run("statistics")
