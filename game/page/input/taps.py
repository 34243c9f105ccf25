"""Decides where a tapped card goes."""

from game.engine.assist.autoplay import is_safe
from game.engine.assist.runs import route
from game.engine.moves import HOME, Move
from game.engine.position import Position


def places(position: Position, lifted: Move, shortcut: bool) -> list[Move]:
    """List a move to each place that takes the lifted cards, home first."""
    moves = (lifted._replace(target=target) for target in (HOME, *range(len(position.columns))))
    return [move for move in moves if route(position, move, shortcut)]


def tap_places(position: Position, found: list[Move]) -> list[Move]:
    """Keep the places that a tap considers: empty columns only when nothing else fits."""
    if occupied := [move for move in found if not _fills_column(position, move)]:
        return occupied
    # A whole column gains nothing by moving to an empty one.
    return [
        move for move in found if move.source < 0 or move.size < len(position.pile(move.source))
    ]


def first_tap(position: Position, options: list[Move]) -> Move | None:
    """Give the move that a tap plays at once, or None if the player has to choose."""
    first = options[0]
    card = position.moved_cards(first)[0]
    if first.target == HOME and first.size == 1 and is_safe(position, card):
        return first
    if _fills_column(position, first):
        return None
    return first if len({_likeness(position, move.target) for move in options}) == 1 else None


def second_tap(position: Position, options: list[Move]) -> Move | None:
    """Give the move for a tap on the held card: home, to an empty column or to its one place."""
    first = options[0]
    if first.target == HOME or _fills_column(position, first):
        return first
    return first_tap(position, options)


def _fills_column(position: Position, move: Move) -> bool:
    return move.target != HOME and not position.columns[move.target]


def _likeness(position: Position, target: int) -> object:
    """Give a value that is equal for places between which there is nothing to choose."""
    if target == HOME or position.face_down[target]:
        return target
    return tuple(card.face for card in position.columns[target])
