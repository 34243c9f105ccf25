"""These words ask a task's question, and afterwards tell what was wrong with the other move."""

from game.engine.moves import TURN
from game.features.train.lessons import LESSONS
from game.features.train.tasks import Task
from game.parts.coach.plans import Teller
from game.parts.trial import Try
from game.player.text.language import _
from game.player.text.wording import label
from game.solver.coach.advice import Mark
from game.solver.coach.drawbacks import reason_against
from game.solver.sight import counted_out, is_open


def title_of(name: str) -> str:
    if name.isdigit():
        return _("Puzzle {number}").format(number=name)
    return _("Lesson") if name in LESSONS else _("Your own mistake")


def task_text(task: Task, attempt: Try) -> str:
    lesson = LESSONS.get(task.name)
    if lesson and attempt.mark is Mark.WRONG and attempt.attempt == task.missed:
        return _(lesson.why)
    if attempt.mark is Mark.RIGHT or (attempt.plan and not attempt.attempt):
        # The try's own advice to turn would tell of the trap a second time.
        text = _("Turn a card.") if attempt.plan == (TURN,) else attempt.text
        return f"{text} {_missed_text(task, attempt)}"
    return attempt.text or (_(lesson.task) if lesson else _question(task))


def _question(task: Task) -> str:
    position = task.start.position
    if not task.session.save.puzzle:
        text = _("You went wrong here. What would be better?")
    elif is_open(position):
        text = _("There is a win, but a natural move loses it.")
    else:
        text = _("What is best here?")
    if position.stock and is_open(position):
        card = label(counted_out(position).stock[-1])
        text += " " + _("The stock’s last card is the {card}.").format(card=card)
    return text + " " + _("Turning a card is an answer too.") if position.stock else text


def _missed_text(task: Task, attempt: Try) -> str:
    move, is_own = task.missed[0].showing(None), not task.session.save.puzzle
    teller = Teller(task.start.position, [move], attempt.answer)
    if move.is_turn:
        done = _("In the game you turned the stock") if is_own else _("The trap was to turn a card")
    elif is_own:
        done = teller.steps(_("In the game you moved {cards} {place}"), [move])
    else:
        done = teller.steps(_("The trap was to move {cards} {place}"), [move])
    if reason := reason_against(teller.seen, move, attempt.answer):
        return _("{done}: {drawback}.").format(done=done, drawback=teller.drawback(reason))
    return f"{done}."
