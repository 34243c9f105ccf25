"""These sentences tell a mistake as a missed plan and what it gains, and answer a try."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.text import translatable
from game.parts.coach.coaching import joined, plan_text
from game.parts.coach.plans import Teller
from game.player.text.language import _, ngettext
from game.player.text.wording import label, sentence
from game.solver.coach.advice import Mark, Mistake, Ruling
from game.solver.coach.drawbacks import reason_against
from game.solver.coach.gains import Gain, Prize, gain_of
from game.solver.coach.point import card_moves
from game.solver.coach.steps import table_moves
from game.solver.sight import as_seen, counted_out, played, undeclared

_SOON = 6  # moves; a column that was empty again by then was not really spent
_GAINS = {
    Prize.WINS: translatable("You could still have won"),
    Prize.EMPTIES_COLUMN: translatable("You could have emptied column {column}"),
    Prize.KEEPS_COLUMN: translatable("You could have kept column {column} free for later cards"),
    Prize.TURNS_UP: translatable("You could have turned up a card in column {column}"),
    Prize.SAVES_FROM_WASTE: translatable("You could have got the {card} out of the waste"),
    Prize.GETS_HOME: translatable("You could have got the {card} home"),
    Prize.UNCOVERS: translatable("You could have uncovered the {card}"),
    Prize.KEEPS_PLACE: translatable("You could have kept the {card} free for a later {other}"),
    Prize.KEEPS_FREE: translatable("You could have left the {card} uncovered"),
    Prize.KEEPS_IN_REACH: translatable("You could have had the {card} within easier reach"),
    Prize.WAITS: translatable("You could have seen the next card first"),
}


class _Told:
    """This holds the parts of one mistake's sentences, so that they name each card alike."""

    def __init__(self, position: Position, mistake: Mistake) -> None:
        self.turn, self.shown = undeclared(mistake.played), undeclared(mistake.shown)
        self.teller = teller = Teller(position, self.turn[:1], self.shown)
        self.gain = gain_of(teller.seen, self.turn, mistake.better)
        self.drawback = reason_against(teller.seen, self.turn[0], mistake.better)

    def could_have(self) -> str:
        prize, _card, other, number = self.gain
        if prize is Prize.SENDS_HOME:
            return ngettext(
                "You could have sent {count} more card home",
                "You could have sent {count} more cards home",
                number,
            )
        if prize is Prize.CLEARS_WASTE:
            return ngettext(
                "You could have got {count} card out of the waste",
                "You could have got {count} cards out of the waste",
                number,
            )
        moved = [each.cards[0].face for each in card_moves(self.teller.seen, self.turn[:1])]
        if other and other.face in moved:
            return self.teller.gain(
                _("You could have kept the {card} free for the other {other}"), self.gain
            )
        return self.teller.gain(_(_GAINS[prize]), self.gain)

    def done(self) -> str:
        if not self.turn[0].is_turn:
            return self.teller.steps(_("you moved {cards} {place}"), self.turn[:1])
        return _("you turned a card") if self.teller.seen.stock else _("you turned the waste over")


def gain_text(position: Position, mistake: Mistake) -> str:
    """Say what the missed plan would have gained, without the move that missed it."""
    return _Told(position, mistake).could_have() + "."


def reason_text(position: Position, mistake: Mistake) -> str:
    """Say what was wrong with a move that has just been named: its gain, or how it lost a win."""
    told = _Told(position, mistake)
    if told.gain.prize is not Prize.WINS:
        return told.could_have() + "."
    if told.drawback:
        return sentence(told.teller.drawback(told.drawback) + ".")
    return _("Every card was known by then.")


def missed_text(positions: Sequence[Position], mistake: Mistake) -> str:
    """Say in one sentence what the missed plan would have gained, and what was played instead.

    `positions` are those of the whole game, which show what came of it.
    """
    told = _Told(positions[mistake.at], mistake)
    if told.gain.prize is Prize.KEEPS_COLUMN and told.gain.card:
        done = _("you put the {card} there").format(card=label(told.gain.card))
        if not mistake.was_let_off:
            done = _with_its_stay(done, told.gain, positions[mistake.at + 1 :])
    else:
        done = told.done()
    if told.gain.prize is Prize.WINS and told.drawback:
        done += ": " + told.teller.drawback(told.drawback)
    text = _("{gain}, but {done}").format(gain=told.could_have(), done=done)
    if mistake.was_let_off:
        return _("{mistake}; the next card let you off.").format(mistake=text)
    return text + "."


def _with_its_stay(done: str, gain: Gain, later: Sequence[Position]) -> str:
    """Add for how long the filled column stayed full in the game."""
    moves = next((n for n, each in enumerate(later) if not each.columns[gain.number]), None)
    if moves is None:
        is_long = len(later) > _SOON
        return _("{done}, and it was never empty again").format(done=done) if is_long else done
    if moves <= _SOON:
        return _("{done}; luckily it was soon empty again").format(done=done)
    return ngettext(
        "{done}, and it took {count} move to empty",
        "{done}, and it took {count} moves to empty",
        moves,
    ).format(done=done)


def better_text(position: Position, mistake: Mistake) -> str:
    """Give the moves of `mistake.shown` as advice."""
    move, shown = mistake.played[0], undeclared(mistake.shown)
    if not table_moves(shown):
        if move.is_turn:
            return plan_text(position, shown)
        card = Teller(position, [move]).name(position.moved_cards(move)[0])
        return _("Leave the {card} where it is, and turn a card.").format(card=card)
    told = _Told(position, mistake)
    if told.gain.prize is Prize.WINS:  # which says nothing of what these moves are for
        return told.teller.plan(_("To begin, move {cards} {place}"), shown) + "."
    is_whole = gain_of(told.teller.seen, told.turn, shown) == told.gain
    opening = _("Move {cards} {place}") if is_whole else _("To begin, move {cards} {place}")
    return told.teller.steps(opening, shown) + "."


def ruling_text(position: Position, attempt: Sequence[Move], ruling: Ruling) -> str:
    """Answer a try from `position`. The words are about the try's own moves, and no other plan."""
    if mistake := ruling.mistake:
        before = played(counted_out(as_seen(position)), undeclared(attempt[: mistake.at]))
        return joined(_("Not that."), wrong_text(before, mistake))
    if ruling.is_hopeless:
        return _("The solver finds no win from here, whatever you play.")
    if ruling.mark is Mark.GOING:
        return _("Right so far. Go on.")
    return _("Yes, that is the plan.") if ruling.is_the_answer else _("Yes, that works too.")


def wrong_text(position: Position, mistake: Mistake) -> str:
    """Say why a move is wrong, if possible without giving the answer away."""
    told = _Told(position, mistake)
    if told.drawback:
        return sentence(f"{told.done()}: {told.teller.drawback(told.drawback)}.")
    return _("{gain}, but {done}").format(gain=told.could_have(), done=told.done()) + "."
