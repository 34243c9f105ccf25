"""A whole game in a few words."""

from game.engine.text import translatable
from game.player.storage.saves import Save
from game.player.text.language import _, ngettext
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


def deal_kind(save: Save) -> str:
    if save.day:
        return _("deal of the day, winnable")
    if grade := winnable_deals(save.game).get(int(save.deal)):
        return _(GRADE_NAMES[grade])
    return _("winnable") if save.winnable else ""


def win_text(save: Save, moves: int) -> str:
    parts = [ngettext("{count} move", "{count} moves", moves)]
    if save.counted:
        parts.append(duration(save.seconds))
        if save.assisted:
            parts.append(_("with help"))
        elif not save.undone:
            parts.append(_("without undo"))
    return " · ".join(parts)


def outcome(save: Save) -> str:
    if save.origin == "moves":
        return _("not counted")
    if save.result == "won":
        return _("won with help") if save.assisted else _("won")
    return _("given up") if save.result else _("unfinished")
