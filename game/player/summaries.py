"""A whole game in a few words."""

from datetime import date

from game.engine.text import translatable
from game.player.storage.format import Origin, Save
from game.player.text.dates import format_day
from game.player.text.language import _, ngettext
from game.player.text.rulebook import game_name
from game.solver.catalogue import Grade, winnable_deals

GRADE_NAMES = {
    Grade.EASY: translatable("winnable, easy"),
    Grade.MEDIUM: translatable("winnable, medium"),
    Grade.HARD: translatable("winnable, hard"),
}


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{rest:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def moves_text(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count)


def home_text(count: int) -> str:
    return _("{count} of 104 home").format(count=count)


def game_title(save: Save) -> str:
    return f"{game_name(save.rules)} · {start_title(save)}"


def start_title(save: Save) -> str:
    """Which cards a game began from."""
    if save.day:
        day = format_day(date.fromisoformat(save.day), day="numeric", month="long")
        return _("Deal of {day}").format(day=day)
    return _("Deal #") + save.deal if save.deal else _("Your own layout")


def deal_kind(save: Save) -> str:
    if save.gave_up.is_on and not save.won:
        return _("given up")
    if save.day:
        return ""
    if save.board:
        return _("maybe winnable")
    if grade := winnable_deals(save.game).get(int(save.deal)):
        return _(GRADE_NAMES[grade])
    if save.winnable:
        return _("winnable")
    return _("maybe winnable") if save.rules.house else ""


def outcome(save: Save) -> str:
    if save.origin is Origin.MOVES:
        return _("not counted")
    if save.won:
        return _("won with help") if save.assisted else _("won")
    if save.result:
        return _("given up") if save.gave_up.is_on else _("lost")
    return _("unfinished")
