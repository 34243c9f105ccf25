"""The tutorial's steps, worked out for a boot script that knows no rule."""

from game.engine.lines import Node
from game.engine.moves import HOME, Move
from game.engine.position import Position
from game.features import FEATURES
from game.page.scene import message_contents
from game.player.places import picture, selector_of, source_spot, target_spot
from game.player.text.wording import card_name, pile_name, spoken
from tools.build.messages import in_each_language


def tutorial_steps(catalogues: dict[str, bytes]) -> list[dict[str, object]]:
    """One for each table. The last has no move. There are none if the feature has been removed."""
    if "tutorial" not in FEATURES:
        return []
    from game.features.tutorial.steps import MOVES, START, step_message, waiting_message

    def step(node: Node, move: Move | None) -> dict[str, object]:
        def words(_code: str) -> dict[str, object]:
            message = step_message(node) if move else waiting_message()
            said = {"contents": message_contents(message), "spoken": spoken(message.text)}
            return said | {"name": _name(node.position, move) if move else ""}

        table = {"table": picture(node.position), "words": in_each_language(catalogues, words)}
        return table | (_places(node.position, move) if move else {})

    line = Node(START.position).play_all(MOVES).path()
    return [step(node, move) for node, move in zip(line, [*MOVES, None], strict=True)]


def _name(position: Position, move: Move) -> str:
    pile = pile_name(source_spot(position, move).pile)
    return pile if move.is_turn else f"{card_name(position.moved_cards(move)[0])}, {pile}"


def _places(position: Position, move: Move) -> dict[str, object]:
    """Selectors: the card, its place, where it may be dropped, and the card after the move."""
    target = target_spot(position, move)
    pile = f'[data-slot="{target.pile}"], [data-pile="{target.pile}"]'
    zone = '[data-slot^="f"]' if move.target == HOME else pile
    return {
        "card": selector_of(source_spot(position, move)),
        "place": selector_of(target),
        "zone": None if move.is_turn else zone,
        "landed": selector_of(target._replace(depth=target.depth + 1)),
    }
