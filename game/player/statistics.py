"""Statistics and the calendar's marks are worked out from the saves, and never stored."""

from collections.abc import Iterable
from datetime import date, timedelta
from enum import IntEnum
from itertools import count
from typing import NamedTuple

from game.player.storage.format import Origin, Save
from game.player.text.language import ngettext


class Tally(NamedTuple):
    played: int
    lost: int
    won: int  # without help; `without_undo`, `best_seconds` and the streaks count only these
    assisted: int
    without_undo: int
    best_seconds: int | None
    streak: int
    best_streak: int

    @property
    def win_rate(self) -> float | None:
        """Give the share of finished games that were won, with help or without."""
        wins = self.won + self.assisted
        return wins / (wins + self.lost) if wins + self.lost else None


class DayMark(IntEnum):
    PLAYED = 1  # and not yet finished
    LOST = 2
    WON_WITH_HELP = 3
    WON = 4


def counted(saves: Iterable[Save], game: str = "", boards: bool = False) -> list[Save]:
    """List the games that count, oldest first: a solitaire's deals or boards, or else all."""
    found = [
        save
        for save in saves
        if save.counted
        and (not game or (save.game, bool(save.board)) == (game, boards))
        and not (save.is_reset or save.is_deleted)
    ]
    return sorted(found, key=lambda save: save.order)


def tally(saves: list[Save]) -> Tally:
    """Count the results. A win with help neither lengthens a streak nor ends it."""
    clean = [save for save in saves if save.won and not save.assisted]
    streak = best_streak = lost = assisted = 0
    for save in saves:
        if save.won and save.assisted:
            assisted += 1
        elif save.won:
            streak += 1
            best_streak = max(best_streak, streak)
        elif save.result:
            streak, lost = 0, lost + 1
        elif save.gave_up and save is not saves[-1]:  # an older save that was taken up again
            streak = 0
    return Tally(
        played=len(saves),
        lost=lost,
        won=len(clean),
        assisted=assisted,
        without_undo=sum(not save.undone for save in clean),
        best_seconds=min((save.seconds for save in clean), default=None),
        streak=streak,
        best_streak=best_streak,
    )


def listed(saves: dict[str, Save]) -> list[tuple[str, Save]]:
    """List the games that can be opened: unfinished ones first, then the latest."""
    found = [
        (id, save)
        for id, save in saves.items()
        if not (save.pruned or save.is_deleted or save.puzzle)
        and (
            save.lines if save.origin is Origin.MOVES else save.board or not save.is_only_looked_at
        )
    ]
    return sorted(found, key=lambda item: (_is_over(item[1]), -item[1].order))


def recently_deleted(saves: dict[str, Save]) -> list[tuple[str, Save]]:
    """List the deleted games that can still be restored whole, the latest first."""
    found = [(id, save) for id, save in saves.items() if save.is_deleted and not save.pruned]
    return sorted(found, key=lambda item: -item[1].deleted_at)


def _is_over(save: Save) -> bool:
    return bool(save.result) or save.origin is Origin.MOVES


def day_marks(saves: Iterable[Save]) -> dict[str, DayMark]:
    """Tell how each deal of the day went. Neither a reset nor deleting a game changes that."""
    marks: dict[str, DayMark] = {}
    for save in saves:
        if save.day and save.counted:
            mark = DayMark.LOST if save.result else DayMark.PLAYED
            if save.won:
                mark = DayMark.WON_WITH_HELP if save.assisted else DayMark.WON
            marks[save.day] = max(mark, marks.get(save.day, mark))
    return marks


def day_streak(marks: dict[str, DayMark], today: date, least: DayMark) -> int:
    """Count the days in a row with at least that mark. Today cannot yet break the row."""
    days = {day for day, mark in marks.items() if mark >= least}
    last = today if str(today) in days else today - timedelta(1)
    return next(length for length in count() if str(last - timedelta(length)) not in days)


def days_in_a_row(saves: Iterable[Save], today: date) -> str:
    """Tell of the streaks of deals played on their own days, if they are longer than one."""
    marks = day_marks(save for save in saves if save.on_its_day)
    played = day_streak(marks, today, DayMark.PLAYED)
    won = day_streak(marks, today, DayMark.WON_WITH_HELP)
    sentences = []
    if played > max(1, won):
        sentences.append(
            ngettext("Played {count} day in a row.", "Played {count} days in a row.", played)
        )
    if won > 1:
        sentences.append(ngettext("Won {count} day in a row.", "Won {count} days in a row.", won))
    return " ".join(sentences)
