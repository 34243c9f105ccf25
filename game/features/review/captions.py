"""What the review says and offers at each place. It follows from the place alone."""

from enum import StrEnum
from typing import NamedTuple

from game.features.review.walkthrough import Stage, Walkthrough
from game.parts.coach import coaching
from game.parts.coach.highlights import best_move_text
from game.parts.trial import Trial
from game.player.text.language import _
from game.player.text.wording import move_name, percent, sentence
from game.solver.coach.advice import Line, Mistake
from game.solver.coach.steps import opening, table_moves


class ReviewAction(StrEnum):
    """Each is a button's action."""

    TRY = "review-try"
    CHECK = "review-check"
    BETTER = "review-better"
    WHOLE = "review-whole"
    PLAYED = "review-played"
    WIN = "review-solver"
    BACK = "review-back"


class Caption(NamedTuple):
    title: str
    text: str
    actions: tuple[ReviewAction, ...] = ()
    drawn: Line = ()  # on the table
    is_wrong: bool = False  # what is drawn is the mistake


def caption(walk: Walkthrough) -> Caption | None:
    """None at an ordinary place, where the summary stands."""
    mistake = walk.mistake
    if walk.trial:
        return _of_trial(walk.trial, mistake)
    if walk.stage is not Stage.GAME:
        return _of_side_line(walk, mistake)
    position = walk.node.position
    if mistake:
        title, drawn = mistake_title(walk, mistake), mistake.played[:1]
        if walk.is_mishap:
            return Caption(
                title, coaching.mishap_text(position, mistake), (ReviewAction.BETTER,), drawn, True
            )
        text = coaching.played_text(position, mistake)
        return Caption(title, text, (ReviewAction.TRY, ReviewAction.BETTER), drawn, is_wrong=True)
    if find := walk.find:
        title = _("{move}: your best").format(move=move_title(walk, find.at + 1))
        return Caption(title, best_move_text(position, find), drawn=find.line)
    if swing := walk.swing:
        text = coaching.swing_text(position, walk.node.move, swing)
        return Caption(move_title(walk, swing.at + 1), text)
    return None


def move_title(walk: Walkthrough, depth: int) -> str:
    if count := walk.session.moves_made(depth):
        return _("Move {number}").format(number=count)
    return _("The start")


def mistake_title(walk: Walkthrough, mistake: Mistake) -> str:
    move = move_title(walk, mistake.at + 1)
    if walk.review and mistake in walk.review.slips:
        return _("{move}: a small slip").format(move=move)
    return move if walk.is_mishap else _("{move}: a mistake").format(move=move)


def _of_trial(trial: Trial, mistake: Mistake | None) -> Caption:
    title = _("Your try")
    if trial.is_waiting:
        return Caption(title, _("Thinking…"))
    if (judgement := trial.judgement) is None:
        text = _("Play what you would do before the next card shows, then check it.")
        check = [ReviewAction.CHECK] if trial.whole_turn else []
        return Caption(title, text, (*check, ReviewAction.BETTER if mistake else ReviewAction.BACK))
    text = coaching.judgement_text(trial.start.position, judgement)
    if judgement.passes:
        return Caption(
            _("Well found"), text, (ReviewAction.BETTER if mistake else ReviewAction.BACK,)
        )
    return Caption(_("Not yet"), text, (ReviewAction.TRY, ReviewAction.BETTER))


def _of_side_line(walk: Walkthrough, mistake: Mistake | None) -> Caption:
    position, ahead = walk.node.position, walk.ahead
    title = _("The better plan")
    actions: tuple[ReviewAction, ...] = (ReviewAction.PLAYED,) if mistake else (ReviewAction.BACK,)
    if walk.stage is Stage.PLAYED:
        title, actions = _("What was played"), (ReviewAction.BETTER,)
    elif walk.stage is Stage.WIN:
        title = _("The solver’s win")
    elif walk.stage is Stage.WHOLE:
        title = _("The whole plan")
    elif mistake and len(table_moves(mistake.better)) > len(mistake.point):
        actions = (ReviewAction.WHOLE,)
    is_wrong, made = walk.stage is Stage.PLAYED, len(walk.track) - len(ahead) - 1
    if mistake and not made and walk.stage is not Stage.WHOLE:
        if not is_wrong:
            return Caption(title, coaching.better_text(position, mistake), actions, mistake.point)
        tell = coaching.mishap_text if walk.is_mishap else coaching.played_text
        return Caption(title, tell(position, mistake), actions, mistake.played[:1], is_wrong)
    if not ahead:
        return Caption(title, _("This is where it leads."), actions)
    if walk.stage is Stage.BETTER and not made:
        return Caption(
            title, coaching.plan_text(position, ahead), actions, opening(position, ahead)
        )
    text = _("Step {number} of {count}: {move}.").format(
        number=made + 1, count=len(walk.track) - 1, move=move_name(position, ahead[0])
    )
    return Caption(title, sentence(text), actions, ahead[:1], is_wrong)


def graph_text(walk: Walkthrough) -> str:
    """The graph in words."""
    first = walk.session.save.dealt
    chances = walk.chances[first:]
    best = max(chances)
    if best == chances[0]:
        text = _(
            "The chance of winning began at {first}, never rose above that, and ended at {last}."
        )
        return text.format(first=percent(best), last=percent(chances[-1]))
    return _(
        "The chance of winning began at {first}, was at its best after move {number}, at {best}, "
        "and ended at {last}."
    ).format(
        first=percent(chances[0]),
        number=chances.index(best),
        best=percent(best),
        last=percent(chances[-1]),
    )
