"""The result card tells how the game on the table ended, and what the player can do next."""

from typing import Any

from game.features.ending import LAST_CARDS
from game.features.ending.figures import computers_questions, tiles, usual_result
from game.features.ending.outcome import Outcome, outcome_of, win_news, win_text
from game.features.ending.second_chance import Search
from game.page.contents import Contents, Tag, button, with_suits
from game.page.offers import Occasion
from game.page.state import Button, Concern, Kind, Message, State
from game.parts.assessments import Assessor
from game.parts.second_chance.question import second_chance_question
from game.parts.second_chance.sentences import is_early, stranded_spots, stranded_text
from game.player.news import Happening
from game.player.places import Spot
from game.player.text.language import _
from game.worker.reports import Question, about

_MOST_OFFERS = 3


class ResultCard(Concern):
    def __init__(self) -> None:
        self.is_open = False  # when it is closed, a message stands in for it
        self._about: tuple[str, Outcome | None] = "", None
        self._usual: int | None = None  # finding it reads every save, so it is kept
        self._search: Search | None = None
        self._assessor: Assessor | None = None
        self._last_ended = ""  # a game's id
        self._spoken: set[str] = set()

    def keep_up(self, state: State) -> None:
        session, outcome = state.session, outcome_of(state.session)
        if (session.id, outcome) != self._about:
            self._about, self._spoken = (session.id, outcome), set()
            self._usual = usual_result(state) if outcome else None
            # A post has little room, and its reader may only be stepping through.
            self.is_open = outcome is Outcome.WON or not state.player.is_guest
        if self._shown(state):
            self._follow_the_line(state)
            self._speak(state)
        self._assess(state)

    def _shown(self, state: State) -> Outcome | None:
        """Give the outcome that the card shows now, if it is in sight."""
        is_in_sight = self.is_open and not (state.activity.study or state.playback.node)
        return self._about[1] if is_in_sight and _has_card(state) else None

    def _follow_the_line(self, state: State) -> None:
        if self._shown(state) is Outcome.WON:
            self._search = None
        elif not self._search or self._search.question != second_chance_question(state.session):
            self._search = Search(state)

    def _speak(self, state: State) -> None:
        """Tell a screen reader each sentence once, and none of a search that is still going."""
        _id, outcome = self._about
        is_settled = not self._search or self._search.is_over(state)
        reason, outlook = self._sentences(state)
        for text in _(outcome.value) if outcome else "", reason, outlook if is_settled else "":
            if text and text not in self._spoken:
                self._spoken.add(text)
                state.said.append(text)

    def _assess(self, state: State) -> None:
        """Have the last game that ended assessed, unless another screen may be assessing."""
        session, news = state.session, state.news
        if self._shown(state):
            self._last_ended = session.id
        elif news and news.happening is Happening.GIVEN_UP and news.way_back:
            self._last_ended = news.way_back.game
        id = self._last_ended
        save = session.save if id == session.id else state.player.shelf.get(id)
        is_played_on = id == session.id and not (self._shown(state) or session.save.judged)
        if state.sheet or state.activity.study or is_played_on or not (save and save.counted):
            self._assessor = None
        else:
            self._assessor = self._assessor or Assessor()
            self._assessor.keep_up(state, [(id, save)])

    def questions(self, state: State) -> list[Question[Any]]:
        questions: list[Question[Any]] = []
        if self._shown(state):
            if state.cannot_be_won:
                questions.append(_stranded_question(state))
            if self._search:
                questions.append(self._search.question)
        if self._shown(state) or _is_nearly_over(state):
            questions += computers_questions(state)
        return questions + (self._assessor.questions if self._assessor else [])

    def _stranded_face(self, state: State) -> int | None:
        is_asked = self._shown(state) and state.cannot_be_won
        return state.report(_stranded_question(state)).value if is_asked else None

    def stranded(self, state: State) -> list[Spot]:
        face = self._stranded_face(state)
        return [] if face is None else stranded_spots(state.session.position, face)

    def message(self, state: State) -> Message | None:
        _id, outcome = self._about
        if outcome in (None, Outcome.WON) or self._shown(state):
            return None
        buttons = []
        if _has_card(state):
            buttons.append(Button(_("Result"), "show-result", state.session.id))
        if outcome is Outcome.GIVEN_UP:
            buttons.append(Button(_("Take it up again"), "take-up"))
        return Message(f"{_(outcome.value)}.", tuple(buttons), Kind.STATUS, topic=outcome.name)

    def contents(self, state: State) -> Contents:
        outcome = self._shown(state)
        if not outcome:
            return {"#result": {"hidden": True}, "html": {"data-result": None}}
        reason, outlook = self._sentences(state)
        is_busy = bool(self._search and not self._search.is_over(state))
        is_assessing = bool(self._assessor and self._assessor.questions)
        return {
            "html": {"data-result": "won" if outcome is Outcome.WON else "lost"},
            "#result": {"hidden": False},
            "#result-title": _(outcome.value),
            "#result-figures": tiles(state, self._usual, is_assessing),
            "#result-reason": with_suits(reason),
            "#result-outlook": {"children": [outlook], "aria-busy": is_busy and "true"},
            "#result .buttons": self._buttons(state),
            "[data-action=close-result]": {"hidden": outcome is Outcome.WON},
        }

    def _sentences(self, state: State) -> tuple[str, str]:
        """Say how the game came to this, and what there is to look forward to."""
        session, save = state.session, state.session.save
        if self._search:
            face = self._stranded_face(state)
            reason = "" if face is None else stranded_text(session.position, face)
            return reason, _outlook(state, self._search)
        is_fresh = state.just_ended == session.id
        news = win_news(save, state.player.shelf.saves().values()) if is_fresh else ""
        return win_text(save, session.moves_made(session.cursor)), news

    def _buttons(self, state: State) -> list[Tag]:
        search, main = self._search, Button(_("Next deal"), "again")
        if search and (search.best(state) or not search.is_over(state)):
            main = Button(_("Second chance"), "second-chance", state.session.id)
        offers = state.offered(Occasion.GAME_OVER)[:_MOST_OFFERS]
        return [
            button(main.action, main.value, main.label, class_="primary", data_focus=True),
            *(button(each.action, each.value, each.label) for each in offers),
        ]


def _is_nearly_over(state: State) -> bool:
    """The computer plays its own game meanwhile, so that the worker is ready when this one ends."""
    save = state.session.save
    return save.counted and not save.result and len(state.session.position.stock) <= LAST_CARDS


def _has_card(state: State) -> bool:
    """A game that is won has no card of a loss, nor has one whose moves were dropped."""
    session = state.session
    if session.save.won or session.position.is_won:
        return session.position.is_won
    return session.cannot_be_won or session.line[-1] is not session.first


def _stranded_question(state: State) -> Question[int]:
    session = state.session
    return about("game.features.ending.jobs.stranded", session.save.start, session.node)


def _outlook(state: State, search: Search) -> str:
    """Say what a second chance offers. Which move was wrong is help, and waits for the button."""
    found, is_over = search.best(state), search.is_over(state)
    if is_over and not found:
        return search.sentence(state)
    if not state.cannot_be_won:  # or giving up would be a free way to ask "Can I win?"
        return _("A second chance takes you to the last point where we find a win.")
    if found and not is_early(search.line[found.at].position, state.session.root.position):
        return _("This game was yours to win. Try again.")
    if not is_over:
        return _("Looking for the point where it slipped away…")
    if found and found.proved and found.was_in_sight:
        return _("The win slipped away in the very first cards.")
    return _("This deal needed luck in the very first cards. But it can be won.")
