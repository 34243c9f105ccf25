"""The tutorial's moves, and what is said before each. The build gives the boot script the same."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from game.engine.assist.autoplay import AutoPlay, auto_moves
from game.engine.cards import ACE
from game.engine.lines import Node
from game.engine.moves import HOME, WASTE, Move
from game.engine.position import Position
from game.engine.rules import Build, Rules
from game.engine.starts import Start
from game.page.state import Button, Message
from game.player.places import cards_in, target_spot
from game.player.text.language import _
from game.player.text.wording import label
from game.solver.data_files import DATA, read_rows


class Opening(NamedTuple):
    """A game's first deal, with the guided moves on it."""

    start: Start
    moves: list[Move]
    line: list[Node]  # the position before each move, and the one after the last

    def step_reached(self, node: Node) -> int:
        """Count the guided moves that a line of this deal begins with."""
        words = node.words()
        return sum(words[: after.depth] == after.words() for after in self.line[1:])

    def move_at(self, node: Node) -> Move | None:
        """Give the move to make here. There is none after the last, or off the guided line."""
        step = self.step_reached(node)
        is_asked = step < len(self.moves) and node.depth == self.line[step].depth
        return self.moves[step] if is_asked else None

    def message(self, step: int) -> Message:
        """Say the first lesson of a step that no earlier step has taught."""
        told: list[str] = []
        for each in range(step + 1):
            lessons = list(self._lessons(each))
            told.append(next((text for text in lessons if text not in told), lessons[-1]))
        position, move, text = self.line[step].position, self.moves[step], told[-1]
        if not move.is_turn:
            under = cards_in(position, target_spot(position, move).pile)
            card, other = position.pile(move.source)[-1], label(under[-1]) if under else ""
            text = text.format(card=label(card), other=other)
        skip = Button(_("Skip"), "skip-tutorial")
        return Message(f"{step + 1}/{len(self.moves)} · {text}", (skip,))

    def _lessons(self, step: int) -> Iterator[str]:
        """Yield all that is true of a step, the most important first."""
        move, (before, after) = self.moves[step], (n.position for n in self.line[step : step + 2])
        is_first_home = after.cards_home > before.cards_home == self.line[0].position.cards_home
        if step == 0:
            yield _building(before.rules) + " " + _("Tap {card}.")
        if step == len(self.moves) - 1 and move.source in after.empty_columns:
            yield _("Play {card} to empty a column. It takes any card: fill it only with a plan.")
        elif step == len(self.moves) - 1:
            yield _("Play {card}. Dig for an empty column, and fill it only with a plan.")
        if move.is_turn:
            if is_first_home:
                yield _("To win, bring every card to the foundations. Tap the stock for an ace.")
            yield _turning(before)
            yield _("Turn one more card.")
            return
        is_ace = before.pile(move.source)[-1].rank == ACE
        if is_first_home and move.target == HOME and move.source == WASTE:
            yield _("To win, bring every card to the foundations. Play {card} from the waste.")
        elif is_first_home and is_ace:
            yield _("To win, bring every card to the foundations. Aces go first: play {card}.")
        elif is_first_home and move.target == HOME:
            yield _("To win, bring every card to the foundations. Put {card} on {other}.")
        if move.source == WASTE:
            yield _("Turned cards lie in the waste, where only the top one is free. Play {card}.")
        if move.target == HOME and not is_ace:
            yield _("A foundation builds up in suit, to the king. Put {card} on {other}.")
        if after.face_down != before.face_down:
            yield _("Play {card}, and the card under it turns face up.")
        yield _("Keep going: play {card}.")


@cache
def opening(rules: Rules) -> Opening | None:
    """Give a game's opening. A new game has none until `make first-deal` has chosen it."""
    for game, deal, *words in read_rows(DATA / "first-deals.txt"):
        if game == rules.plain.id:
            start, moves = Start(rules, int(deal)), [Move.parse(word) for word in words]
            return Opening(start, moves, line_of(start, moves))
    return None


def line_of(start: Start, moves: Iterable[Move]) -> list[Node]:
    line = [Node(start.position)]
    for move in moves:
        line.append(after_step(line[-1], move))
    return line


def after_step(node: Node, move: Move) -> Node:
    """Play a guided move. Auto-play waits, but in Busy Aces a free ace still leaves."""
    node = node.play(move)
    return node.play_all(auto_moves(node.position, AutoPlay.OFF))


def waiting_message() -> Message:
    """Give the boot script's words for one who has made every move before Python has started."""
    return Message(_("Now you know the rules. Play on as soon as the game has loaded."))


def miss_message() -> Message:
    return Message(_("Until the game has loaded, only the lit card can be played."))


def _building(rules: Rules) -> str:
    how = {
        Build.SAME_SUIT: _("in the same suit"),
        Build.OTHER_COLOUR: _("in alternating colours"),
        Build.OTHER_SUIT: _("in any other suit"),
    }[rules.build]
    if rules.groups:
        return _("Cards build down {how}, singly or in runs.").format(how=how)
    return _("Cards build down {how}, one at a time.").format(how=how)


def _turning(position: Position) -> str:
    if position.rules.redeals:
        return _("Tap the stock to turn a card. There are only two passes, so do not rush it.")
    return _("Tap the stock to turn a card. There is only one pass, so do not rush it.")
