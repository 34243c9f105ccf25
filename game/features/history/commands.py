"""Listing, opening, deleting and restoring games."""

import json

from game.page.contents import Contents, Tag, button, icon, shown_if, tag
from game.page.messages import way_back_value
from game.page.offers import Occasion
from game.page.state import Sheet, State, action
from game.player.news import WayBack
from game.player.statistics import listed, recently_deleted
from game.player.storage.format import Save
from game.player.summaries import duration, game_title, home_text, outcome, start_title
from game.player.text.dates import format_time
from game.player.text.language import _
from game.player.text.rulebook import game_name

_AT_ONCE = 12


class History(Sheet):
    def __init__(self) -> None:
        super().__init__("history")
        self.length = _AT_ONCE
        self.just_deleted: dict[str, WayBack] = {}  # their rows stay, with the way back

    def contents(self, state: State) -> Contents:
        saves = state.player.shelf.saves()
        saves |= {id: saves[id].restored for id in self.just_deleted if id in saves}
        games, deleted = listed(saves), recently_deleted(saves)
        rows = [
            _restore_row(self.just_deleted[id], _("Game deleted."))
            if id in self.just_deleted
            else _row(state, id, save)
            for id, save in games[: self.length]
        ]
        deleted_rows = [
            _restore_row(WayBack(id, deleted=save.deleted, was_on_table=False), game_title(save))
            for id, save in deleted
        ]
        return {
            "#shelf": rows,
            "#no-games": shown_if(not games),
            "[data-action=more-games]": shown_if(games[self.length :]),
            "#deleted": shown_if(deleted),
            "#deleted-games": deleted_rows,
        }


def _row(state: State, id: str, save: Save) -> Tag:
    progress = f"{home_text(save.home)} · {duration(save.seconds)}" if save.counted else ""
    entry = button(
        "open",
        id,
        tag("b", game_name(save.rules)),
        tag("small", start_title(save)),
        tag("small", format_time(save.played, dateStyle="medium")),
        tag("small", progress),
        tag("span", outcome(save)),
        data_result=save.result,
        aria_current=id == state.session.id and "true",
    )
    title = game_title(save)
    offers = [(each.action, each.label) for each in state.offered(Occasion.LISTED, id, save)]
    tools = [
        button(
            name,
            id,
            icon(name.removesuffix("-game")),
            class_="icon",
            title=label,
            aria_label=f"{label}: {title}",
        )
        for name, label in [*offers, ("delete", _("Delete"))]
    ]
    return tag("li", entry, *tools)


def _restore_row(way_back: WayBack, text: str) -> Tag:
    restore = button("restore", way_back_value(way_back), _("Restore"))
    return tag("li", tag("p", restore, tag("span", text)))


@action("history")
def _open_list(state: State, value: str) -> None:
    state.sheet = History()


@action("more-games")
def _list_more(state: State, value: str) -> None:
    state.sheet_of(History).length += _AT_ONCE


@action("open")
def _open_game(state: State, id: str) -> None:
    state.lay(state.player.open_game(id))


@action("delete")
def _delete(state: State, id: str) -> None:
    state.news = state.player.delete(id)
    if state.news and state.news.way_back:
        state.sheet_of(History).just_deleted[id] = state.news.way_back


@action("restore")
def _restore(state: State, value: str) -> None:
    way_back = WayBack(*json.loads(value))
    state.news = state.player.go_back(way_back)
    state.sheet_of(History).just_deleted.pop(way_back.game, None)
