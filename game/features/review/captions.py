"""A caption is what the review says, draws and offers at the place where the player stands."""

from itertools import takewhile
from typing import NamedTuple

from game.engine.history import status_so_far
from game.features.review.walkthrough import Topic, Walkthrough
from game.page.state import Button
from game.parts.coach import highlights
from game.parts.coach.coaching import joined
from game.parts.coach.habits import habit_advice
from game.parts.coach.mistakes import better_text, gain_text, missed_text
from game.parts.trial import Try
from game.player.text.language import _
from game.player.text.wording import percent
from game.solver.coach.advice import Line, Mark, Review
from game.solver.coach.habits import Habit
from game.solver.coach.steps import table_moves


class Caption(NamedTuple):
    title: str
    text: str
    buttons: tuple[Button, ...] = ()
    drawn: Line = ()  # on the table
    is_wrong: bool = False  # what is drawn is the mistake, and not advice


def caption(walk: Walkthrough) -> Caption:
    review = walk.course.review
    if walk.is_warning:
        anyway = Button(_("Play on anyway"), "review-play-on", "anyway")
        return Caption("", warning(walk), (*_second_chance(walk), anyway))
    if walk.trial:
        return _of_try(walk, walk.trial)
    if not review:
        return Caption("", _("Going through the game…"))
    if walk.topic is Topic.LEAD:
        return _lead(walk, review)
    return _advice(walk, review) if walk.topic is Topic.ADVICE else _of_place(walk, review)


def _lead(walk: Walkthrough, review: Review) -> Caption:
    course, found = walk.course, walk.course.second_chance
    if not course.is_searched:
        text = _("Looking for the last move at which you could win…")
        return Caption("", text, (*_second_chance(walk), _next(walk)))
    dealt = walk.session.save.dealt
    text = highlights.lead_text(review, course.positions, course.moves, found, dealt)
    buttons = _second_chance(walk) or ((_play_on(),) if found else ())
    if is_to_blame := bool(walk.mistake or (found and found.was_in_sight)):
        buttons += (_try(),)
    drawn = tuple(course.moves[walk.depth :][:1])
    return Caption("", text, (*buttons, _next(walk)), drawn, is_to_blame or bool(found))


def _advice(walk: Walkthrough, review: Review) -> Caption:
    course, habit = walk.course, habit_to_learn(walk)
    luck = highlights.luck_text(review, course.positions, course.moves, walk.session.save.dealt)
    if not habit:
        return Caption("", luck)
    return Caption(_("For next time"), joined(habit_advice(habit), luck))


def habit_to_learn(walk: Walkthrough) -> Habit | None:
    reviews = (course.review for course in (walk.judged, walk.latest))
    return next(filter(None, (r and highlights.habit_to_learn(r.mistakes) for r in reviews)), None)


def _of_place(walk: Walkthrough, review: Review) -> Caption:
    course, depth, find = walk.course, walk.depth, review.best_move
    if mistake := walk.mistake:
        buttons = _try(), _better(), _next(walk)
        text = missed_text(course.positions, mistake)
        return Caption(move_title(walk, depth + 1), text, buttons, mistake.played[:1], True)
    onward = _next(walk), _play_on()
    if find and find.at == depth:
        title = _("{move}: your best").format(move=move_title(walk, depth + 1))
        return Caption(
            title, highlights.best_move_text(walk.node.position, find), onward, find.line
        )
    if first := next((each for each in review.mistakes if depth in each.again), None):
        text = _("You missed the same plan as at move {number}.")
        text = text.format(number=walk.session.moves_made(first.at + 1))
        buttons = _try(), _better(), _next(walk)
        return Caption(move_title(walk, depth + 1), text, buttons, (course.moves[depth],), True)
    text = _("Make a move to try another way.") if review.chances[depth] else ""
    if swing := next((each for each in review.swings if each.at + 1 == depth), None):
        text = highlights.swing_text(walk.node.position, walk.node.move, swing)
    return Caption(place_title(walk), text, onward)


def _of_try(walk: Walkthrough, trial: Try) -> Caption:
    mistake, position = walk.mistake, trial.start.position
    if trial.plan:
        is_first = mistake and not trial.attempt and trial.answer == mistake.shown
        text = better_text(position, mistake) if mistake and is_first else trial.text
        return Caption("", text, (Button(_("Play it"), "review-follow"), _next(walk)), trial.plan)
    if trial.mark is Mark.RIGHT:
        is_begun = mistake and len(trial.answer) < len(table_moves(mistake.better))
        whole = (Button(_("The whole plan"), "review-whole"),) if is_begun else ()
        text = _("This is where it leads.") if trial.shows_answer else trial.text
        return Caption("", text, (_next(walk), *whole, _play_on()))
    if trial.mark is Mark.WRONG:
        return Caption("", trial.text, (Button(_("Try again"), "review-try"), _better()))
    if trial.text:
        return Caption("", trial.text, (_better(), _play_on()))
    aim = gain_text(position, mistake) if mistake else ""
    may_turn = _("Turning a card is an answer too.") if position.stock else ""
    return Caption(_("Your move"), joined(aim, may_turn), (_better(),))


def warning(walk: Walkthrough) -> str:
    """Say why playing on from the position shown is hopeless. Where it may not be, say nothing."""
    course, found = walk.course, walk.course.second_chance
    moves = [*course.moves[: walk.depth], *(walk.trial.moves if walk.trial else ())]
    pairs = zip(moves, course.moves, strict=False)
    along = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))  # the game's own moves
    is_past = not course.is_won and along > (found.at if found else -1)
    is_lost = (
        status_so_far(walk.node.position) == "lost"
        or (is_past and found and found.proved)
        or (course.review and course.review.chances[along] == 0)
    )
    if is_lost:
        return _("No win is left from here, however you play.")
    can_see = len(course.positions[-1].unknown_faces) <= 1
    if (is_past and can_see) or (walk.trial and walk.trial.has_let_the_win_go):
        return _("Even seeing every card, the solver has found no win from here.")
    return ""


def move_title(walk: Walkthrough, depth: int) -> str:
    number = walk.session.moves_made(depth)
    if walk.course is not walk.latest:
        return _("Move {number} of your first attempt").format(number=number)
    return _("Move {number}").format(number=number)


def place_title(walk: Walkthrough) -> str:
    """Name the position that is shown, with its chance once that is known."""
    number, review = walk.session.moves_made(walk.depth), walk.course.review
    place = _("After move {number}").format(number=number) if number else _("The start")
    if not review:
        return place
    return f"{place}, " + _("chance {chance}").format(chance=percent(review.chances[walk.depth]))


def _second_chance(walk: Walkthrough) -> tuple[Button, ...]:
    found = walk.latest.second_chance
    if not found or found.at == len(walk.latest.moves):
        return ()
    return (Button(_("Second chance"), "second-chance", walk.session.id),)


def _next(walk: Walkthrough) -> Button:
    return Button(_("Next"), "review-stop", str(walk.next_stop))


def _try() -> Button:
    return Button(_("Try another move"), "review-try")


def _better() -> Button:
    return Button(_("The better plan"), "review-better")


def _play_on() -> Button:
    return Button(_("Play on from here"), "review-play-on")
