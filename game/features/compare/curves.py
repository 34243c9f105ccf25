"""This module lays several games of one deal on one graph."""

from collections.abc import Sequence

from game.engine.lines import Node

Curve = list[tuple[float, float]]  # from left to right, each figure a share of 1


def by_cards_turned(end: Node, chances: Sequence[float]) -> Curve:
    """Take the chance at each turn of the stock and at the end, so that all games line up."""
    nodes = end.path()
    start = nodes[0].position
    turns = [node.depth for node in nodes[1:] if node.move.is_turn]
    steps = max(len(turns), len(start.stock) * (1 + start.redeals)) + 1
    values = [chances[depth] for depth in (0, *turns, end.depth)]
    return [(step / steps, value) for step, value in enumerate(values)]
