"""A result is told in three lines for a chat, which give nothing of the deal away."""

from game.engine.cards import CARDS, KING
from game.player.session import Session
from game.player.sharing.rivals import Attempt, attempt_of
from game.player.storage.assessment import Assessment
from game.player.summaries import duration, game_title, home_text
from game.player.text.language import _
from game.player.text.wording import SUIT_SIGNS

_MOONS = "🌑🌒🌒🌒🌒🌓🌓🌓🌓🌔🌔🌔🌔🌕"  # by the cards on a foundation
_AS_EMOJI = "\N{VARIATION SELECTOR-16}"


def result_text(session: Session, assessment: Assessment | None) -> str:
    save, attempt = session.save, attempt_of(session)
    accuracy = assessment.accuracy if assessment and save.result else None
    figures = [_("Won") if save.won else home_text(attempt.home)]
    if accuracy is None:
        figures.append(duration(save.seconds))
    else:
        figures.append(_("accuracy {figure}").format(figure=accuracy))
    if save.assisted:
        figures.append(_("with help"))
    if not save.result:
        figures.append(_("unfinished"))
    return "\n".join([game_title(save), _moons(attempt), " · ".join(figures)])


def _moons(attempt: Attempt) -> str:
    """Draw each suit's two foundations as moons that wax."""
    suits, is_won = [], attempt.home == len(CARDS)  # even if Auto-finish was not pressed
    for suit, sign in enumerate(SUIT_SIGNS):
        heights = (KING, KING) if is_won else attempt.end.position.heights(suit)
        suits.append(sign + _AS_EMOJI + "".join(_MOONS[n] for n in sorted(heights, reverse=True)))
    return " ".join(suits)
