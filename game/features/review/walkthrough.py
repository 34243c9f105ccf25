"""Walking through a reviewed game: where the player stands, and what is shown there."""

from collections.abc import Sequence
from enum import Enum, auto

from game.engine.assist.autoplay import AutoPlay
from game.engine.lines import Node
from game.engine.moves import Move
from game.parts.reviewed import reviewed_line
from game.parts.trial import Trial
from game.player.branches import playable
from game.player.session import Session
from game.solver.coach.advice import Find, Line, Mistake, Review, Swing
from game.solver.verdict import Proof

_MAIN_MISTAKES = 3


class Stage(Enum):
    GAME = auto()  # a place of the game as it was played
    BETTER = auto()  # a mistake's answer, on the better line
    WHOLE = auto()  # the same, past the moves that make its point
    PLAYED = auto()  # the player's own turn
    WIN = auto()  # the all-seeing solver's line
    TRIAL = auto()


class Walkthrough:
    """The session's table, clock and result stay as they are. Lines that are shown are added."""

    def __init__(self, session: Session) -> None:
        self.session, self.line = session, reviewed_line(session)
        self.chances: Sequence[float] = ()
        self.review: Review | None = None
        self.proof: Proof | None = None
        self.trial: Trial | None = None
        self.stage = Stage.GAME
        self.track = self.line  # the places that stepping goes through
        self._index = min(session.cursor, len(self.line) - 1)
        self._wants_summary = True  # even where a mistake or a lucky card lies
        self._wants_luck = False  # even where a mistake follows the card
        self.shows_details = False

    @property
    def node(self) -> Node:
        return self.trial.node if self.trial else self.track[self._index]

    @property
    def depth(self) -> int:
        """The place on the graph: on a side line, where that leaves the game."""
        if self.trial:
            return min(self.trial.start.depth, len(self.line) - 1)
        return self.node.depth if self.stage in (Stage.GAME, Stage.PLAYED) else self.track[0].depth

    @property
    def mistake(self) -> Mistake | None:
        """The one that this place, side line or trial is about."""
        start = self.trial.start if self.trial else self.track[0]
        if self.stage is Stage.GAME:
            start = self.node
        if not self.review or self._wants_summary or self._wants_luck or self.stage is Stage.WIN:
            return None
        losses = (*self.review.mistakes, *self.review.mishaps, *self.review.slips)
        return next((m for m in losses if self.line[m.at] is start), None)

    @property
    def is_mishap(self) -> bool:
        """Whether `mistake` is a move that was made for the player."""
        return bool(self.review and self.mistake in self.review.mishaps)

    @property
    def main_mistakes(self) -> tuple[Mistake, ...]:
        return self.review.mistakes[:_MAIN_MISTAKES] + self.review.slips if self.review else ()

    @property
    def find(self) -> Find | None:
        """The best move, at its own place."""
        find = self.review.best_move if self.review and self.stage is Stage.GAME else None
        is_wanted = not (self._wants_summary or self._wants_luck)
        return find if find and find.at == self.depth and is_wanted else None

    @property
    def swing(self) -> Swing | None:
        """The luck of the card that has just shown."""
        if self.review is None or self._wants_summary or self.stage is not Stage.GAME:
            return None
        if self.mistake or self.find:
            return None
        swings = (*self.review.best_cards, *self.review.worst_cards)
        return next((swing for swing in swings if swing.at + 1 == self.depth), None)

    @property
    def ahead(self) -> Line:
        """What is left of the side line that is being stepped through."""
        if self.stage in (Stage.GAME, Stage.TRIAL):
            return ()
        return tuple(node.move for node in self.track[self._index + 1 :])

    def share(self, depth: int) -> float:
        """How far along the graph a position lies."""
        first = self.session.save.dealt
        return min(1, max(0, (depth - first) / (len(self.line) - 1 - first)))

    def can_step(self, direction: int) -> bool:
        if self.trial:
            return direction < 0 and bool(self.trial.moves or self.trial.handed_in)
        first = self.session.save.dealt if self.stage is Stage.GAME else 0
        return first <= self._index + direction < len(self.track)

    def step(self, direction: int) -> None:
        if not self.can_step(direction):
            return
        if self.trial:
            self.trial.take_back()
        else:
            self._follow(self.stage, self.track, self._index + direction)

    def seek(self, depth: int) -> None:
        self._follow(Stage.GAME, self.line, min(depth, len(self.line) - 1))

    def show_luck(self, depth: int) -> None:
        self.seek(depth)
        self._wants_luck = True

    def toggle_details(self) -> None:
        self.shows_details = not self.shows_details

    def sum_up(self) -> None:
        self.seek(self.depth)
        self._wants_summary = True

    def play(self, moves: Sequence[Move]) -> None:
        """The line's own next moves step along it. Any other begins a trial."""
        if not self.trial:
            coming = self.track[self._index + 1 :][: len(moves)]
            if [node.move.showing(None) for node in coming] == list(moves):
                self._follow(self.stage, self.track, self._index + len(moves))
                return
        trial = self.trial or self._begin_trial(self.node)
        trial.play(moves)

    def try_again(self) -> None:
        mistake = self.mistake
        start = self.trial.start if self.trial else self.node
        self._begin_trial(self.line[mistake.at] if mistake else start)

    def hand_in(self) -> None:
        if self.trial:
            self.trial.hand_in()

    def show_better(self) -> None:
        """Raises RecordError if the game has no room for another line."""
        if mistake := self.mistake:
            self._suggest(Stage.BETTER, self.line[mistake.at], mistake.point)
        elif self.trial and self.trial.judgement:
            self._suggest(Stage.BETTER, self.trial.start, self.trial.judgement.best.moves)

    def show_whole(self) -> None:
        """Raises RecordError if the game has no room for another line."""
        if mistake := self.mistake:
            self._suggest(Stage.WHOLE, self.line[mistake.at], mistake.better)

    def play_on(self) -> None:
        """Lay the position that is shown. Raises RecordError if the game has no room for it."""
        start, moves = (self.trial.start, self.trial.moves) if self.trial else (self.node, ())
        if moves and not self.session.save.result:  # the player made them, so they can win
            self.session.jump(start)
            self.session.play(moves, AutoPlay.OFF)
        else:
            self.session.jump(self.session.suggest(start, moves))

    def show_played(self) -> None:
        if mistake := self.mistake:
            self._follow(Stage.PLAYED, self.line[mistake.at :][: len(mistake.played) + 1], 0)

    def show_win(self) -> None:
        """Raises RecordError if the game has no room for another line."""
        if self.proof and self.proof.line:
            self._suggest(Stage.WIN, self.line[self.proof.last_winnable], self.proof.line)

    def _suggest(self, stage: Stage, start: Node, moves: Line) -> None:
        end = self.session.suggest(start, playable(start, moves))
        self._follow(stage, end.path()[start.depth :], 0)

    def _begin_trial(self, start: Node) -> Trial:
        self.stage, self.trial, self._wants_summary = Stage.TRIAL, Trial(start), False
        self._wants_luck = False
        return self.trial

    def _follow(self, stage: Stage, track: list[Node], index: int) -> None:
        self.stage, self.track, self._index = stage, track, index
        self.trial, self._wants_summary, self._wants_luck = None, False, False
