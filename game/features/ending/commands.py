"""The panel of a win."""

from collections.abc import Collection

from game.engine.history import status_so_far
from game.page.contents import Contents, button
from game.page.offers import Occasion
from game.page.state import Button, Concern, Kind, Message, State, action
from game.player import clock
from game.player.statistics import counted, day_marks, streak_text, tally
from game.player.storage.format import Origin, Save
from game.player.summaries import duration, moves_text
from game.player.text.language import _, ngettext


class Ending(Concern):
    def message(self, state: State) -> Message | None:
        offers = state.offered(Occasion.GAME_OVER)
        if state.session.save.gave_up.is_on and not state.session.save.won:
            take_up = Button(_("Take it up again"), "take-up")
            return Message(_("You gave this game up."), (take_up, *offers), Kind.STATUS)
        if status_so_far(state.session.position) == "lost":
            return Message(_("A dead end: no move leads anywhere."), tuple(offers), Kind.STATUS)
        return None

    def contents(self, state: State) -> Contents:
        session, save = state.session, state.session.save
        if not session.position.is_won:
            return {}
        text, news = win_text(save, session.moves_made(session.cursor)), ""
        if state.just_ended == session.id:
            news = win_news(save, state.player.shelf.saves().values())
        offers = [button(b.action, b.value, b.label) for b in state.offered(Occasion.GAME_OVER)]
        buttons = [button("again", "", _("Next deal"), class_="primary"), *offers]
        return {"#victory-text": text, "#victory-news": news, "#victory .buttons": buttons}


@action("ending")
def _begin(state: State, value: str) -> None:
    state.companions["ending"] = Ending()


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
