"""A session is one game in a player's hands, with its tree, its clock and its result."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import Any

from game.engine.assist.autoplay import AutoPlay, auto_moves, spared_at
from game.engine.assist.finish import is_as_good_as_won
from game.engine.cards import CARDS
from game.engine.history import status_so_far
from game.engine.lines import Node
from game.engine.moves import HOME, Move
from game.engine.notation.errors import MAX_COMMENT, MAX_MOVES, Flaw, RecordError
from game.engine.position import Position
from game.engine.starts import Start
from game.player import clock
from game.player.places import picture
from game.player.storage.digest import node_names
from game.player.storage.fields import with_words
from game.player.storage.format import Damaged, Origin, Save
from game.player.storage.identity import random_name
from game.player.storage.lines_text import graft_lines, write_lines, write_moves
from game.player.storage.merging import advance, merge_facts, table_of
from game.player.storage.pruning import trim_side_lines


class Session:
    """`line` is the line on the table, from the root to its end; a node's depth is its index."""

    line: list[Node]
    stops: list[int]  # the depths at which undo and redo halt

    def __init__(self, id: str, save: Save) -> None:
        """Replay a save. Raises Damaged."""
        try:
            self.root = Node(save.start.position)
        except RecordError:
            raise Damaged from None
        self.id, self.save = id, save
        self.clock = clock.Stopwatch(save.seconds)
        self._ends = graft_lines(self.root, save.lines, save.notes, replay=True).ends
        self._lay(*table_of(save, self._ends))
        # Opening a game is only looking, so the clock waits for a move.
        self._is_played, self._is_watched = False, True
        self._last_gesture = self.root, self.root  # where it began and ended

    @classmethod
    def dealt(cls, start: Start, origin: Origin, autoplay: AutoPlay | None) -> "Session":
        root = Node(start.position)
        end = root.play_all(auto_moves(root.position, autoplay) if autoplay else ())
        for node in end.path():
            node.is_own, node.is_stop = True, node is end
        return cls._begin(start, origin, end, end.depth, dealt=end.depth)

    @classmethod
    def from_moves(cls, start: Start, end: Node, at: int) -> "Session":
        """Make a session of somebody else's game, to be stepped through a move at a time."""
        for node in end.path()[0].walk():
            node.is_stop = True
            if len(comments := node.comments) > 1:
                glyph, preface, node.notes = node.glyph, node.preface, {}
                node.annotate(glyph, _in_one(comments), preface)
        return cls._begin(start, Origin.MOVES, end, at, dealt=0)

    @classmethod
    def _begin(cls, start: Start, origin: Origin, end: Node, cursor: int, dealt: int) -> "Session":
        line = end.path()
        lines, notes, ends = write_lines(line[0])
        save = Save(start.rules.id, origin, str(start.deal or ""), start.board, dealt=dealt)
        save = save._replace(lines=lines, notes=notes, line=ends.index(end), cursor=cursor)
        table = picture(line[cursor].position)
        # It gets its id from the shelf when it is first saved.
        return cls("", save._replace(table=table, played=clock.now(), aliases=random_name()))

    @property
    def node(self) -> Node:
        return self.line[self.cursor]

    @property
    def first(self) -> Node:
        """Where play begins: after the aces that left at the deal."""
        return self.line[self.save.dealt]

    @property
    def position(self) -> Position:
        return self.node.position

    @property
    def ends(self) -> list[Node]:
        """The last node of every line."""
        return self._ends

    @property
    def can_undo(self) -> bool:
        return self.cursor > self.stops[0]

    @property
    def can_redo(self) -> bool:
        return self.cursor < self.stops[-1]

    @property
    def losses_behind(self) -> set[str]:
        """The names of the positions on the way here that were proved lost."""
        if not self.save.proved_lost:  # the usual case, and naming a long line takes time
            return set()
        return set(self.save.proved_lost.split()).intersection(node_names(self.node))

    def step_at(self, depth: int) -> int:
        """Count the gestures that lead to a depth of the line, for the timeline."""
        return max(0, bisect_right(self.stops, depth) - 1)

    def moves_made(self, depth: int) -> int:
        """Count the moves to a depth, without those that auto-play made at the deal."""
        return max(0, depth - self.save.dealt)

    def play(
        self, moves: Sequence[Move], autoplay: AutoPlay, is_correction: bool = False
    ) -> list[Node]:
        """Play one gesture with all that follows from it. Raises RecordError past the limit."""
        before = self.node
        has_gone_back = not is_correction and any(n.is_own for n in before.children.values())
        self.clock.keep_awake()
        played = self._add([*moves, *self._followers(moves, autoplay)])
        self._is_played = True
        if self.save.won:
            self.update(touched=True, deleted=self.save.restored.deleted)
            return played
        self.take_up()
        self.update(
            touched=True,
            counted=self.save.is_own,
            undone=self.save.undone or has_gone_back,
            assisted=self.save.has_had_help,
            played=clock.now(),
            on_its_day=self.save.on_its_day or self.save.day == clock.today().isoformat(),
            deleted=self.save.restored.deleted,
            home=max(self.save.home, self.position.cards_home),
        )
        self._last_gesture = before, self.node
        self.claim_result()
        return played

    def claim_result(self) -> None:
        """Count the win or the dead end that the last gesture brought, as far as is known yet."""
        before, after = self._last_gesture
        if before is after or self.save.won or self.save.origin is Origin.MOVES:
            return
        if is_as_good_as_won(after.position):
            # Stepping to the end of the solver's line and pressing Auto-finish wins nothing.
            offered_before = before.depth > self.save.dealt and is_as_good_as_won(before.position)
            if before.is_own or not offered_before:
                self.update(won=True, ended=clock.now(), home=len(CARDS))
        elif status_so_far(after.position) == "lost" or (after is self.node and self.losses_behind):
            self._lose()

    def prove_lost(self, node: Node) -> None:
        """Note that no win is left from a position. A player who has just played to it loses.

        A game that is only being looked at keeps its result.
        """
        self.update(proved_lost=with_words(self.save.proved_lost, node_names(node)[-1]))
        before, after = self._last_gesture
        # The proof may arrive after a reload, or in another tab.
        is_fresh = clock.now() - self.save.played < 1000 * clock.IDLE_SECONDS
        if (before is not after and node in after.path()) or (is_fresh and node.is_own):
            self._lose()

    def _lose(self) -> None:
        self.pause()
        if self.save.counted and not self.save.result:
            self.update(lost=self.save.stage + 1, ended=clock.now())

    @property
    def cannot_be_won(self) -> bool:
        """Whether the position on the table is known to be lost."""
        return bool(self.losses_behind) or status_so_far(self.position) == "lost"

    @property
    def signature(self) -> str:
        """A name that only this player's game has, though everybody's game of a deal has one id."""
        return min(self.save.aliases.split(), default=self.id)

    def pause(self) -> None:
        """Stop the clock until the next move."""
        self._is_played = False
        self.update()

    def _followers(self, moves: Sequence[Move], autoplay: AutoPlay) -> list[Move]:
        """List the moves that auto-play adds. If a line lies ahead, take only those that it has."""
        trial = Node(self.position)
        trial.parent, trial.word = self.node.parent, self.node.word
        after = trial.play_all(moves)
        wanted = auto_moves(after.position, autoplay, spared_at(after))
        ahead = [node.move for node in self.line[self.cursor + 1 :][: len(moves) + len(wanted)]]
        if ahead[: len(moves)] != list(moves) or len(ahead) == len(moves):
            return wanted
        kept = []
        for move in ahead[len(moves) :]:
            if move.target != HOME or move not in wanted:
                break
            wanted.remove(move)
            kept.append(move)
        return kept

    def _add(self, moves: list[Move]) -> list[Node]:
        before = self.node
        if before.depth + len(moves) > MAX_MOVES:
            raise RecordError(Flaw.TOO_LONG)
        is_appended = not before.children
        here = before.play_all(moves)
        added = here.path()[before.depth + 1 :]
        for node in added:
            node.is_own, node.is_stop = True, node is here
        self._lay(self.line[-1] if self._is_on_line(here) else here.farthest_end(), here)
        if is_appended and len(self.save.lines) < 2 * MAX_MOVES:  # too short to need trimming
            # The usual move, which needs no walk through the whole tree.
            lines, index = self.save.lines.split("|"), self.save.line
            lines[index] = " ".join([lines[index], *write_moves(added)]).lstrip()
            self._ends[index] = here
            self.save = self.save._replace(lines="|".join(lines))
        else:
            self._rewrite()
        return added

    def suggest(self, node: Node, moves: Iterable[Move]) -> Node:
        """Add a line that the player has not played, and give its end. The table stays."""
        moves = list(moves)
        if node.depth + len(moves) > MAX_MOVES:
            raise RecordError(Flaw.TOO_LONG)
        end = node.play_all(moves)
        for step in end.path()[node.depth + 1 :]:
            step.is_stop |= not step.is_own
        node.is_stop = end.is_stop = True
        self._lay(self.line[-1].farthest_end(), self.node)
        self._rewrite()
        return end

    def annotate(self, node: Node, glyph: str, comments: Iterable[str]) -> None:
        node.annotate(glyph, _in_one(comments))
        self._rewrite()
        self.update(touched=True, deleted=self.save.restored.deleted)

    def jump(self, node: Node, end: Node | None = None) -> None:
        """Lay a position, with the line to `end` ahead. It is an undo only if played on from."""
        if node.depth < self.save.dealt:
            node = self.first
        if end is None or node not in end.path():
            end = self.line[-1] if self._is_on_line(node) else node
        self._lay(end.farthest_end(), node)
        self.update()

    def go_to(self, node: Node, end: Node | None = None) -> None:
        """Jump to a position, and count going back as an undo at once."""
        goes_back = node.path()[self.cursor : self.cursor + 1] != [self.node]
        self.save = self.save._replace(
            undone=self.save.undone or (goes_back and not self.save.result)
        )
        self.jump(node, end)

    def seek(self, depth: int) -> None:
        self.go_to(self.line[depth])

    def undo(self) -> None:
        self.seek(self.stops[max(0, bisect_left(self.stops, self.cursor) - 1)])

    def redo(self) -> None:
        self.seek(self.stops[min(self.step_at(self.cursor) + 1, len(self.stops) - 1)])

    def find(self, words: Iterable[str]) -> Node:
        """Follow these moves as far as the tree goes, and give the node reached."""
        node = self.root
        for word in words:
            if word not in node.children:
                break
            node = node.children[word]
        return node

    def give_up(self) -> bool:
        """End the game as lost. Gives False if it was over already, or had not begun."""
        save = self.save
        is_over = save.won or save.gave_up.is_on or (save.result and self.cannot_be_won)
        if is_over or save.is_deleted or not save.counted:
            return False
        self.update(
            gave_up=save.gave_up.turned(True), ended=save.ended if save.lost else clock.now()
        )
        return True

    def take_up(self) -> None:
        """Open a game that was given up for play again. It counts as lost until it is won."""
        if (save := self.save).gave_up.is_on and not save.won:
            self.update(lost=save.stage, gave_up=save.gave_up.turned(False))

    def mark_assisted(self) -> None:
        if self.save.won or self.save.origin is Origin.MOVES:
            self.update(coached=True)  # its result stands, but the deal is no longer fresh
        else:
            self.update(assisted=True)

    def mark_coached(self) -> None:
        """Help in looking back marks the game only once it is played on."""
        self.update(coached=True)

    def watch(self, is_watched: bool) -> None:
        """Say whether the player can be playing. The clock runs only while they can."""
        if is_watched != self._is_watched:
            self._is_watched = is_watched
            self.update()

    def absorb(self, theirs: Save) -> None:
        """Merge another copy of this game in. Raises Damaged."""
        self.update()
        facts = merge_facts(self.save, theirs)
        if not theirs.pruned:
            self._lay(*advance(self.line[-1], self.node, theirs, self.root, replay=True))
        if facts.seconds != self.save.seconds:
            self.clock = clock.Stopwatch(facts.seconds)
        self.save = facts
        self._lay(self.line[-1], self.node)
        self._rewrite()

    def update(self, **facts: Any) -> None:  # noqa: ANN401
        """Bring the save up to date with the table and the clock, and with these facts."""
        self.save = save = self.save._replace(
            line=self._ends.index(self.line[-1]),
            cursor=self.cursor,
            table=picture(self.position),
            seconds=self.save.seconds if self.save.won else int(self.clock.seconds),
            **facts,
        )
        is_open = save.counted and not (save.won or save.gave_up.is_on)
        self.clock.run(self._is_played and self._is_watched and is_open)

    def _is_on_line(self, node: Node) -> bool:
        return self.line[node.depth : node.depth + 1] == [node]

    def _lay(self, end: Node, here: Node) -> None:
        self.line, self.cursor = end.path(), here.depth
        first = self.save.dealt
        self.stops = [first, *[n.depth for n in self.line[first + 1 :] if n.is_stop or n is end]]

    def _rewrite(self) -> None:
        lines, notes, self._ends = write_lines(self.root)
        if lines.count(" ") >= MAX_MOVES:
            trim_side_lines(self.root, self.line[-1])
            lines, notes, self._ends = write_lines(self.root)
        self.update(lines=lines, notes=notes)


def _in_one(comments: Iterable[str]) -> list[str]:
    """Join comments into one, since a move's notes are a set and would lose their order."""
    return wrap(" ".join(comments), MAX_COMMENT)
