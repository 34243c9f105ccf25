"""The panel of a win."""

from collections.abc import Collection

from game.page.contents import Contents, shown_if
from game.page.state import State
from game.player import clock
from game.player.statistics import counted, day_marks, streak_text, tally
from game.player.storage.format import Origin, Save
from game.player.summaries import duration, moves_text
from game.player.text.language import _, ngettext


def victory(state: State) -> tuple[Contents, str]:
    """The panel, and the same in words."""
    session, save = state.session, state.session.save
    text, news = win_text(save, session.moves_made(session.cursor)), ""
    if state.game_just_won == session.id:
        news = win_news(save, state.player.shelf.saves().values())
    offered = {
        "again": not save.puzzle,
        "next-puzzle": save.puzzle.isdigit(),
        "lesson-done": save.puzzle and not save.puzzle.isdigit(),
        "share-win": not save.puzzle or save.puzzle.isdigit(),
        "review-win": not (save.puzzle or save.rival),
        "compare-win": save.rival,
    }
    panel: Contents = {"#victory-text": text, "#victory-news": news}
    for action, applies in offered.items():
        panel[f"#victory [data-action={action}]"] = shown_if(applies and state.can(action))
    return panel, f"{_('You won!')} {text}. {news}".rstrip()


def win_text(save: Save, moves: int) -> str:
    parts = [moves_text(moves)]
    if save.counted and save.won:
        parts.append(duration(save.seconds))
        if save.assisted:
            parts.append(_("with help"))
        elif not save.undone:
            parts.append(_("without undo"))
    elif save.won and save.assisted and not save.solved_clean:
        parts.append(_("with help"))
    elif save.origin is Origin.MOVES:
        parts.append(_("from a link or a record, so not counted"))
    elif not save.won:
        parts.append(_("not counted"))
    return " · ".join(parts)


def win_news(save: Save, saves: Collection[Save]) -> str:
    """What is special about a win that has just happened. `saves` has it too."""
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
    if save.day and (streak := streak_text(day_marks(saves), clock.today())):
        news.append(streak)
    return " ".join(news)
