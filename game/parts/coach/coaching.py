"""The coach's sentences. Each is given the position that its lines start from."""

from collections.abc import Sequence

from game.engine.assist.autoplay import is_harmless
from game.engine.cards import FACES
from game.engine.moves import WASTE, Move
from game.engine.position import Position
from game.engine.text import translatable
from game.parts.coach.plans import Teller, in_a_list
from game.player.text.language import _, ngettext
from game.player.text.wording import label, move_name, percent, sentence
from game.solver.catalogue import Known
from game.solver.coach.advice import Hint, Judgement, Mark, Mistake, Refutation, Ruling, Swing
from game.solver.coach.drawbacks import WASTE_HARMS, Drawback, Harm, reason_against, tempting
from game.solver.coach.purposes import Aim, Purpose, purposes
from game.solver.coach.steps import opening, steps_of, table_moves
from game.solver.sight import as_seen, counted_out, played
from game.solver.verdict import Proof, Verdict

_OR = translatable("{some} or {last}")
_TO_THE_PLAN = Harm.TAKES_COLUMN, Harm.TAKES_PLACE, Harm.COVERS  # name a card that it moves
_KNOWN = {
    Known.EASY: translatable("The chance allows for this being an easy winnable deal."),
    Known.MEDIUM: translatable("The chance allows for this being a medium winnable deal."),
    Known.HARD: translatable("The chance allows for this being a hard winnable deal."),
    Known.DAILY: translatable("The chance allows for this being a winnable deal of the day."),
}


def points(change: float) -> str:
    """A change in the chance, with its sign: +12, −7."""
    count = round(100 * change)
    return f"{count:+}".replace("-", "−") if count else "0"


def chance_text(chance: float) -> str:
    return _("Without peeking, a strong player's chance is {chance}.").format(
        chance=percent(chance)
    )


def chance_note(known: Known | None) -> str:
    """Empty unless the deal is a known winnable one."""
    return _(_KNOWN[known]) if known else ""


def hint_text(position: Position, hint: Hint) -> str:
    """It tells exactly the moves of `opening(position, hint.moves)`."""
    if position.is_won:
        return _("The game is won.")
    if not hint.moves:
        if hint.verdict is Verdict.LOST:
            return _("No win is left from here. Undo to try another way, or see the review.")
        return _("No way forward is in plain sight. The solver can look deeper.")
    if hint.verdict is Verdict.WINNABLE:
        start = opening(position, hint.moves)
        text = plan_text(position, start) if table_moves(start) else _("Turn the last card.")
        return _joined(_("Every card is known, and the game can be won."), text)
    text = plan_text(position, hint.moves, hint.hopes)
    if hint.verdict is Verdict.LOST:
        return _joined(_("No win is left, but the game can go a little further."), text)
    return text


def plan_text(position: Position, line: Sequence[Move], hopes: Sequence[int] = ()) -> str:
    """A line's opening as advice. The rest of a long line is told only by what it is for."""
    start = opening(position, line)
    teller = Teller(position, start)
    if not steps_of(teller.seen, start):
        return _turning_text(position, hopes)
    if len(start) == len(table_moves(line)):
        return teller.plan(_("Move {cards} {place}"), start) + "."
    text = teller.steps(_("Move {cards} {place}"), start) + "."
    if purpose := next(purposes(teller.seen, line), None):
        text += " " + _("That begins a longer plan: {purpose}.").format(purpose=teller.aim(purpose))
    return text


def _turning_text(position: Position, hopes: Sequence[int]) -> str:
    """The waste's card comes first, since it is all that is new since the last turn."""
    seen = as_seen(position)
    turn = _("Turn a card.") if seen.stock else _("Turn the waste over.")
    moves = tempting(seen)
    if moves and moves[0][0].source == WASTE:
        return _joined(turn, _warning(position, *moves[0]))
    if seen.waste and seen.stock:
        turn = _("The {card} has no place: turn a card.").format(card=label(seen.waste[-1]))
    remarks = [_warning(position, *found) for found in moves]
    if hopes:
        cards = in_a_list((label(FACES[face]) for face in hopes), _OR)
        remarks.append(_("The most welcome would be {cards}.").format(cards=cards))
    # The columns may stay as they are for many cards, so what is true of them is told by turns.
    return _joined(turn, remarks[len(seen.stock) % len(remarks)] if remarks else "")


def _warning(position: Position, move: Move, drawback: Drawback) -> str:
    teller = Teller(position, [move])
    return _("{move}, but {drawback}.").format(
        move=teller.steps(_("You could move {cards} {place}"), [move]),
        drawback=teller.drawback(drawback),
    )


def answer_text(
    position: Position, verdict: Verdict, chance: float, known: Known | None = None
) -> str:
    """For "Can I win?". What is known comes first: the verdict, or else the chance."""
    beside = chance_text(chance)
    if verdict is Verdict.WINNABLE:
        return _joined(_("Yes, this game can still be won."), beside)
    if verdict is Verdict.LOST:
        looked = _("By the cards in sight, the chance looked like {chance}.")
        beside = looked.format(chance=percent(chance)) if chance else ""
        return _joined(_("No, there is no win from here."), beside)
    if len(position.unknown_faces) > 1:
        return _joined(beside, _("Nobody has seen the hidden cards, so nothing can be proved."))
    return _joined(
        _("This deal could be won at the start.") if known else "",
        beside,
        _("So far the solver has found neither a win from here nor a proof that there is none."),
    )


def mistake_text(position: Position, mistake: Mistake) -> str:
    return _joined(played_text(position, mistake), better_text(position, mistake))


def better_text(position: Position, mistake: Mistake) -> str:
    """The moves of `mistake.point`, and their purpose."""
    move, point = mistake.played[0], mistake.point
    teller = Teller(position, [move], point)
    reason = reason_against(teller.seen, move, mistake.better)
    moved = [card for step in steps_of(teller.seen, point) for card in step.cards]
    if moved and reason and reason.harm in WASTE_HARMS and reason.card not in moved:
        aim = teller.aim(Purpose(Aim.MAKES_PLACE, reason.card))
        text = teller.steps(_("It was better to move {cards} {place}"), point) + "."
        return _joined(text, _("That begins a longer plan: {purpose}.").format(purpose=aim))
    if moved:
        text = teller.plan(_("It was better to move {cards} {place}"), point) + "."
        if reason and reason.card and reason.harm in _TO_THE_PLAN and reason.card not in moved:
            later = _("The {card} moves later in the same plan.")
            return _joined(text, later.format(card=teller.sought(reason.card)))
        return text
    if move.is_turn:
        return _("It was better to play on the table first.")
    card = label(position.moved_cards(move)[0])
    if point:
        return _("It was better to leave the {card} and turn a card.").format(card=card)
    return _("It was better to leave the {card} where it was.").format(card=card)


def played_text(position: Position, mistake: Mistake) -> str:
    """The move that is to blame, and one reason."""
    move = mistake.played[0].showing(None)
    teller = Teller(position, [move], mistake.point)
    if not move.is_turn:
        done = teller.steps(_("You moved {cards} {place}"), [move])
    else:
        done = _("You turned a card") if position.stock else _("You turned the waste over")
    if reason := reason_against(teller.seen, move, mistake.better):
        return _("{done}: {drawback}.").format(done=done, drawback=teller.drawback(reason))
    if mistake.is_proved:
        return _("{done}, and a sure win was gone.").format(done=done)
    return done + "."


def mishap_text(position: Position, mishap: Mistake) -> str:
    """For one of a review's `mishaps`."""
    move = mishap.played[0].showing(None)
    text = _("{move}: that lowered the chance. It was advice, so it is not your mistake.")
    if is_harmless(position, move):
        text = _("{move}: that lowered the chance. Auto-play did it, so it is not your mistake.")
    return sentence(text.format(move=move_name(position, move)))


def judgement_text(position: Position, judgement: Judgement) -> str:
    """Whether an attempt passes. It keeps the answer to itself: `hint_text` tells that."""
    attempt, best = judgement.attempt, judgement.best.moves
    teller = Teller(position)
    if not judgement.passes:
        return _("You can do better: this gives away some of your chance.")
    if teller.differs(attempt, best) or teller.differs(best, attempt):
        return _("Yes, that is as good as the best plan.")
    return _("Yes, that is the best plan.")


def ruling_text(position: Position, attempt: Sequence[Move], ruling: Ruling) -> str:
    """Answer a try from `position`. The words are about the try's own moves, and no other plan."""
    if mistake := ruling.mistake:
        before = played(counted_out(as_seen(position)), attempt[: mistake.at])
        return _joined(_("Not that."), played_text(before, mistake))
    if ruling.mark is Mark.GOING:
        return _("Right so far. Go on.")
    if ruling.is_the_answer:
        return _("Yes, that is the plan.")
    return _("Yes, that works too.")


def refutation_text(position: Position, refutation: Refutation, why: str = "") -> str:
    """Why the move loses, unless `why` says so, and where the best try ends."""
    gesture, win, line, stranded = refutation
    teller = Teller(position, gesture[:1])
    reason = reason_against(teller.seen, gesture[0], win)
    if reason and reason.harm is not Harm.COVERS_PLACE and not why:
        why = _("That move loses: {drawback}.").format(drawback=teller.drawback(reason))
    text = why or _("That move loses.")
    after = played(position._replace(unknown=frozenset()), gesture)
    cards = [card for s in after.sources for card in after.pile(s) if card.face == stranded]
    if len(cards) == 1:
        end = _("the {card} can never get home").format(card=Teller(after).sought(cards[0]))
    elif cards:
        end = _("one {card} can never get home").format(card=label(cards[0]))
    else:
        end = _("the game cannot come out")
    if not any(after.legal_moves()):
        return _joined(text, _("No move is left, and {end}.").format(end=end))
    if not steps_of(after, line):
        return _joined(text, _("Whatever you play next, {end}.").format(end=end))
    steps = Teller(after, line).steps(_("You can still move {cards} {place}"), line)
    return _joined(text, _("{steps}, but {end}.").format(steps=steps, end=end))


def shown_card_name(after: Position, move: Move) -> str:
    return label(after.waste[-1] if move.is_turn else after.columns[move.source][-1])


def swing_text(after: Position, move: Move, swing: Swing) -> str:
    """A card's luck, given the move that showed it and the position after that."""
    card, count = shown_card_name(after, move), abs(round(100 * swing.change))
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
    return text.format(card=card)


def proof_text(proof: Proof, moves: int) -> str:
    """For a game of so many moves. A move is named only if the position after it is proved lost."""
    good, bad = proof.last_winnable, proof.first_lost
    if good == moves:
        return _("With every card known, the win is still there.")
    if bad == 0:
        return _("Even with every card known, this deal could not be won.")
    if good < 0 and bad > moves:
        return _("With every card known, the solver could not tell whether there was a win.")
    if good < 0:
        text = _("With every card known, there was no win after move {bad}. Earlier is unproved.")
    elif bad == good + 1:
        text = _("With every card known, the win was there until move {bad}, which let it go.")
    elif good == 0 and bad <= moves:
        text = _("With every card known, the deal could be won. After move {bad} it could not.")
    elif good == 0:
        text = _("With every card known, the deal could be won. The rest is unproved.")
    elif bad <= moves:
        text = _(
            "With every card known, the win was there after move {good} and gone by move {bad}."
        )
    else:
        text = _(
            "With every card known, the win was there after move {good}. The rest is unproved."
        )
    return text.format(good=good, bad=bad)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
