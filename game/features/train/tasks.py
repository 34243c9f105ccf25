"""A task is a position with a question: a puzzle, a lesson, or one of the player's own mistakes."""

from typing import NamedTuple

from game.engine.lines import Node
from game.engine.moves import Move
from game.features.train.lessons import LESSONS
from game.features.train.puzzles import puzzles, read_line
from game.features.train.results import Result, mistake_name
from game.parts.assessments import KEPT
from game.parts.progress import Assessed, assessed_games
from game.player.player import Player
from game.player.session import Session
from game.player.storage.assessment import PastMistake
from game.player.storage.fields import with_words
from game.player.storage.format import Damaged, Origin, Save
from game.solver.coach.advice import Line
from game.solver.sight import first_turn


class Task(NamedTuple):
    name: str
    session: Session  # a copy, which is never on the player's own table
    habit: str
    missed: Line  # the natural move, or what the player did in their game
    answer: Line = ()  # the judge finds that of a player's mistake

    @property
    def start(self) -> Node:
        return self.session.node

    def record(self, player: Player, result: Result) -> None:
        """Write a result into the task's save. Working on a mistake is help with that deal."""
        own, word = self.session.save, result.word(self.start.depth)
        id = player.shelf.id_for(own) if own.puzzle else self.session.id
        if own.puzzle and not player.shelf.get(id):
            player.shelf.put(id, own._replace(touched=True))
        player.autosave.amend(
            id,
            lambda save: save._replace(
                practised=with_words(save.practised, word), judged=save.judged or own.judged
            ),
        )
        player.mark_deal_coached(own)


def set_task(name: str) -> Task | None:
    """Lay a lesson by its habit, or a puzzle by its number."""
    if lesson := LESSONS.get(name):
        start, habit = lesson.start, name
        trap, answer = Move.parse(lesson.trap), read_line(lesson.answer)
    elif puzzle := puzzles().get(name):
        _difficulty, start, habit, trap, answer = puzzle
    else:
        return None
    save = Save(start.rules.id, Origin.PUZZLE, board=start.board, puzzle=name)
    return Task(name, Session("", save), habit, (trap,), answer)


def own_task(game: Assessed, mistake: PastMistake) -> Task | None:
    """Lay the position before a mistake, unless the game no longer has that move."""
    try:
        session = Session(game.id, game.save)
    except Damaged:
        return None
    end = game.assessment.end_in(session.root)
    if end is None or not session.save.dealt <= mistake.at < end.depth:
        return None
    start, *rest = end.path()[mistake.at :]
    session.update(judged=game.assessment.judged)  # a mistake is known by its place on that line
    session.jump(start, end)
    played = first_turn(start.position, [node.move for node in rest])
    return Task(mistake_name(game.id, mistake.at), session, mistake.habit, played)


def own_mistakes(player: Player) -> dict[str, tuple[Assessed, PastMistake]]:
    """Give the mistakes of the player's recent games, by their tasks' names."""
    return {
        mistake_name(game.id, mistake.at): (game, mistake)
        for game in assessed_games(player, KEPT)
        for mistake in game.assessment.mistakes
    }


def task_named(player: Player, name: str) -> Task | None:
    found = own_mistakes(player).get(name) if ":" in name else None
    return own_task(*found) if found else set_task(name)
