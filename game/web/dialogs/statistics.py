"""Statistics, the chart and the list of games."""

from game.engine.rules import GAMES
from game.player.statistics import counted, listed, tally
from game.player.storage.saves import Save
from game.player.text.language import _
from game.player.text.summaries import duration, outcome
from game.web.browser.dom import Element, button, by_id, format_date, listen, make
from game.web.commands import Commands
from game.web.input.buttons import Buttons
from game.web.play import Play

_CHARTED, _LISTED_AT_ONCE = 40, 12


class Statistics:
    def __init__(self, play: Play, commands: Commands, actions: Buttons) -> None:
        self._play, self._player = play, play.player
        self._saves: dict[str, Save] = {}
        self._unlisted: list[tuple[str, Save]] = []
        actions.opens("statistics", "statistics", self._fill)
        actions.opens("reset", "reset")
        actions.on("reset-confirmed", lambda: self._reset(actions))
        actions.on("more-games", self._list_more)
        actions.on_value("open", lambda id: commands.switch(lambda: play.player.open_game(id)))
        listen(by_id("statistics-game"), "change", lambda event: self._count(event.target.value))

    def _fill(self) -> None:
        self._play.save()
        self._saves = self._player.shelf.saves()
        game, select = self._play.session.save.game, by_id("statistics-game")
        select.replaceChildren(*(make("option", _(r.name), value=r.id) for r in GAMES.values()))
        select.value = game
        self._count(game)
        self._unlisted = listed(self._saves)
        by_id("shelf").replaceChildren(*([] if self._unlisted else [_("No games yet")]))
        self._list_more()

    def _count(self, game: str) -> None:
        saves = counted(self._saves.values(), game)
        both = [tally([save for save in saves if save.winnable is kind]) for kind in (True, False)]
        rows: dict[str, list[object]] = {
            _("Played"): [t.played for t in both],
            _("Won unaided"): [t.won for t in both],
            _("Of those, without undo"): [t.without_undo for t in both],
            _("Won with help"): [t.assisted for t in both],
            _("Given up"): [t.lost for t in both],
            _("Winning streak"): [t.streak for t in both],
            _("Longest streak"): [t.best_streak for t in both],
            _("Best time"): [
                "—" if t.best_seconds is None else duration(t.best_seconds) for t in both
            ],
        }
        heads = (make("th", text, scope="col") for text in (_("Winnable deals"), _("Any deals")))
        body = (
            make("tr", make("th", name, scope="row"), *(make("td", str(n)) for n in figures))
            for name, figures in rows.items()
        )
        by_id("tallies").replaceChildren(
            make("thead", make("tr", make("td"), *heads)), make("tbody", *body)
        )
        self._chart(saves[-_CHARTED:])

    def _chart(self, saves: list[Save]) -> None:
        bars = (
            make("i", style=f"--home:{save.home}", title=str(save.home), data_result=save.result)
            for save in saves
        )
        by_id("chart").replaceChildren(*bars)
        figures = ", ".join(str(save.home) for save in saves)
        by_id("chart").ariaLabel = figures or _("No games yet")

    def _list_more(self) -> None:
        batch, self._unlisted = self._unlisted[:_LISTED_AT_ONCE], self._unlisted[_LISTED_AT_ONCE:]
        by_id("shelf").append(*(_entry(id, save) for id, save in batch))
        button("more-games").hidden = not self._unlisted

    def _reset(self, actions: Buttons) -> None:
        self._player.reset_statistics()
        actions.run("statistics")


def _entry(id: str, save: Save) -> Element:
    when = format_date(save.updated, dateStyle="short")
    progress = f"{save.home}/104 · {duration(save.seconds)}" if save.counted else ""
    return make(
        "button",
        make("span", _(GAMES[save.game].name)),
        make("span", outcome(save)),
        make("small", f"{_('Deal #')}{save.deal} · {when}"),
        make("small", progress),
        data_action="open",
        data_result=save.result,
        value=id,
    )
