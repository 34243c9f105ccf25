"""Which cards may go home without being asked."""

from collections.abc import Collection
from enum import StrEnum
from itertools import pairwise

from game.engine.cards import ACE, SUITS, Card
from game.engine.lines import Node
from game.engine.moves import HOME, Move
from game.engine.position import Position
from game.engine.rules import Build


class AutoPlay(StrEnum):
    OFF = "off"
    ACES = "aces"
    SAFE = "safe"


def is_safe(position: Position, card: Card) -> bool:
    """Whether sending it home can cost nothing: no card needs it, and its twin has a place."""
    rules = position.rules
    # With takebacks the 7♠ may still have to take a red six back, so that the 5♣ can go on it.
    holds_through_another = rules.takeback and rules.build is Build.OTHER_COLOUR
    for suit in range(len(SUITS)):
        reached = min(position.heights(suit))
        if suit == card.suit or rules.build.joins(suit, card.suit):
            if reached < card.rank - 1:
                return False
        elif holds_through_another and reached < card.rank - 2:
            return False
    return True


def is_harmless(position: Position, move: Move) -> bool:
    """Whether a move sends home a card that nothing can need. Auto-play makes no others."""
    return move.target == HOME and is_safe(position, position.moved_cards(move)[0])


def auto_moves(position: Position, setting: AutoPlay, spared: Collection[Card] = ()) -> list[Move]:
    """The moves home that follow from a position under an auto-play setting.

    They leave alone the `spared` cards, and any that lies on an unknown one.
    """
    if setting is AutoPlay.OFF and not position.rules.aces_always_leave:
        return []
    moves = []
    while move := _next_auto_move(position, setting, spared):
        moves.append(move)
        position = position.after(move)
    return moves


def spared_at(end: Node) -> set[Card]:
    """Find the cards that the line to a node took back and has not moved since."""
    spared: set[Card] = set()
    for before, node in pairwise(end.path() if end.position.rules.takeback else ()):
        moved = set(before.position.moved_cards(node.move))
        spared = spared | moved if node.move.source == HOME else spared - moved
    return spared


def _next_auto_move(position: Position, setting: AutoPlay, spared: Collection[Card]) -> Move | None:
    for source in position.sources:
        if not (pile := position.pile(source)) or (card := pile[-1]) in spared:
            continue
        may_go = card.rank == ACE or (setting is AutoPlay.SAFE and is_safe(position, card))
        if may_go and not position.needs_declaring(move := Move(source, HOME)):
            return move
    return None
