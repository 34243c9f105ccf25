"""Where a tapped card goes."""

from game.engine.assist.autoplay import is_safe
from game.engine.assist.runs import route
from game.engine.moves import HOME, WASTE, Move
from game.engine.position import Position


def places(position: Position, source: int, size: int, shortcut: bool) -> list[Move]:
    """Every place for the last `size` cards of a pile, home first."""
    moves = (Move(source, target, size) for target in (HOME, *range(len(position.columns))))
    return [move for move in moves if route(position, move, shortcut)]


def tap_places(position: Position, source: int, size: int, shortcut: bool) -> list[Move]:
    """The places that a tap considers: empty columns only when nothing else fits."""
    found = places(position, source, size, shortcut)
    whole_column = source != WASTE and size == len(position.pile(source))
    occupied = [move for move in found if not _fills_column(position, move)]
    return occupied if occupied or whole_column else found


def first_tap(position: Position, options: list[Move]) -> Move | None:
    """The move that a tap plays at once, or None if the player has to choose."""
    first = options[0]
    card = position.pile(first.source)[-first.size]
    if first.target == HOME and first.size == 1 and is_safe(position, card):
        return first
    if _fills_column(position, first):
        return None
    return first if len({_likeness(position, move.target) for move in options}) == 1 else None


def second_tap(position: Position, options: list[Move]) -> Move | None:
    """The move that another tap on the same card plays: home, or else into an empty column."""
    first = options[0]
    return first if first.target == HOME or _fills_column(position, first) else None


def _fills_column(position: Position, move: Move) -> bool:
    return move.target != HOME and not position.columns[move.target]


def _likeness(position: Position, target: int) -> object:
    """Equal for places between which there is nothing to choose."""
    if target == HOME or position.face_down[target]:
        return target
    return tuple(card.face for card in position.columns[target])
