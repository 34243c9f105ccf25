"""One game in a player's hands: gestures, undo, the clock and the result."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from random import getrandbits

from game.engine.assist.autoplay import AutoPlay, auto_moves
from game.engine.assist.finish import finishing_moves
from game.engine.cards import CARDS
from game.engine.history import Game
from game.engine.moves import Move
from game.engine.notation.records import MAX_MOVES, Flaw, RecordError
from game.engine.position import Position
from game.player.clock import Stopwatch, now
from game.player.places import picture
from game.player.storage.saves import Damaged, Line, Save, replay

# Playing on from this far back keeps the abandoned line, as a restart does.
_WORTH_KEEPING = 20


def new_id() -> str:
    return f"{getrandbits(64):016x}"


class Session:
    def __init__(self, id: str, save: Save, game: Game, stops: list[int]) -> None:
        self.id, self.save = id, save
        self.stored = ""  # the save's text as this tab last read or wrote it
        self.clock = Stopwatch(save.seconds)
        self._watched = True
        self._use(game, stops)
        self._run_clock()

    @classmethod
    def resume(cls, id: str, save: Save) -> "Session":
        """Raises Damaged."""
        if save.line is None:
            raise Damaged
        if save.earlier:
            replay(save, save.earlier)
        return cls(id, save, replay(save, save.line), list(save.line["stops"]))

    @classmethod
    def dealt(cls, game: Game, origin: str, autoplay: AutoPlay) -> "Session":
        for move in auto_moves(game.position, autoplay):
            game.play(move)
        save = Save(game.rules.id, str(game.deal), origin, now())
        return cls(new_id(), save, game, [game.cursor])

    @classmethod
    def from_moves(cls, game: Game) -> "Session":
        """Somebody's game, to be stepped through a move at a time."""
        save = Save(game.rules.id, str(game.deal), "moves", now())
        return cls(new_id(), save, game, list(range(len(game.moves) + 1)))

    def _use(self, game: Game, stops: list[int]) -> None:
        self.game, self.stops = game, stops
        self.words = list(map(str, game.moves))

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def step(self) -> int:
        """The place on the timeline, in gestures."""
        return self.step_at(self.game.cursor)

    def step_at(self, cursor: int) -> int:
        return max(0, bisect_right(self.stops, cursor) - 1)

    @property
    def can_undo(self) -> bool:
        return self.game.cursor > self.stops[0]

    @property
    def can_redo(self) -> bool:
        return self.game.cursor < self.stops[-1]

    @property
    def line(self) -> Line:
        return Line(moves=" ".join(self.words), stops=self.stops[:], cursor=self.game.cursor)

    def play(self, moves: Iterable[Move], autoplay: AutoPlay) -> None:
        """Play one gesture with all that follows from it. Raises RecordError past the limit."""
        moves, position = list(moves), self.position
        for move in moves:
            position = position.after(move)
        moves += auto_moves(position, autoplay)
        self._extend(moves)
        self.stops.append(self.game.cursor)
        self._take_up()

    def lay_ahead(self, moves: list[Move]) -> None:
        """Put a line on the timeline, for redo to step through."""
        cursor = self.game.cursor
        self._extend(moves)
        self.stops += range(cursor + 1, self.game.cursor + 1)
        self.game.seek(cursor)
        self._take_up()

    def _extend(self, moves: list[Move]) -> None:
        cursor = self.game.cursor
        if cursor + len(moves) > MAX_MOVES:
            raise RecordError(Flaw.TOO_LONG)
        if len(self.words) - cursor >= _WORTH_KEEPING and not self._is_kept():
            self.save.earlier = self.line
            self.save.earlier["cursor"] = len(self.words)
        for move in moves:
            self.game.play(move)
        self.words[cursor:] = map(str, moves)
        self.stops[bisect_left(self.stops, cursor) :] = [cursor]

    def _is_kept(self) -> bool:
        return self.save.earlier is not None and self.save.earlier["moves"] == " ".join(self.words)

    def seek(self, cursor: int) -> None:
        cursor = max(cursor, self.stops[0])
        if cursor < self.game.cursor and self.save.result != "won":
            self.save.undone = True
        self.game.seek(cursor)
        self._judge()

    def undo(self) -> None:
        self.seek(self.stops[max(0, bisect_left(self.stops, self.game.cursor) - 1)])

    def redo(self) -> None:
        self.seek(self.stops[min(self.step + 1, len(self.stops) - 1)])

    def restart(self) -> None:
        if self.can_undo:
            self.save.earlier = self.line
            self.seek(0)

    def restart_from(self, game: Game) -> None:
        """Go back to the moves that the game was opened with."""
        if (self.game.moves, self.game.cursor) != (game.moves, game.cursor):
            self.save.earlier = self.line
            self._use(game, list(range(len(game.moves) + 1)))

    def swap_lines(self) -> None:
        if earlier := self.save.earlier:
            self.save.earlier = self.line
            self._use(replay(self.save, earlier), list(earlier["stops"]))
            self._judge()

    def give_up(self) -> None:
        if self.save.counted and not self.save.result:
            self.save.result, self.save.ended = "lost", now()

    def reopen(self) -> None:
        if self.save.result == "lost":
            self.save.result, self.save.ended = "", 0
        self._run_clock()

    @property
    def help_would_mark(self) -> bool:
        save = self.save
        return not save.assisted and save.result != "won" and save.origin != "moves"

    def mark_assisted(self) -> None:
        self.save.assisted |= self.help_would_mark

    def watch(self, watched: bool) -> None:
        """The clock runs only while the table is in sight."""
        self._watched = watched
        self._run_clock()

    def _take_up(self) -> None:
        if self.save.origin != "moves" and self.save.result != "won":
            self.save.counted = True
        self.reopen()
        self._judge()

    def _judge(self) -> None:
        save, position = self.save, self.position
        if not save.counted or save.result == "won":
            return
        save.home = max(save.home, position.cards_home)
        if position.is_won or finishing_moves(position):
            save.result, save.ended, save.home = "won", now(), len(CARDS)
            self._run_clock()

    def _run_clock(self) -> None:
        self.clock.run(self._watched and self.save.counted and not self.save.result)

    def snapshot(self) -> Save:
        save = self.save
        save.line, save.table = self.line, picture(self.position)
        save.seconds, save.updated = int(self.clock.seconds), max(now(), save.updated + 1)
        return save
