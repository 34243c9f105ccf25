"""The coach's sentences. Each is given the position that its lines start from."""

from collections.abc import Sequence

from game.engine.cards import FACES
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.text import translatable
from game.player.text.language import _, ngettext
from game.player.text.plans import Teller, listed
from game.player.text.wording import label, percent, sentence
from game.solver.coach.advice import Hint, Judgement, Mistake, Review, Swing
from game.solver.coach.drawbacks import drawbacks, tempting
from game.solver.coach.steps import opening, steps_of, table_moves
from game.solver.sight import as_seen
from game.solver.verdict import Proof, Verdict

_OR = translatable("{some} or {last}")


def points(change: float) -> str:
    """A change in the chance, with its sign: +12, −7."""
    count = round(100 * change)
    return f"{count:+}".replace("-", "−") if count else "0"


def chance_text(chance: float, rules: Rules) -> str:
    text = _("Without peeking, a strong player's chance is {chance}.")
    return _joined(text.format(chance=percent(chance)), chance_note(rules))


def chance_note(rules: Rules, is_winnable: bool = False) -> str:
    """What the chance leaves out in this game; empty if nothing."""
    if rules.house:
        return _("The chance was fitted for the plain game, without house rules.")
    if is_winnable:
        return _(
            "The chance is for any deal. This one is known to be winnable, so yours was higher."
        )
    return ""


def hint_text(position: Position, hint: Hint) -> str:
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
    text = plan_text(position, hint.moves)
    if hint.verdict is Verdict.LOST:
        return _joined(_("No win is left, but the game can go a little further."), text)
    if hint.hopes and not tempting(as_seen(position)):
        cards = listed((label(FACES[face]) for face in hint.hopes), _OR)
        return _joined(text, _("The most welcome would be {cards}.").format(cards=cards))
    return text


def plan_text(position: Position, line: Sequence[Move]) -> str:
    """A line as advice. If it is to turn a card, it names the tempting move and why not."""
    teller = Teller(position, line)
    if steps_of(teller.seen, line):
        return teller.plan(_("Move {cards} {place}"), line) + "."
    turn = _("Turn a card") if position.stock else _("Turn the waste over")
    if found := tempting(teller.seen):
        move, drawback = found
        teller = Teller(position, [move])
        return _("{turn}. {move}, but {drawback}.").format(
            turn=turn,
            move=teller.steps(_("You could move {cards} {place}"), [move]),
            drawback=teller.drawback(drawback),
        )
    return _("{turn}: nothing on the table can move.").format(turn=turn)


def answer_text(position: Position, verdict: Verdict, chance: float) -> str:
    """For "Can I win?": the verdict, and the chance beside it."""
    beside = chance_text(chance, position.rules)
    if verdict is Verdict.WINNABLE:
        text = _("Yes, this game can still be won.")
    elif verdict is Verdict.LOST:
        text = _("No, there is no win from here.")
        if chance:
            looked = _("By the cards in sight, the chance looked like {chance}.")
            beside = _joined(looked.format(chance=percent(chance)), chance_note(position.rules))
    elif len(position.unknown_faces) > 1:
        text = _("Nobody has seen the hidden cards, so nothing can be proved.")
    else:
        text = _("The solver could not tell. Searching three times as long wins 1 such game in 10.")
    return _joined(text, beside)


def mistake_text(position: Position, mistake: Mistake) -> str:
    return _joined(better_text(position, mistake), played_text(position, mistake))


def better_text(position: Position, mistake: Mistake) -> str:
    """The better plan and its purpose."""
    played, better = _compared(position, mistake)
    teller = Teller(position, played, better)
    if teller.differs(better, played):
        text = sentence(teller.plan(_("{cards} could go {place}"), better, beside=played)) + "."
    elif table_moves(better):
        steps = teller.steps(_("moving {cards} {place}"), better)
        text = _("It was better to stop after {steps}.").format(steps=steps)
    else:
        text = _("It was better to leave the table as it was and turn a card.")
    if mistake.turns == 1:
        return text
    again = ngettext(
        "The same choice came up {count} time.",
        "The same choice came up {count} times.",
        mistake.turns,
    )
    return _joined(text, again)


def played_text(position: Position, mistake: Mistake) -> str:
    """What was played, and what it gave up."""
    played, better = _compared(position, mistake)
    teller = Teller(position, played, better)
    if teller.differs(played, better):
        done = teller.steps(_("You moved {cards} {place}"), played, beside=better)
    elif played[-1].is_turn:
        done = _("You turned a card too soon")
    else:
        done = _("You stopped short")
    if mistake.is_proved:
        return _("{done}, and a sure win was gone.").format(done=done)
    if drawback := next(drawbacks(teller.seen, played, better), None):
        return _("{done}: {drawback}.").format(done=done, drawback=teller.drawback(drawback))
    return done + "."


def _compared(position: Position, mistake: Mistake) -> tuple[Sequence[Move], Sequence[Move]]:
    """In an ending the first move is to blame, and the win is too long to tell."""
    if mistake.is_proved:
        return mistake.played[:1], opening(position, mistake.better)
    return mistake.played, mistake.better


def judgement_text(position: Position, judgement: Judgement) -> str:
    """Whether an attempt passes. It keeps the answer to itself: `hint_text` tells that."""
    attempt, chance, best, passes = judgement
    figures = {"chance": percent(chance), "best": percent(best.chance)}
    teller = Teller(position, attempt, best.moves)
    if not passes:
        text = _("You can do better: this leaves a chance of {chance}, and {best} is possible.")
    elif teller.differs(attempt, best.moves) or teller.differs(best.moves, attempt):
        text = _("Yes, that is as good as the best plan: a chance of {chance}.")
    else:
        text = _("Yes, that is the best plan: a chance of {chance}.")
    return text.format(**figures)


def swing_text(after: Position, move: Move, swing: Swing) -> str:
    """A card's luck, given the move that showed it and the position after that."""
    card = label(after.waste[-1] if move.is_turn else after.columns[move.source][-1])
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
    return text.format(card=card)


def summary_text(review: Review) -> str:
    """Was it luck, or was it the play?"""
    if review.is_hopeless:
        return _("These cards never gave you a real chance. There is nothing here to regret.")
    if review.chances[-1] == 1:
        if review.mistakes:
            return _("It came out in the end, though there was a safer way.")
        return _("Well played: no mistake worth the name.")
    if not review.mistakes:
        if review.luck < -review.cost:
            return _("It was the cards: you made no mistake worth the name.")
        return _("No one mistake stands out.")
    if review.cost > -review.luck:
        return _("The play cost more than the cards did, so there is something to learn here.")
    return _("Mostly it was the cards, though the play cost something too.")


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
