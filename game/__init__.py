"""Forty Thieves and its relatives. The names exported here are the public interface."""

from game.engine.history import Game
from game.engine.moves import IllegalMove, Move
from game.engine.notation.errors import RecordError

__all__ = ["Game", "IllegalMove", "Move", "RecordError"]
