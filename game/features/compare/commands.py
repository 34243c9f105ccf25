"""The dialog gives each game of the deal a row, and draws them all on one graph."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.engine.lines import Node
from game.features.compare.tally import Score, score_against
from game.page.consultant import FAILED
from game.page.contents import Contents, button, shown_if, tag
from game.page.state import Activity, Button, Message, Sheet, State, action
from game.parts.coach.questions import demo_of, review_of
from game.parts.graph import curve_points
from game.player.player import Player
from game.player.sharing.link_reader import link_to_line
from game.player.sharing.rivals import Attempt, attempt_of, attempt_text, friends_of, is_whole
from game.player.summaries import home_text, moves_text
from game.player.text.language import _, ngettext
from game.player.text.wording import percent
from game.worker.reports import Question

Curve = list[tuple[float, float]]  # from left to right, each figure a share of 1


class _Side(NamedTuple):
    kind: str
    name: str
    result: str
    curve: Curve


class Comparison(Sheet):
    def __init__(self, player: Player) -> None:
        super().__init__("compare")
        session, friends = player.session, friends_of(player.session)
        start = self._start = session.save.start
        self.attempts = [attempt_of(session), *friends]
        shared = [save for save in player.shelf.saves().values() if save.rival]
        scores = [(each.name, score_against(each.name, shared)) for each in friends if each.name]
        self._scores = [_score_text(name, score) for name, score in scores if any(score)]
        self._questions = [review_of(start, attempt.end) for attempt in self.attempts]
        self._demo = demo_of(start)

    def questions(self, state: State) -> list[Question[Any]]:
        """The computer's row has no words until it has played. The others lack only a curve."""
        return [self._demo, *self._questions]

    def contents(self, state: State) -> Contents:
        people = [self._person(state, number) for number in range(len(self.attempts))]
        sides, rows, curves = [*people, self._computer(state)], [], []
        for number, (kind, name, result, curve) in enumerate(sides):
            colour = {"data_player": kind, "style": f"--number:{number}"}
            watch = button("watch-friend", number, _("Watch"), hidden=kind != "friend")
            rows.append(tag("p", tag("b", name), tag("span", result), watch, **colour))
            curves.append(tag("polyline", points=curve_points(curve), **colour))
        words = _("The chance of winning, card by card through the stock.")
        if peaks := [f"{s.name}: {percent(max(y for _x, y in s.curve))}" for s in sides if s.curve]:
            words += " " + _("At its best — {chances}.").format(chances="; ".join(peaks))
        return {
            "#compare-results": rows,
            "#compare-scores": [tag("li", score) for score in self._scores],
            "#compare-scores, #compare-rule": shown_if(self._scores),
            "#compare-graph svg": curves[::-1],
            "#compare-words": words,
        }

    def _person(self, state: State, number: int) -> _Side:
        attempt, review = self.attempts[number], state.report(self._questions[number]).value
        curve = by_cards_turned(attempt.end, review.chances) if review else []
        if not number:
            save = state.session.save
            result = attempt_text(attempt) if is_whole(attempt, save) else home_text(save.home)
            return _Side("own", _("You"), result, curve)
        name, nameless = attempt.name, [each for each in self.attempts[1:] if not each.name]
        if not name and nameless[1:]:
            name = _("Friend {number}").format(number=nameless.index(attempt) + 1)
        return _Side("friend", name or _("Your friend"), attempt_text(attempt), curve)

    def _computer(self, state: State) -> _Side:
        report, name = state.report(self._demo), _("The computer, without peeking")
        if not report.value:
            return _Side("computer", name, _(FAILED) if report.has_failed else _("Thinking…"), [])
        end = Node(self._start.position).play_all(report.value.moves)
        attempt = Attempt(end, 0, False, False, state.session.save.dealt)
        result = f"{home_text(attempt.home)} · {moves_text(attempt.moves)}"
        return _Side("computer", name, result, by_cards_turned(end, report.value.chances))


class Watching(Activity):
    """While a friend's game is on the table, the message says whose it is and leads back."""

    def __init__(self, name: str, own_game: str) -> None:
        self._name, self._own_game = name, own_game

    def message(self, state: State) -> Message:
        text = _("This is {name}’s game.") if self._name else _("This is your friend’s game.")
        buttons = [Button(_("Step forward"), "redo")] if state.session.can_redo else []
        buttons.append(Button(_("Back to the results"), "compare-game", self._own_game))
        return Message(text.format(name=self._name), tuple(buttons))

    def bookmark(self) -> tuple[str, str]:
        return "watching", json.dumps([self._name, self._own_game])


def by_cards_turned(end: Node, chances: Sequence[float]) -> Curve:
    """Take the chance at each turn of the stock and at the end, so that all games line up."""
    nodes = end.path()
    start = nodes[0].position
    turns = [node.depth for node in nodes[1:] if node.move.is_turn]
    steps = max(len(turns), len(start.stock) * (1 + start.redeals)) + 1
    values = [chances[depth] for depth in (0, *turns, end.depth)]
    return [(step / steps, value) for step, value in enumerate(values)]


def _score_text(name: str, score: Score) -> str:
    text = _("You {own} : {theirs} {name}").format(own=score.own, theirs=score.theirs, name=name)
    draws = ngettext("{count} draw", "{count} draws", score.drawn)
    return f"{text} · {draws}" if score.drawn else text


@action("compare")
def _open(state: State, value: str) -> None:
    state.player.mark_helped(is_about_the_future=False)
    state.sheet = Comparison(state.player)


@action("compare-game")
def _open_game(state: State, id: str) -> None:
    state.lay(state.player.open_game(id))
    if state.session.id == id:
        state.run("compare")


@action("watch-friend")
def _watch(state: State, number: str) -> None:
    friend, own = state.sheet_of(Comparison).attempts[int(number)], state.session
    state.player.open_link(link_to_line(own.save.start, friend.end))
    state.lay(None)
    state.activity = Watching(friend.name, own.id)


@action("watching")
def _watch_again(state: State, bookmark: str) -> None:
    state.activity = Watching(*json.loads(bookmark))
