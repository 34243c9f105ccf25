"""A walkthrough is where the player stands in a review: at which place, and on which topic."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.engine.assist.autoplay import AutoPlay
from game.engine.lines import Node
from game.engine.moves import Move
from game.features.review.course import Course
from game.parts.assessments import judged_line
from game.parts.coach.highlights import headline, mistake_at
from game.parts.trial import Try
from game.player.session import Session
from game.solver.coach.advice import Mistake
from game.solver.coach.steps import table_moves
from game.solver.sight import first_turn


class Topic(StrEnum):
    LEAD = "lead"  # where the game was lost, or how it was won
    MISTAKE = "mistake"
    BEST = "best"
    ADVICE = "advice"  # for the next game
    PLACE = "place"  # whatever happened at the position that the player has stepped to


class Stop(NamedTuple):
    """A stop is one thing that the review has to tell. It has a button of its own."""

    topic: Topic
    course: Course
    at: int = 0  # a mistake or the best move is made after this many


class Walkthrough:
    """It is a `Study`, so the session's table, clock and result stay as they are."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.course = self.latest = self.judged = Course(session)
        # The accuracy and the mistakes are those of one line for good, whatever is played later.
        if session.save.judged:
            judged = Course(session, judged_line(session))
            self.judged = self.latest if judged.line == self.latest.line else judged
        self.topic, self._depth = Topic.LEAD, 0
        self.trial: Try | None = None
        self.is_warning = False  # Play on has been pressed where no win is known

    @property
    def depth(self) -> int:
        """The place on the graph. The lead is shown at the move that it names."""
        course = self.course
        if self.topic is not Topic.LEAD:
            return self._depth
        if not (course.review and course.is_searched):
            return len(course.moves)
        if course.second_chance:
            return max(course.second_chance.at, self.session.save.dealt)
        worst = headline(course.review)
        return worst.at if worst else len(course.moves)

    @property
    def node(self) -> Node:
        return self.trial.node if self.trial else self.course.line[self.depth]

    @property
    def mistake(self) -> Mistake | None:
        """The mistake that was made from this place, which a try here is about."""
        return self.course.review and mistake_at(self.course.review, self.depth)

    @property
    def stops(self) -> list[Stop]:
        """List the lead, then the mistakes and the best move as they came, and then the advice."""
        latest, moments, told = self.latest, [], set[Node]()
        if not (latest.review and self.judged.review):
            return [Stop(Topic.LEAD, latest)]
        for course in dict.fromkeys([latest, self.judged]):
            for mistake in course.review.mistakes if course.review else ():
                moves = {course.line[at + 1] for at in (mistake.at, *mistake.again)}
                if told.isdisjoint(moves):
                    moments.append(Stop(Topic.MISTAKE, course, mistake.at))
                told |= moves
        if find := latest.review.best_move:
            moments.append(Stop(Topic.BEST, latest, find.at))
        moments.sort(key=lambda stop: (stop.course is latest, stop.at))
        return [Stop(Topic.LEAD, latest), *moments, Stop(Topic.ADVICE, latest)]

    def is_at(self, stop: Stop) -> bool:
        if Topic.LEAD in (stop.topic, self.topic) or Topic.ADVICE in (stop.topic, self.topic):
            return stop.topic is self.topic
        return (stop.course, stop.at) == (self.course, self.depth)

    @property
    def next_stop(self) -> int:
        """Give the index of the stop that Next leads to."""
        stops = self.stops
        if self.topic is Topic.LEAD:
            return min(1, len(stops) - 1)
        here = self.course is self.latest, self.depth
        ahead = (i for i, s in enumerate(stops[1:], 1) if (s.course is self.latest, s.at) > here)
        return next(ahead, len(stops) - 1)

    def go_to(self, stop: Stop) -> None:
        self.course = stop.course
        self.seek(len(stop.course.moves) if stop.topic is Topic.ADVICE else stop.at)
        self.topic = stop.topic

    def seek(self, depth: int) -> None:
        self._depth = max(self.session.save.dealt, min(depth, len(self.course.moves)))
        self.topic, self.trial, self.is_warning = Topic.PLACE, None, False

    def can_step(self, direction: int) -> bool:
        if self.trial:
            return direction < 0 or bool(self.trial.plan)
        return self.session.save.dealt <= self.depth + direction <= len(self.course.moves)

    def step(self, direction: int) -> None:
        """Step along the game or the try. Stepping back from a try's start leaves it."""
        self.is_warning = False
        if not self.trial:
            self.seek(self.depth + direction)
        elif direction > 0 or self.trial.attempt:
            self.trial.step(direction)
        else:
            self.seek(self.depth)

    def play(self, moves: Sequence[Move]) -> None:
        """The game's own next moves step along it. Any other begins a try."""
        coming = self.course.moves[self.depth :][: len(moves)]
        if not self.trial and [move.showing(None) for move in coming] == list(moves):
            self.seek(self.depth + len(moves))
        else:
            self.is_warning = False
            (self.trial or self.try_again()).play(moves)

    def try_again(self) -> Try:
        """Begin a try from this place. Its answer is the mistake's better plan, if there is one."""
        self.seek(self.depth)
        course, start, mistake = self.course, self.node, self.mistake
        lost_here = course.review and any(course.review.losses[start.depth :][:1])
        missed = first_turn(start.position, course.moves[start.depth :]) if lost_here else ()
        self.trial = Try(self.session, start, missed, mistake.shown if mistake else ())
        return self.trial

    def show_better(self) -> None:
        self.try_again().begin_again(shows_answer=True)

    def show_whole(self) -> None:
        """Go on from the few moves that were shown to the rest of the better plan."""
        if mistake := self.mistake:
            whole = mistake.better[: len(table_moves(mistake.better))]
            self.trial = Try(self.session, self.course.line[self.depth], answer=whole)
            self.trial.begin_again(shows_answer=True)
            self.trial.play(mistake.shown)

    def play_on(self) -> None:
        """Lay the position that is shown. Raises RecordError if the game has no room for it."""
        session, start, trial = self.session, self.course.line[self.depth], self.trial
        if trial and trial.moves and not (trial.shows_answer or session.save.won):
            session.jump(start)  # the player found these moves, so they are the player's own
            session.play(trial.moves, AutoPlay.OFF)
        else:
            session.jump(session.suggest(start, trial.moves if trial else ()))
            session.take_up()
