"""The tutorial's steps, worked out for a boot script that knows no rule."""

import json
from collections.abc import Callable

from game.cli.addressing import Files
from game.engine.moves import HOME, Move
from game.engine.position import Position
from game.engine.rules import CLASSIC, GAMES
from game.features import FEATURES
from game.page.scene import message_contents
from game.page.state import Message
from game.player.places import picture, selector_of, source_spot, target_spot
from game.player.text.wording import card_name, pile_name, spoken
from tools.build.messages import in_each_language


def tutorial_data(catalogues: Files, add_folder: Callable[[str, Files], str]) -> dict[str, object]:
    """Give what the tutorial's boot.js reads. Only the classic's steps are in the page itself."""
    if "tutorial" not in FEATURES:
        return {}
    from game.features.tutorial.steps import Opening, miss_message, opening, waiting_message

    def step(lesson: Opening, index: int) -> dict[str, object]:
        position, move = lesson.line[index].position, lesson.move_at(lesson.line[index])

        def words(_code: str) -> dict[str, object]:
            if move:
                return _words(lesson.message(index)) | {"name": _name(position, move)}
            return _words(waiting_message())

        table = {"table": picture(position), "words": in_each_language(catalogues, words)}
        return table | (_places(position, move) if move else {})

    lessons = {id: lesson for id, rules in GAMES.items() if (lesson := opening(rules))}
    steps = {id: [step(each, n) for n in range(len(each.line))] for id, each in lessons.items()}
    files = {f"{id}.json": json.dumps(steps[id]).encode() for id in steps if id != CLASSIC.id}
    folder = add_folder("tutorial", files)
    games = {
        id: {
            "deal": str(lesson.start.deal),
            "table": picture(lesson.start.position),
            "steps": steps[id] if id == CLASSIC.id else f"{folder}/{id}.json",
        }
        for id, lesson in lessons.items()
    }
    miss = in_each_language(catalogues, lambda _code: _words(miss_message()))
    return {"tutorial": {"games": games, "miss": miss}}


def _words(message: Message) -> dict[str, object]:
    return {"contents": message_contents(message), "spoken": spoken(message.text)}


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
