"""A result in three lines for a chat. It gives nothing of the deal away."""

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
    accuracy = assessment.accuracy if assessment else None
    figures = [_("Won") if save.won else home_text(attempt.home)]
    if accuracy is None:
        figures.append(duration(save.seconds))
    else:
        figures.append(_("accuracy {figure}").format(figure=accuracy))
    figures += [_("with help")] * save.assisted
    return "\n".join([game_title(save), _moons(attempt), " · ".join(figures)])


def _moons(attempt: Attempt) -> str:
    """Each suit with its two foundations, as moons that wax."""
    suits, is_won = [], attempt.home == len(CARDS)  # even if Auto-finish was not pressed
    for suit, sign in enumerate(SUIT_SIGNS):
        heights = (KING, KING) if is_won else attempt.end.position.heights(suit)
        suits.append(sign + _AS_EMOJI + "".join(_MOONS[n] for n in sorted(heights, reverse=True)))
    return " ".join(suits)
