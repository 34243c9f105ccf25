"""These functions say what a player can see of a position, and what counting cards adds."""

from collections.abc import Iterable, Sequence

from game.engine.cards import CARDS
from game.engine.moves import Move
from game.engine.position import Position
from game.solver.masks import UNSEEN


def as_seen(position: Position) -> Position:
    """Give the position with every hidden card blanked out."""
    columns = zip(position.columns, position.face_down, strict=True)
    return position._replace(
        columns=tuple((UNSEEN,) * hidden + cards[hidden:] for cards, hidden in columns),
        stock=(UNSEEN,) * len(position.stock),
        unknown=frozenset(),
    )


def awaits_card(seen: Position) -> bool:
    """Tell whether a blank has just been bared, so that a card is about to show."""
    return any(column[-1:] == (UNSEEN,) for column in seen.columns)


def is_open(position: Position) -> bool:
    """Tell whether every card is known: counting tells the last card of the stock."""
    return len(position.stock) <= 1 and not any(position.face_down) and not awaits_card(position)


def is_ending(position: Position) -> bool:
    """Tell whether every card is known and no second pass is left, so that a search decides."""
    return is_open(position) and not position.redeals


def counted_out(seen: Position, falling: bool = False) -> Position:
    """Fill the blanks with the missing cards by rank, which owes nothing to their real order."""
    shown = {card for pile in (*seen.columns, *seen.foundations, seen.waste) for card in pile}
    unshown = (card for card in CARDS if card not in shown)
    missing = iter(sorted(unshown, key=lambda card: (card.rank, card.suit), reverse=falling))
    *columns, stock = (
        tuple([next(missing) if card is UNSEEN else card for card in pile])
        for pile in (*seen.columns, seen.stock)
    )
    return seen._replace(columns=tuple(columns), stock=stock)


def undeclared(moves: Iterable[Move]) -> tuple[Move, ...]:
    """Give the moves without the cards that they were said to show."""
    return tuple(move.showing(None) for move in moves)


def played(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = position.after(move)
    return position


def first_turn(position: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
    """Give the moves up to and with the first that shows a new card: a *turn*."""
    for count, move in enumerate(moves, 1):
        if position.shown_card(move):
            return tuple(moves[:count])
        position = position.after(move)
    return tuple(moves)


def turn_so_far(
    positions: Sequence[Position], moves: Sequence[Move]
) -> tuple[Position, tuple[Move, ...]]:
    """Give where the last new card showed, and the moves since. An open game has none."""
    at = len(moves)
    while at and not (is_open(positions[-1]) or positions[at - 1].shown_card(moves[at - 1])):
        at -= 1
    return positions[at], tuple(moves[at:])


def with_hindsight(positions: Sequence[Position], moves: Sequence[Move]) -> list[Position]:
    """Give a game's positions, with each declared card lying in its place from the start."""
    start = positions[0]
    if not start.unknown:
        return list(positions)
    for before, after, move in zip(positions, positions[1:], moves, strict=False):
        if (stand_in := before.shown_card(move)) and (declared := before.unknown - after.unknown):
            (real,) = declared
            swap = {stand_in: real, real: stand_in}
            *columns, stock = (tuple(map(swap.get, p, p)) for p in (*start.columns, start.stock))
            start = start._replace(columns=tuple(columns), stock=stock)
    known = [start._replace(unknown=positions[-1].unknown)]
    for move in moves:
        known.append(known[-1].after(move))
    return known


def declared(line: Sequence[Move], position: Position, in_hindsight: Position) -> tuple[Move, ...]:
    """Make a line say which cards it shows, as far as hindsight knows them."""
    moves = list(line)
    for index, move in enumerate(line if position.unknown else ()):
        if in_hindsight.needs_declaring(move):
            break
        if position.needs_declaring(move) and (card := in_hindsight.shown_card(move)):
            moves[index] = move.showing(card.face)
        position, in_hindsight = position.after(moves[index]), in_hindsight.after(move)
    return tuple(moves)
