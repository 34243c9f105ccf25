"""What the review says of the whole game: first the little that matters, then the details."""

from typing import NamedTuple

from game.features.review.captions import graph_text, move_title
from game.features.review.walkthrough import Walkthrough
from game.page.contents import Contents, Tag, button, shown_if, tag, with_suits
from game.parts.coach import coaching, highlights
from game.parts.coach.habits import habit_advice, habit_name
from game.player.text.language import _
from game.solver.coach.advice import Mistake, Review, Swing


class _Moment(NamedTuple):
    """A row that leads to a place of the game, and its dot on the graph."""

    kind: str
    name: str
    at: int  # its move is played after this many
    text: str = ""
    change: float = 0  # of the chance

    @property
    def is_luck(self) -> bool:
        return self.kind in ("good", "bad")

    @property
    def depth(self) -> int:
        """A move is shown before it is made, and a card once it has turned up."""
        return self.at + self.is_luck


def waiting() -> Contents:
    return {
        "#review-dots": "",
        "#review-verdict": _("Going through the game…"),
        "#review-accuracy, #review-findings": shown_if(False),
    }


def summary(walk: Walkthrough, review: Review) -> Contents:
    positions, dealt = [node.position for node in walk.line], walk.session.save.dealt
    main, others = (
        _main_moments(walk, review),
        _all_changes(walk, review) if walk.shows_details else [],
    )
    habit = highlights.habit_to_learn(review)
    dotted = {(moment.kind, moment.at): moment for moment in (*others, *main)}
    return {
        "#review-verdict": with_suits(highlights.summary_text(review, positions, dealt)),
        "#review-accuracy": shown_if(review.accuracy is not None),
        "#review-accuracy b": str(review.accuracy),
        "#review-findings": shown_if(True),
        "#review-moments": [_row(walk, moment) for moment in main],
        "#review-next-time": shown_if(habit),
        "#review-advice": habit_advice(habit) if habit else "",
        "#review-next-time button": {"value": habit or ""},
        "[data-action=review-details]": {"aria-expanded": str(walk.shows_details).lower()},
        "#review-details": shown_if(walk.shows_details),
        "#review-changes": [_row(walk, moment) for moment in others],
        "#review-words": graph_text(walk),
        "#review-sums": highlights.sums_text(review, dealt),
        "#review-meaning": highlights.accuracy_text(review.accuracy),
        "#review-note": coaching.chance_note(review.known),
        "#review-dots": [_dot(walk, review, moment) for moment in dotted.values()],
    }


def _main_moments(walk: Walkthrough, review: Review) -> list[_Moment]:
    moments = []
    if find := review.best_move:
        text = highlights.best_move_text(walk.line[find.at].position, find, is_brief=True)
        moments.append(_Moment("best", _("Your best move"), find.at, text))
    for mistake in walk.main_mistakes:
        text = coaching.played_text(walk.line[mistake.at].position, mistake)
        name = _("Your largest slip") if review.slips else _name(mistake)
        moments.append(_Moment("mistake", name, mistake.at, text))
    return moments


def _all_changes(walk: Walkthrough, review: Review) -> list[_Moment]:
    """Every steep step of the graph, in the order of the game."""
    moments = [
        *(_Moment("mistake", _name(m), m.at, change=-m.loss) for m in review.mistakes),
        *(_Moment("mishap", _("Played for you"), m.at, change=-m.loss) for m in review.mishaps),
        *(_luck(walk, swing) for swing in (*review.best_cards, *review.worst_cards)),
    ]
    return sorted(moments, key=lambda moment: moment.at)


def _luck(walk: Walkthrough, swing: Swing) -> _Moment:
    """The card is named, since the move that showed it may have been the best of the game."""
    node = walk.line[swing.at + 1]
    card = coaching.shown_card_name(node.position, node.move)
    if swing.change > 0:
        kind, name = "good", _("Good luck: the {card}")
    else:
        kind, name = "bad", _("Bad luck: the {card}")
    return _Moment(kind, name.format(card=card), swing.at, change=swing.change)


def _name(mistake: Mistake) -> str:
    return habit_name(mistake.habit) if mistake.habit else _("Mistake")


def _row(walk: Walkthrough, moment: _Moment) -> Tag:
    is_shown = walk.swing if moment.is_luck else walk.mistake or walk.find
    return button(
        "review-luck" if moment.is_luck else "review-seek",
        moment.depth,
        tag("i", data_kind=moment.kind),
        tag("b", *with_suits(moment.name)),
        tag("small", move_title(walk, moment.at + 1)),
        tag("span", *with_suits(moment.text)) if moment.text else coaching.points(moment.change),
        aria_current=str(moment.depth == walk.depth and bool(is_shown)).lower(),
    )


def _dot(walk: Walkthrough, review: Review, moment: _Moment) -> Tag:
    style = f"--at:{walk.share(moment.depth):.4f};--chance:{review.chances[moment.depth]}"
    return tag("i", data_kind=moment.kind, style=style)
