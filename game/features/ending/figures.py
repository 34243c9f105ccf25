"""The result card's figures tell how far the player got, beside their usual and the computer's."""

from game.engine.cards import CARDS
from game.page.contents import Tag, tag
from game.page.state import State
from game.parts.assessments import assessment_of
from game.player.statistics import counted
from game.player.storage.format import Save
from game.player.text.language import _
from game.worker.reports import Question

_USUAL_OF = 20  # the latest games


def computers_questions(state: State) -> list[Question[int]]:
    """There is none where cards are unknown, as the computer would be playing another deal."""
    if state.session.root.position.unknown:
        return []
    return [Question("game.features.ending.jobs.computers_result", state.session.save.start)]


def tiles(state: State, usual: int | None, is_assessing: bool) -> list[Tag]:
    """A figure that is on its way has its place already, so that the others do not move."""
    session, save = state.session, state.session.save
    # A game that was given up may have been left at any place.
    home = max(session.position.cards_home, 0 if state.cannot_be_won else save.home)
    found = [_tile(_("{count} of 104").format(count=home), _("cards home"))]
    if usual is not None:
        found.append(_tile(usual, _("your usual")))
    for report in map(state.report, computers_questions(state)):
        if not report.has_failed:
            title = _("The computer, without peeking")
            found.append(_tile(report.value, _("computer"), title=title))
    assessment = assessment_of(state.player.store, session.id, save) if save.counted else None
    accuracy = assessment.accuracy if assessment else None
    if accuracy is not None or is_assessing:
        found.append(_tile(accuracy, _("accuracy")))
    return found


def _tile(figure: str | int | None, name: str, **attributes: str) -> Tag:
    return tag("li", tag("b", "…" if figure is None else str(figure)), f" {name}", **attributes)


def usual_result(state: State) -> int | None:
    """Give the mean of the cards home in the player's other finished games of this solitaire."""
    save = state.session.save
    others = (each for id, each in state.player.shelf.saves().items() if id != state.session.id)
    games = counted(others, save.game, boards=bool(save.board)) if save.counted else []
    homes = [_home(each) for each in games if each.result and _home(each)][-_USUAL_OF:]
    return round(sum(homes) / len(homes)) if homes else None


def _home(save: Save) -> int:
    """A loss that an early release stored has 0, as it kept no count."""
    return len(CARDS) if save.won else save.home
