"""Statistics, derived from the saves."""

from collections.abc import Iterable
from typing import NamedTuple

from game.player.storage.saves import Save


class Tally(NamedTuple):
    played: int
    lost: int
    won: int  # clean wins, like the three figures after the next
    assisted: int
    without_undo: int
    best_seconds: int | None
    streak: int
    best_streak: int


def counted(saves: Iterable[Save], game: str) -> list[Save]:
    """The games that count, oldest result first."""
    found = [save for save in saves if save.counted and save.game == game]
    return sorted(found, key=lambda save: save.ended or save.updated)


def tally(saves: list[Save]) -> Tally:
    """An assisted win neither lengthens a streak nor ends it."""
    clean = [save for save in saves if save.result == "won" and not save.assisted]
    streak = best_streak = lost = assisted = 0
    for save in saves:
        if save.result == "lost":
            streak, lost = 0, lost + 1
        elif save.result and save.assisted:
            assisted += 1
        elif save.result:
            streak += 1
            best_streak = max(best_streak, streak)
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
    """The games that can be opened: unfinished ones first, then the latest."""
    found = [(id, save) for id, save in saves.items() if save.line and not save.is_untouched]
    return sorted(found, key=lambda item: (_is_over(item[1]), -item[1].updated))


def _is_over(save: Save) -> bool:
    return bool(save.result) or save.origin == "moves"


def solved_days(saves: Iterable[Save]) -> set[str]:
    return {save.day for save in saves if save.day and save.result == "won"}
