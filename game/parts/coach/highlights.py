"""How a review opens: what a friend would say of the game, and the player's best move."""

from collections import defaultdict
from collections.abc import Sequence

from game.engine.assist.finish import finishing_moves
from game.engine.moves import HOME
from game.engine.position import Position
from game.parts.coach.coaching import points
from game.parts.coach.plans import Teller
from game.player.text.language import _
from game.player.text.wording import label
from game.solver.coach.advice import Find, Mistake, Review
from game.solver.coach.drawbacks import Harm, against_playing, reason_against
from game.solver.coach.habits import Habit
from game.solver.coach.steps import steps_of

_YOURS = 0.7  # a game is the player's while the chance is this high
_EVEN = 0.5
_ALIVE = 0.1  # a game that stops with this chance was not played out
_NEAT = 90  # a lower accuracy shows slips
_MUCH = 0.15  # of small losses together


def summary_text(review: Review, positions: Sequence[Position], dealt: int = 0) -> str:
    """One sentence. Moves are numbered without the first `dealt`, which nobody played."""
    if not review.mistakes:
        return _without_mistakes(review, positions[-1])
    chances, worst = review.chances, review.mistakes[0]
    if chances[-1] == 1 and _is_won(positions[-1]):
        text = _("You won, though you took a risk at move {number}, when {event}.")
        if review.was_led:
            text = _("The game came out with help. You took a risk at move {number}, when {event}.")
    elif chances[-1] >= _ALIVE:
        text = _("The game is still open, but it got harder at move {number}, when {event}.")
    elif decisive := next((m for m in review.mistakes if _was_decisive(review, m)), None):
        worst, text = decisive, _("It was yours until move {number}, when {event}.")
    elif review.worst_cards and review.cost < -review.luck:
        text = _("Mostly it was the cards, but move {number} hurt too, when {event}.")
    else:
        text = _("Your biggest mistake was move {number}, when {event}.")
    return text.format(number=worst.at + 1 - dealt, event=_event(positions[worst.at], worst))


def _is_won(end: Position) -> bool:
    """The page's review stops before the last cards go home."""
    return end.is_won or bool(finishing_moves(end))


def _was_decisive(review: Review, mistake: Mistake) -> bool:
    """The move itself, and not the card that it showed, made a likely win unlikely for good."""
    before, later = review.chances[mistake.at], review.chances[mistake.at + 1 :]
    return before >= _YOURS and max(before - mistake.loss, *later) < _EVEN


def _without_mistakes(review: Review, end: Position) -> str:
    if _is_won(end):
        if review.accuracy is None:
            return _("The game came out, with few choices of your own to judge.")
        if review.was_led:
            return _("The game came out with help, and you made no mistake worth the name.")
        return _("Well played: a win with no mistake worth the name.")
    if review.chances[-1] == 1:
        return _("The win is still there, and you have made no mistake worth the name.")
    if review.chances[-1] >= _ALIVE:
        return _("The game is still open, and you have made no mistake worth the name.")
    if sum(mishap.loss for mishap in review.mishaps) >= _MUCH:
        return _("What went wrong was not your doing: it was a move made for you.")
    if review.cost >= _MUCH:
        return _("You made no big mistake, but small ones added up.")
    if review.slips or (review.accuracy is not None and review.accuracy < _NEAT):
        return _("It was mostly the cards: your slips were all small.")
    if review.is_hopeless:
        return _("The cards were against you, so there is nothing to regret.")
    return _("It was the cards: you made no mistake worth the name.")


def _event(position: Position, mistake: Mistake) -> str:
    move = mistake.played[0].showing(None)
    teller = Teller(position, [move])
    reason = reason_against(teller.seen, move, mistake.better)
    if move.is_turn:
        if reason and reason.card and position.stock:
            return _("you covered the {card} in the waste").format(card=label(reason.card))
        return _("you turned a card too soon")
    card, harm = label(position.moved_cards(move)[0]), reason.harm if reason else None
    if harm is Harm.TAKES_TWINS_PLACE and move.target == HOME:
        return _("you sent the wrong {card} home").format(card=card)
    if harm is Harm.TAKES_TWINS_PLACE:
        return _("you played the wrong {card}").format(card=card)
    if move.target == HOME:
        return _("you sent the {card} home too soon").format(card=card)
    return teller.steps(_("you moved the {cards} {place}"), [move])


def best_move_text(position: Position, find: Find, is_brief: bool = False) -> str:
    """For the position that the find starts from."""
    teller = Teller(position, find.line, [find.obvious])
    if not steps_of(teller.seen, find.line):
        return _("{done}: {drawback}.").format(
            done=teller.steps(_("You were right not to move {cards} {place}"), [find.obvious]),
            drawback=teller.drawback(against_playing(teller.seen, find.obvious)),
        )
    text = teller.plan(_("You moved {cards} {place}"), find.line, is_past=True) + "."
    if find.obvious.is_turn or is_brief:
        return text
    worse = teller.steps(_("That was better than just moving {cards} {place}"), [find.obvious])
    return f"{text} {worse}."


def habit_to_learn(review: Review) -> Habit | None:
    costs: dict[Habit, float] = defaultdict(float)
    for mistake in review.mistakes + review.slips:
        if mistake.habit:
            costs[mistake.habit] += mistake.loss
    return max(costs, key=costs.__getitem__, default=None)


def sums_text(review: Review, dealt: int = 0) -> str:
    """Rounded so that they add up to the graph's own change."""
    cost = round(100 * review.cost)
    luck = round(100 * review.chances[-1]) - round(100 * review.chances[dealt]) + cost
    text = _("In points of that chance, the cards came to {luck} and the moves to {cost}.")
    sums = text.format(luck=points(luck / 100), cost=points(-cost / 100))
    return " ".join([sums, _("That includes changes too small to list.")])


def accuracy_text(accuracy: int | None) -> str:
    """What the figure means, or why there is none."""
    if accuracy is None:
        return _("Too little depended on your choices to give an accuracy.")
    return _("Accuracy is how well you chose when it mattered, whatever the cards: 100 is best.")
