"""The tutorial's moves, and what is said before each. The build gives the boot script the same."""

from game.engine.cards import ACE, Pile
from game.engine.lines import Node
from game.engine.moves import HOME, WASTE, Move
from game.engine.position import Position
from game.engine.rules import CLASSIC
from game.engine.starts import Start
from game.page.state import Button, Message
from game.player.dealer import FIRST_DEAL_FILE
from game.player.text.language import _
from game.player.text.wording import label
from game.solver.data_files import read_rows

[[_DEAL, *_WORDS]] = read_rows(FIRST_DEAL_FILE)
START = Start(CLASSIC, int(_DEAL))
MOVES = [Move.parse(word) for word in _WORDS]


def step_message(node: Node) -> Message:
    """For a position on the tutorial's line, before its end."""
    position, move = node.position, MOVES[node.depth]
    cards = position.pile(move.source) if not move.is_turn else position.stock
    other = cards[-2:-1] if move.target in position.empty_columns else _pile_under(position, move)
    text = _lesson(position, move, node.depth).format(
        card=label(cards[-1]), other=label(other[-1]) if other else ""
    )
    return Message(f"{node.depth + 1}/{len(MOVES)} · {text}", (Button(_("Skip"), "skip-tutorial"),))


def waiting_message() -> Message:
    """For a player who has made every move before Python has started."""
    return Message(_("Those are all the rules. You can play on as soon as the game has loaded."))


def _pile_under(position: Position, move: Move) -> Pile:
    if move.target == HOME:
        return position.foundations[position.foundation_for(position.pile(move.source)[-1]) or 0]
    return () if move.is_turn else position.columns[move.target]


def _lesson(position: Position, move: Move, step: int) -> str:
    if step == 0:
        return _("Cards build down in suit, one at a time. Tap {card}, or drag it onto {other}.")
    if move.is_turn:
        return _("Tap the stock to turn a card. There is only one pass, so do not rush it.")
    if move.source == WASTE:
        return _("Turned cards lie in the waste, where only the top one is free. Play {card}.")
    if move.target in position.empty_columns:
        return _("An empty column takes any card. Use it to dig: move {card} to free {other}.")
    if len(position.pile(move.source)) == 1:
        return _("Play {card} too, and you have an empty column.")
    if move.target == HOME and not position.cards_home:
        return _("To win, bring every card to the foundations. Aces go first: play {card}.")
    if move.target == HOME and position.pile(move.source)[-1].rank == ACE + 1:
        return _("A foundation builds up in suit, to the king. Put {card} on {other}.")
    return _("Keep going: play {card}.")
