"""An outcome is how the game on the table has ended. These are its words."""

from collections.abc import Collection
from enum import Enum

from game.engine.history import status_so_far
from game.engine.text import translatable
from game.player import clock
from game.player.session import Session
from game.player.statistics import counted, days_in_a_row, tally
from game.player.storage.format import Origin, Save
from game.player.summaries import duration, moves_text
from game.player.text.language import _, ngettext


class Outcome(Enum):
    WON = translatable("You won!")
    DEAD_END = translatable("A dead end")
    PROVED_LOST = translatable("No win is left")
    GIVEN_UP = translatable("You gave this game up")


def outcome_of(session: Session) -> Outcome | None:
    """Give None for a game that goes on. A deleted game has a message of its own."""
    save, status = session.save, status_so_far(session.position)
    if save.is_deleted:
        return None
    if status != "playing":
        return Outcome.WON if status == "won" else Outcome.DEAD_END
    if session.losses_behind:
        return Outcome.PROVED_LOST
    return Outcome.GIVEN_UP if save.gave_up.is_on and not save.won else None


def win_text(save: Save, moves: int) -> str:
    parts = [moves_text(moves)]
    if save.counted and save.won:
        parts.append(duration(save.seconds))
        if save.assisted:
            parts.append(_("with help"))
        elif not save.undone:
            parts.append(_("without undo"))
    elif save.origin is Origin.MOVES:
        parts.append(_("from a link or a record, so not counted"))
    else:
        parts.append(_("not counted"))
    return " · ".join(parts)


def win_news(save: Save, saves: Collection[Save]) -> str:
    """Say what is special about a win that has just happened. `saves` has it too."""
    games = counted(saves, save.game, boards=bool(save.board))
    if not (save.won and games and games[-1].order == save.order):
        return ""
    before, now, news = tally(games[:-1]), tally(games), []
    if not before.won + before.assisted:
        news.append(_("Your first win in this solitaire!"))
    elif not before.won and now.won:
        news.append(_("Your first win without help!"))
    elif before.best_seconds != now.best_seconds:
        news.append(_("Your best time yet!"))
    if now.streak > max(1, before.streak):
        news.append(ngettext("{count} win in a row.", "{count} wins in a row.", now.streak))
    if save.day and (streak := days_in_a_row(saves, clock.today())):
        news.append(streak)
    return " ".join(news)
