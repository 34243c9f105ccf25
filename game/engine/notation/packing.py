"""Texts and lines of moves are packed into letters and digits, which no messenger alters.

Links and saves hold what is packed here, so no recipe in this file may change.
"""

import zlib
from base64 import b32decode, b32encode
from functools import lru_cache
from itertools import pairwise
from string import ascii_letters, digits

from game.engine.lines import Node
from game.engine.moves import HOME, WASTE, Move
from game.engine.notation.errors import MAX_BYTES, MAX_MOVES, Flaw, RecordError, check_size
from game.engine.position import Position

_DIGITS = digits + ascii_letters
_CHECKSUMS = len(_DIGITS) ** 3


def pack(text: str) -> str:
    """Compress a text. Raises RecordError for one that `unpack` would refuse."""
    check_size(text)
    data = zlib.compress(text.encode(errors="replace"), 9)
    return b32encode(data).decode().rstrip("=").lower()


def unpack(packed: str, limit: int = MAX_BYTES) -> str:
    """Read a text back. Raises RecordError if it is damaged, or has more than `limit` bytes."""
    inflater = zlib.decompressobj()
    try:
        compressed = b32decode(packed + "=" * (-len(packed) % 8), casefold=True)
        data = inflater.decompress(compressed, limit + 1)
        if len(data) <= limit and inflater.eof:
            return data.decode()
    except (ValueError, zlib.error):
        raise RecordError(Flaw.DAMAGED) from None
    raise RecordError(Flaw.TOO_BIG if len(data) > limit else Flaw.DAMAGED)


def pack_number(number: int, subject: str) -> str:
    """Write a number in base 62, with a checksum that ties it to what it is about."""
    number, packed = number * _CHECKSUMS + _checksum(number, subject), ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        packed = _DIGITS[digit] + packed
    return packed


def unpack_number(packed: str, subject: str) -> int:
    """Read a number back. Raises ValueError if it is damaged, or is about something else."""
    number = 0
    for digit in packed[: 3 * MAX_MOVES]:  # no game needs more
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    number, checksum = divmod(number, _CHECKSUMS)
    if checksum != _checksum(number, subject):
        raise RecordError(Flaw.DAMAGED)
    return number


def _checksum(number: int, subject: str) -> int:
    return zlib.crc32(f"{subject} {number:x}".encode()) % _CHECKSUMS


@lru_cache(1)  # an open dialog asks for the same line again and again
def line_as_number(end: Node) -> int:
    """Write a line as one number, whose digits choose among the legal moves.

    Each legal move owns some digits, and a likely move owns many. With a turn (0 to 7) and a move
    home (8 to 71) to choose from, the base is 72. Any of 64 digits says "home", so the choice
    among them carries a part of the later moves, and the number grows only by 72 / 64.
    """
    number = 0
    for before, node in reversed(list(pairwise(end.path()))):
        moves, move = _moves_by_digit(before.position), node.move.showing(None)
        number, choice = divmod(number, moves.count(move))
        number = number * len(moves) + moves.index(move) + choice
    return number


def line_from_number(position: Position, number: int, length: int) -> Node:
    """Play the line of so many moves that a number stands for. Raises ValueError."""
    node = Node(position)
    for _ in range(length):
        if not (moves := _moves_by_digit(node.position)):
            raise RecordError(Flaw.DAMAGED)
        number, digit = divmod(number, len(moves))
        move = moves[digit]
        number = number * moves.count(move) + digit - moves.index(move)
        node = node.play(move)
    return node


def _moves_by_digit(position: Position) -> list[Move]:
    moves = []
    for move in sorted(position.legal_moves()):
        if move.is_turn or move.target == HOME:
            share = 8 if move.is_turn else 64
        else:
            share = (16 if move.source == WASTE else 4) if position.columns[move.target] else 1
        moves += [move] * share
    return moves
