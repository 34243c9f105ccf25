"""What a move takes away from a better line, and the few moves of that line that show it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.cards import Card, Pile
from game.engine.moves import HOME, Move
from game.engine.position import Position
from game.solver.coach.steps import is_short, opening, table_moves
from game.solver.sight import played

_FURTHEST, _WAIT = 16, 4  # moves: how far past its first key move a point may go, and a short wait
_MANY_HOME = 4


class CardMove(NamedTuple):
    """A move by its cards, so that it can be tried where the piles lie differently."""

    cards: Pile
    is_home: bool
    onto: Card | None  # None for a foundation or an empty column
    move: Move


def card_moves(seen: Position, line: Sequence[Move]) -> Iterator[CardMove]:
    for move in table_moves(line):
        column = () if move.target == HOME else seen.columns[move.target]
        yield CardMove(
            seen.moved_cards(move), move.target == HOME, column[-1] if column else None, move
        )
        seen = seen.after(move)


def shut_out(seen: Position, move: Move, better: Sequence[Move]) -> list[int]:
    """The indices of the better line's moves that can no longer be played after `move`."""
    position, shut = seen.after(move), []
    gone_home = seen.moved_cards(move) if move.target == HOME else ()
    for index, each in enumerate(card_moves(seen, better)):
        if same := _as_move(position, each):
            position = position.after(same)
        elif not (_lies_there(position, each) or (each.is_home and each.cards == gone_home)):
            shut.append(index)
    return shut


def answer_of(seen: Position, better: Sequence[Move], missed: Sequence[Move]) -> tuple[Move, ...]:
    """Give the few moves of a plan to show: those that a wrong turn missed, or else its opening."""
    return (point_of(seen, missed[0], better) if missed else ()) or opening(seen, better)


def point_of(seen: Position, move: Move, better: Sequence[Move]) -> tuple[Move, ...]:
    """The moves that were shut out, with those that they need, up to their first real gain.

    It is a legal line by itself. Of a long combination it is only the opening.
    """
    line = list(card_moves(seen, better))
    if not line:
        return tuple(better[:1])
    own = seen.moved_cards(move)
    shut = shut_out(seen, move, better)
    keys = shut or [index for index, each in enumerate(line) if each.cards == own]
    if not keys:
        return ()
    cuts = [
        _needed(seen, line[:end], {own, *(line[key].cards for key in keys if key < end)})
        for end in range(keys[0] + 1, min(len(line), keys[0] + _FURTHEST) + 1)
        if not _leaves_waiting(line, end)
    ]
    short = [cut for cut in cuts if is_short(seen, cut)]
    if not short:
        return opening(seen, cuts[0] if cuts else better)
    return next((cut for cut in short if _is_a_gain(seen, move, cut)), short[-1])


def _leaves_waiting(line: list[CardMove], end: int) -> bool:
    """Whether the first `end` moves leave a card in an empty column that it is about to leave."""
    last = {each.cards: each for each in line[:end]}
    waiting = {cards for cards, each in last.items() if not (each.is_home or each.onto)}
    return any(each.cards in waiting for each in line[end : end + _WAIT])


def _is_a_gain(seen: Position, move: Move, line: Sequence[Move]) -> bool:
    end = played(seen, line)
    if move.is_turn:
        return len(end.waste) < len(seen.waste) and len(end.empty_columns) >= len(
            seen.empty_columns
        )
    return len(end.empty_columns) > len(seen.empty_columns) or (
        end.cards_home >= seen.cards_home + _MANY_HOME
    )


def _needed(seen: Position, line: list[CardMove], key_cards: set[Pile]) -> tuple[Move, ...]:
    """The line without the cards that the key cards can do without."""
    for cards in dict.fromkeys(each.cards for each in reversed(line)):
        rest = [each for each in line if each.cards != cards]
        if cards not in key_cards and _can_play(seen, rest):
            line = rest
    return tuple(each.move for each in line)


def _can_play(position: Position, line: list[CardMove]) -> bool:
    """With the same cards going to the same places."""
    for each in line:
        if _as_move(position, each) != each.move:
            return False
        position = position.after(each.move)
    return True


def _as_move(position: Position, wanted: CardMove) -> Move | None:
    cards, is_home, onto, move = wanted
    sources = [s for s in position.sources if position.pile(s)[-len(cards) :] == cards]
    tops = [column[-1] if column else None for column in position.columns]
    targets = [HOME] if is_home else [index for index, top in enumerate(tops) if top is onto]
    if move.source == HOME:
        sources = [HOME]
    if not (sources and targets):
        return None
    move = move._replace(
        source=sources[0], target=move.target if move.target in targets else targets[0]
    )
    return None if position.refusal(move) else move


def _lies_there(position: Position, wanted: CardMove) -> bool:
    """Whether the cards are already where the move would put them."""
    cards = (wanted.onto, *wanted.cards)
    return not wanted.is_home and any((None, *c)[-len(cards) :] == cards for c in position.columns)
