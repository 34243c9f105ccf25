"""These sentences give advice. Each is given the position that its lines start from."""

from collections.abc import Sequence

from game.engine.cards import FACES
from game.engine.moves import WASTE, Move
from game.engine.position import Position
from game.engine.text import translatable
from game.parts.coach.plans import Teller, in_a_list
from game.player.text.language import _
from game.player.text.wording import label, percent
from game.solver.catalogue import Known
from game.solver.coach.advice import Hint
from game.solver.coach.drawbacks import Drawback, tempting
from game.solver.coach.gains import aims
from game.solver.coach.steps import opening, steps_of, table_moves
from game.solver.sight import as_seen
from game.solver.verdict import Verdict

_OR = translatable("{some} or {last}")


def chance_text(chance: float) -> str:
    return _("Without peeking, a strong player's chance is {chance}.").format(
        chance=percent(chance)
    )


def chance_note(known: Known | None) -> str:
    """Say that the chance allows for a known winnable deal. For any other deal, say nothing."""
    return _("The chance takes into account that this deal can be won.") if known else ""


def hint_text(position: Position, hint: Hint) -> str:
    """Put a hint into words. They tell exactly the moves of `opening(position, hint.moves)`."""
    if position.is_won:
        return _("The game is won.")
    if not hint.moves:
        if hint.verdict is Verdict.LOST:
            return _("No win is left from here. Undo to try another way, or see the review.")
        return _("No way forward is in plain sight. The solver can look deeper.")
    if hint.verdict is Verdict.WINNABLE:
        start = opening(position, hint.moves)
        text = plan_text(position, start) if table_moves(start) else _("Turn the last card.")
        return joined(_("Every card is known, and the game can be won."), text)
    text = plan_text(position, hint.moves, hint.hopes)
    if hint.verdict is Verdict.LOST:
        return joined(_("No win is left, but the game can go a little further."), text)
    return text


def plan_text(position: Position, line: Sequence[Move], hopes: Sequence[int] = ()) -> str:
    """Give a line's opening as advice. The rest of a long line is told only by what it is for."""
    start = opening(position, line)
    teller = Teller(position, start)
    if not steps_of(teller.seen, start):
        return _turning_text(position, hopes)
    if len(start) == len(table_moves(line)):
        return teller.plan(_("Move {cards} {place}"), start) + "."
    text = teller.steps(_("Move {cards} {place}"), start) + "."
    if aim := next(aims(teller.seen, line), None):
        text += " " + _("That begins a longer plan: {aim}.").format(aim=teller.aim(aim))
    return text


def _turning_text(position: Position, hopes: Sequence[int]) -> str:
    """Advise turning a card, and add why a tempting move is no better, or which cards would help.

    A move of the waste's card comes first, since that card is all that is new since the last turn.
    """
    seen = as_seen(position)
    turn = _("Turn a card.") if seen.stock else _("Turn the waste over.")
    moves = tempting(seen)
    if moves and moves[0][0].source == WASTE:
        return joined(turn, _warning(position, *moves[0]))
    if seen.waste and seen.stock:
        turn = _("The {card} has no place: turn a card.").format(card=label(seen.waste[-1]))
    remarks = [_warning(position, *found) for found in moves]
    if hopes:
        cards = in_a_list((label(FACES[face]) for face in hopes), _OR)
        remarks.append(_("The most welcome would be {cards}.").format(cards=cards))
    # The columns may stay as they are for many cards, so what is true of them is told by turns.
    return joined(turn, remarks[len(seen.stock) % len(remarks)] if remarks else "")


def _warning(position: Position, move: Move, drawback: Drawback) -> str:
    teller = Teller(position, [move])
    return _("{move}, but {drawback}.").format(
        move=teller.steps(_("You could move {cards} {place}"), [move]),
        drawback=teller.drawback(drawback),
    )


def answer_text(
    position: Position, verdict: Verdict, chance: float, known: Known | None = None
) -> str:
    """Answer "Can I win?". What is known comes first: the verdict, or else the chance."""
    beside = chance_text(chance)
    if verdict is Verdict.WINNABLE:
        return joined(_("Yes, this game can still be won."), beside)
    if verdict is Verdict.LOST:
        looked = _("By the cards in sight, the chance looked like {chance}.")
        beside = looked.format(chance=percent(chance)) if chance else ""
        return joined(_("No, there is no win from here."), beside)
    if len(position.unknown_faces) > 1:
        return joined(beside, _("Nobody has seen the hidden cards, so nothing can be proved."))
    return joined(
        _("This deal could be won at the start.") if known else "",
        beside,
        _("So far the solver has found neither a win from here nor a proof that there is none."),
    )


def joined(*sentences: str) -> str:
    """Join sentences into one text, leaving out the empty ones."""
    return " ".join(filter(None, sentences))
