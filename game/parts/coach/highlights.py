"""These sentences sum a review up: how the game went, its luck, and the player's best move."""

from collections import defaultdict
from collections.abc import Sequence

from game.engine.assist.finish import finishing_moves
from game.engine.moves import Move
from game.engine.position import Position
from game.parts.coach.coaching import joined
from game.parts.coach.mistakes import reason_text
from game.parts.coach.plans import Teller
from game.parts.second_chance.sentences import second_chance_text
from game.player.text.language import _, ngettext
from game.player.text.wording import label
from game.solver.coach.advice import Find, Mistake, Review, Swing
from game.solver.coach.habits import Habit
from game.solver.verdict import SecondChance


def is_won(end: Position) -> bool:
    """Tell whether a line ends in a win. The page's review stops before the last cards go home."""
    return end.is_won or bool(finishing_moves(end))


def lead_text(
    review: Review,
    positions: Sequence[Position],
    moves: Sequence[Move],
    found: SecondChance | None,
    dealt: int = 0,
) -> str:
    """Answer the player's first question: where a game was lost, or how well it was won.

    `found` is the game's second chance. The first `dealt` moves have no number.
    """
    worst = headline(review)
    reason = reason_text(positions[worst.at], worst) if worst else ""
    if is_won(positions[-1]):
        return joined(_won_text(review, worst, dealt), reason)
    text = second_chance_text(positions, moves, found, dealt)
    if found and (fatal := mistake_at(review, found.at)):
        return joined(text, reason_text(positions[found.at], fatal))
    if worst and (found is None or worst.at < found.at):
        biggest = _("Your biggest mistake was move {number}.").format(number=worst.at + 1 - dealt)
        return joined(text, biggest, "" if found else reason)
    return text


def headline(review: Review) -> Mistake | None:
    """Give the costliest mistake that the next card did not make good."""
    return next((mistake for mistake in review.mistakes if not mistake.was_let_off), None)


def mistake_at(review: Review, at: int) -> Mistake | None:
    """Give the mistake that was made after so many moves, if one is listed there."""
    return next((mistake for mistake in review.mistakes if mistake.at == at), None)


def _won_text(review: Review, worst: Mistake | None, dealt: int) -> str:
    won = _("The game came out with help.") if review.was_led else _("You won.")
    if worst:
        risk = _("You took a risk at move {number}.").format(number=worst.at + 1 - dealt)
        return joined(won, risk)
    if review.mistakes:
        return joined(won, _("Where you slipped, the cards let you off."))
    if review.was_led or review.accuracy is None:
        return won
    return _("Well played: a win with no mistake worth the name.")


def luck_text(
    review: Review, positions: Sequence[Position], moves: Sequence[Move], dealt: int = 0
) -> str:
    """Name the card that mattered most: a win's luckiest, or any other game's unluckiest."""
    if review.is_hopeless:
        return _("The cards were against you from the start.")
    if is_won(positions[-1]):
        swings = [swing for swing in reversed(review.swings) if swing.change > 0]
        text = _("Your luckiest card was the {card}, at move {number}.")
    else:
        swings = [swing for swing in review.swings if swing.change < 0]
        text = _("Your unluckiest card was the {card}, at move {number}.")
    if not swings:
        return _("No single card decided this game.")
    at = swings[0].at
    return text.format(card=_shown_card(positions[at + 1], moves[at]), number=at + 1 - dealt)


def swing_text(after: Position, move: Move, swing: Swing) -> str:
    """Tell a card's luck, given the move that showed it and the position after that."""
    count = abs(round(100 * swing.change))
    if swing.change > 0:
        text = ngettext(
            "Good luck: the {card} raised the chance by {count} point.",
            "Good luck: the {card} raised the chance by {count} points.",
            count,
        )
    else:
        text = ngettext(
            "Bad luck: the {card} lowered the chance by {count} point.",
            "Bad luck: the {card} lowered the chance by {count} points.",
            count,
        )
    return text.format(card=_shown_card(after, move))


def _shown_card(after: Position, move: Move) -> str:
    return label(after.waste[-1] if move.is_turn else after.columns[move.source][-1])


def best_move_text(position: Position, find: Find) -> str:
    """Tell the moves of a find and their aim, from the position that they start from."""
    teller = Teller(position, find.line)
    return teller.plan(_("You moved {cards} {place}"), find.line) + "."


def habit_to_learn(mistakes: Sequence[Mistake]) -> Habit | None:
    """Give the habit whose mistakes lost most together."""
    costs: dict[Habit, float] = defaultdict(float)
    for mistake in mistakes:
        if mistake.habit:
            costs[mistake.habit] += mistake.loss
    return max(costs, key=costs.__getitem__, default=None)
