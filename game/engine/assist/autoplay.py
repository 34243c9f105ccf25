"""Which cards may go home without being asked."""

from enum import StrEnum

from game.engine.cards import ACE, SUITS, Card
from game.engine.moves import HOME, Move
from game.engine.position import Position


class AutoPlay(StrEnum):
    OFF = "off"
    ACES = "aces"
    SAFE = "safe"


def is_safe(position: Position, card: Card) -> bool:
    """Whether neither its twin nor any card that could be built on it can miss this card."""
    return all(
        min(position.heights(suit)) >= card.rank - 1
        for suit in range(len(SUITS))
        if suit == card.suit or position.rules.build.joins(suit, card.suit)
    )


def auto_moves(position: Position, setting: AutoPlay) -> list[Move]:
    """The moves home that follow from a position under an auto-play setting."""
    if setting is AutoPlay.OFF and not position.rules.aces_always_leave:
        return []
    moves = []
    while move := _next_auto_move(position, setting):
        moves.append(move)
        position = position.after(move)
    return moves


def _next_auto_move(position: Position, setting: AutoPlay) -> Move | None:
    for source in position.sources:
        if (pile := position.pile(source)) and (
            pile[-1].rank == ACE or (setting is AutoPlay.SAFE and is_safe(position, pile[-1]))
        ):
            return Move(source, HOME)
    return None
