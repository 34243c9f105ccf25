"""Advice is shown one step at a time, and lasts while the table keeps to its line."""

from itertools import pairwise
from typing import NamedTuple

from game.engine.assist.autoplay import is_harmless
from game.engine.lines import Node
from game.engine.moves import HOME
from game.engine.position import Position
from game.page.state import Activity, Button, Message, State
from game.parts.coach.coaching import hint_text
from game.parts.coach.plans import Teller
from game.parts.reviewed import mark_advised
from game.player.places import Spot, source_spot
from game.player.text.language import _
from game.player.text.wording import move_name
from game.solver.coach.advice import Hint, Line
from game.solver.coach.following import Suggestion
from game.solver.coach.gains import aims
from game.solver.coach.steps import is_short, opening, steps_of, table_moves
from game.solver.sight import first_turn
from game.solver.verdict import Verdict

_LONGEST_STEP = 20  # moves


class _Ahead(NamedTuple):
    node: Node
    line: Line  # what is left of the advice from that node; empty if it is not on the line
    step: Line  # the first of those moves, which one arrow shows


class _Following(Activity):
    ends_with_its_message = True

    def __init__(self, node: Node, line: Line) -> None:
        self._start, self._suggestion = node, Suggestion(node.position, line)
        self._last = self._latest = _Ahead(node, line, _first_step(node.position, line))

    def ahead(self, state: State) -> _Ahead:
        """Work out the advice for the table as it is now, which another tab may have changed."""
        if self._latest.node is not state.node:
            position = state.node.position
            line = self._suggestion.rest_from(position) or ()
            self._latest = _Ahead(state.node, line, _first_step(position, line))
        return self._latest

    def keep_up(self, state: State) -> None:
        before, self._last = self._last, self.ahead(state)
        if before.node is state.node:
            return
        path = state.node.path()
        # Any card may go home without leaving the line, but only one that it named was advice.
        is_advised = before.node in path and all(
            node.move.target != HOME
            or node.move.showing(None) in before.line
            or is_harmless(parent.position, node.move)
            for parent, node in pairwise(path[before.node.depth :])
        )
        if (
            is_advised
            and state.node.is_own
            and self._suggestion.rest_from(state.node.position) is not None
        ):
            mark_advised(state.session)
        if self.is_over(state):
            state.rest()

    def is_over(self, state: State) -> bool:
        return not self.ahead(state).line

    def plan(self, state: State) -> Line:
        return self.ahead(state).step


class Hinted(_Following):
    """A hint first tells its aim and lights one card, and shows the moves only when asked."""

    def __init__(self, node: Node, hint: Hint, notice: str) -> None:
        super().__init__(node, hint.moves)
        self._hint, self._notice = hint, notice
        self.shows_moves = not table_moves(hint.moves)  # turning a card leaves nothing to find

    def is_over(self, state: State) -> bool:
        return state.node is not self._start and not table_moves(self.ahead(state).line)

    def plan(self, state: State) -> Line:
        return super().plan(state) if self.shows_moves else ()

    def lit(self, state: State) -> Spot | None:
        if self.shows_moves or self.is_over(state):
            return None
        return source_spot(state.node.position, self.ahead(state).line[0])

    def message(self, state: State) -> Message | None:
        if self.is_over(state):
            return None
        position, (_node, line, step) = state.node.position, self.ahead(state)
        notice = self._notice if state.node is self._start else ""
        buttons = [Button(_("Play it"), "follow")]
        if not table_moves(line):
            text = f"{hint_text(position, self._hint)} {notice}"
            if not line:
                is_lost = self._hint.verdict is Verdict.LOST
                buttons = ways_out(state) if is_lost else [Button(_("Can I win?"), "solve")]
        elif not self.shows_moves:
            text = f"{self._aim(position, line)} {notice}"
            buttons = [Button(_("Show me"), "hint")]
        else:
            words = _("Move {cards} {place}")
            if state.node is not self._start:
                words = _("Now move {cards} {place}")
            elif len(step) < len(table_moves(line)):
                words = _("First move {cards} {place}")
            text = Teller(position, step).steps(words, step) + "."
        return Message(text.strip(), tuple(buttons), names_columns=True)

    def _aim(self, position: Position, line: Line) -> str:
        verdict, said = self._hint.verdict, []
        if verdict is Verdict.WINNABLE:
            line = opening(position, line)  # the whole of it aims at everything
            said.append(_("The game can be won."))
        elif verdict is Verdict.LOST:
            said.append(_("No win is left, but the game can go a little further."))
        teller = Teller(position, line[:1])
        if aim := next(aims(teller.seen, line), None):
            said.append(_("The aim: {aim}.").format(aim=teller.aim(aim)))
        card = teller.sought(position.moved_cards(line[0])[0])
        return " ".join([*said, _("Start with the {card}.").format(card=card)])


class Guided(_Following):
    """The player is led along a winning line."""

    is_on_the_timeline = False

    def message(self, state: State) -> Message | None:
        position, step = state.node.position, self.plan(state)
        if not step:
            return None
        move = move_name(position, step[0])
        if steps_of(position, step):
            move = Teller(position, step).steps(_("{cards} {place}"), step)
        text = _("On the way to a win: {move}.").format(move=move)
        if self.is_on_the_timeline:
            text += " " + _("Redo steps through the line.")
        return Message(text, (Button(_("Play it"), "follow"),), names_columns=True)


def ways_out(state: State) -> list[Button]:
    """List the buttons beside the answer that no win is left."""
    if state.session.save.won:
        return [Button(_("Undo"), "undo")]
    if state.cannot_be_won:  # the game's result has its own buttons
        return []
    return [Button(_("Second chance"), "second-chance", state.session.id)]


def _first_step(position: Position, line: Line) -> Line:
    """Give the most moves that amount to one step, as when a run goes through an empty column."""
    moves = table_moves(first_turn(position, line))[:_LONGEST_STEP]  # none past a hidden card
    for count in range(len(moves), 1, -1):
        if len(steps_of(position, moves[:count])) == 1 and is_short(position, moves[:count]):
            return line[:count]
    return line[:1]
