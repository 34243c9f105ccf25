"""A second chance takes the player back to the latest position from which a win is known."""

from typing import Any

from game.engine.lines import Node
from game.page.messages import thinking
from game.page.state import Activity, Button, Message, State
from game.parts.assessments import settle_judged_line
from game.parts.second_chance.question import second_chance_question
from game.parts.second_chance.sentences import second_chance_text
from game.parts.second_chance.wins import help_notice, last_known_win, remember_win
from game.player.text.language import _
from game.solver.verdict import SecondChance
from game.worker.reports import Question


class Search:
    """A search is the worker's look for the second chance of the line on the table."""

    def __init__(self, state: State) -> None:
        session = state.session
        self.question = second_chance_question(session)
        self.line = session.line[: len(self.question.moves.split()) + 1]
        # Whoever loses again is sent back no further than the last time.
        self._known = last_known_win(state, self.line[-1])

    def best(self, state: State) -> SecondChance | None:
        found = filter(None, (state.report(self.question).value, self._known))
        return max(found, key=lambda each: each.at, default=None)

    def is_over(self, state: State) -> bool:
        report = state.report(self.question)
        return report.done and not report.has_failed

    def sentence(self, state: State) -> str:
        positions = [node.position for node in self.line]
        moves = [node.move for node in self.line[1:]]
        return second_chance_text(positions, moves, self.best(state), state.session.save.dealt)


class GoingBack(Activity):
    """The table goes to the best point so far, and on to each later one until the player moves."""

    ends_with_its_message = True

    def __init__(self, state: State) -> None:
        self._search, self._notice = Search(state), help_notice(state.session.save)
        self._node: Node = state.node
        self._taken: SecondChance | None = None

    def questions(self, state: State) -> list[Question[Any]]:
        return [self._search.question]

    def keep_up(self, state: State) -> None:
        is_moving = self._taken and state.held  # a later point waits for a card that is in hand
        if state.node is not self._node:
            state.rest()
        elif (found := self._search.best(state)) and found != self._taken and not is_moving:
            self._take(state, found)

    def _take(self, state: State, found: SecondChance) -> None:
        session, node = state.session, self._search.line[found.at]
        settle_judged_line(session)
        session.take_up()
        state.player.mark_helped(is_about_the_future=True)
        remember_win(state, node, found.line)
        session.go_to(node)
        self._node, self._taken = session.node, found

    def message(self, state: State) -> Message:
        search, report = self._search, state.report(self._search.question)
        if search.is_over(state) and self._taken == search.best(state):
            if not self._taken:
                return Message(search.sentence(state), (Button(_("Next deal"), "again"),))
            return Message(f"{search.sentence(state)} {self._notice}".strip(), names_columns=True)
        if not self._taken:
            return thinking(report)
        text = _("You can win from here. We are still looking for a later point.")
        return Message(f"{text} {self._notice}".strip(), progress=report.progress)
