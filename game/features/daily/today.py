"""Today's button has a dot until its deal is played, and a new day brings or offers that deal."""

from game.features.daily import LAST_VISIT, is_new_day
from game.page.contents import Contents
from game.page.state import Button, Concern, State
from game.player import clock
from game.player.news import Happening, News, WayBack
from game.player.statistics import day_marks
from game.player.text.language import _

_AWAY_MS = 3_600_000  # a game that was touched since then is not taken away at midnight


class Today(Concern):
    def __init__(self, state: State) -> None:
        self._left_on_table = state.session
        self._looked_at: object = None
        self._is_played = False

    def keep_up(self, state: State) -> None:
        # Reading every save takes too long to do at each move.
        shelf, save, today = state.player.shelf, state.session.save, str(clock.today())
        # While this tab was hidden, another may have played it.
        now = today, state.session, save.day and save.counted, shelf.imports, state.is_hidden
        if now != self._looked_at:
            self._looked_at, self._is_played = now, today in day_marks(shelf.saves().values())
        is_busy = state.is_hidden or state.sheet or state.activity.study
        if is_new_day(state) and (state.came_by_link or not is_busy):
            state.player.store.put(LAST_VISIT, today)
            if not (state.came_by_link or self._is_played or save.day == today):
                self._greet(state)
        self._left_on_table = state.session

    def _greet(self, state: State) -> None:
        """Lay today's deal in place of a game that is done with, and offer it beside any other."""
        session, save = state.session, state.session.save
        saves = state.player.shelf.saves().values()
        is_over = save.won or save.gave_up.is_on or (save.counted and state.cannot_be_won)
        is_spare = save.is_only_looked_at and any(each.result for each in saves)  # dealt by New
        is_old = clock.now() - max(save.ended, save.played) > _AWAY_MS
        if (is_over or is_spare) and is_old and session is self._left_on_table:
            state.player.deal_of_the_day(clock.today())
            state.lay(News(Happening.NEW_DAY, WayBack(session.id)))
        elif day_marks(saves):
            state.tell(_("There is a new deal of the day."), Button(_("Play it"), "today"))

    def contents(self, state: State) -> Contents:
        day = str(clock.today().day)
        return {"#today": {"data-unplayed": not self._is_played}, "#today-number": day}
