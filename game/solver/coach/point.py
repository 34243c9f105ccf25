"""A better plan may have forty moves. Its *point* is the few that show what a mistake missed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.cards import Card, Pile
from game.engine.moves import HOME, Move
from game.engine.position import Position
from game.solver.coach.advice import Line
from game.solver.coach.gains import gain_of
from game.solver.coach.steps import is_short, opening, table_moves
from game.solver.sight import awaits_card, is_ending, played

_FURTHEST, _WAIT = 16, 4  # moves: how far past its first key move a point may go, and a short wait
_MANY_HOME = 4


class CardMove(NamedTuple):
    """A card move names a move by its cards, so it can be tried where the piles lie otherwise."""

    cards: Pile
    is_home: bool
    onto: Card | None  # None for a foundation or an empty column
    move: Move


def card_moves(seen: Position, line: Sequence[Move]) -> Iterator[CardMove]:
    """Yield a line's moves as card moves, up to the first turn of the stock."""
    for move in table_moves(line):
        column = () if move.target == HOME else seen.columns[move.target]
        yield CardMove(
            seen.moved_cards(move), move.target == HOME, column[-1] if column else None, move
        )
        seen = seen.after(move)


def shut_out(seen: Position, move: Move, better: Sequence[Move]) -> list[int]:
    """Give the indices of the better line's moves that can no longer be played after `move`."""
    position, shut = seen.after(move), []
    gone_home = seen.moved_cards(move) if move.target == HOME else ()
    for index, each in enumerate(card_moves(seen, better)):
        if same := _as_move(position, each):
            position = position.after(same)
        elif not (_lies_there(position, each) or (each.is_home and each.cards == gone_home)):
            shut.append(index)
    return shut


def answer_of(seen: Position, better: Line, missed: Sequence[Move]) -> Line:
    """Give the few moves of a plan to show: those that a wrong turn missed, or else its opening."""
    return with_point_first(seen, missed, better)[1] if missed else opening(seen, better)


def with_point_first(seen: Position, turn: Sequence[Move], better: Line) -> tuple[Line, Line]:
    """Give `better` reordered to start with its point against the wrong `turn`, and that point.

    The point is the moves that the turn's first move shut out, with those that they need. It goes
    as far as the plan's gain if one sentence can tell that, and else to its first real progress.
    """
    move, gain = turn[0], gain_of(seen, turn, better)
    line = list(card_moves(seen, better))
    own = () if move.is_turn else seen.moved_cards(move)
    keys = shut_out(seen, move, better) or [i for i, each in enumerate(line) if each.cards == own]
    if not keys:  # the card should just have stayed where it was
        return better, opening(seen, better)
    cuts = []
    for end in range(keys[0] + 1, min(len(line), keys[0] + _FURTHEST) + 1):
        if not _leaves_waiting(line, end):
            key_cards = {own, *(line[key].cards for key in keys if key < end)}
            point, put_off = _needed(seen, line[:end], key_cards)
            cuts.append((point + put_off + better[end:], point))
    short = [(plan, point) for plan, point in cuts if is_short(seen, point)]
    if short:
        whole = [
            cut for cut in short if gain_of(seen, turn, cut[1]) == gain and not is_ending(seen)
        ]
        partial = [cut for cut in short if _makes_progress(seen, move, cut[1])]
        return (whole or partial or short[-1:])[0]
    plan, point = cuts[0] if cuts else (better, better)
    return plan, opening(seen, point)


def _leaves_waiting(line: list[CardMove], end: int) -> bool:
    """Tell whether the first `end` moves park a card in an empty column that it soon leaves."""
    last = {each.cards: each for each in line[:end]}
    waiting = {cards for cards, each in last.items() if not (each.is_home or each.onto)}
    return any(each.cards in waiting for each in line[end : end + _WAIT])


def _makes_progress(seen: Position, move: Move, line: Sequence[Move]) -> bool:
    """Tell whether a line already achieves something that is worth stopping at."""
    end = played(seen, line)
    emptied = len(end.empty_columns) - len(seen.empty_columns)
    if move.is_turn:
        return len(end.waste) < len(seen.waste) and emptied >= 0
    return emptied > 0 or end.cards_home >= seen.cards_home + _MANY_HOME


def _needed(seen: Position, line: list[CardMove], key_cards: set[Pile]) -> tuple[Line, Line]:
    """Split a line into the moves that the key cards need, and those that can be made later."""

    def split(later: set[Pile]) -> tuple[list[CardMove], list[CardMove]]:
        return [m for m in line if m.cards not in later], [m for m in line if m.cards in later]

    put_off: set[Pile] = set()
    # A move that turns a card up ends the turn, so nothing can be put off until after it.
    if not awaits_card(played(seen, [each.move for each in line])):
        for cards in dict.fromkeys(each.cards for each in reversed(line)):
            first, rest = split(put_off | {cards})
            if cards not in key_cards and _can_play(seen, first + rest):
                put_off.add(cards)
    first, rest = split(put_off)
    return tuple(each.move for each in first), tuple(each.move for each in rest)


def _can_play(position: Position, line: list[CardMove]) -> bool:
    """Tell whether the line can be played with the same cards going to the same places."""
    for each in line:
        if _as_move(position, each) != each.move:
            return False
        position = position.after(each.move)
    return True


def _as_move(position: Position, wanted: CardMove) -> Move | None:
    """Give the legal move that takes these cards to their place from here, if there is one."""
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
    """Tell whether the cards are already where the move would put them."""
    cards = (wanted.onto, *wanted.cards)
    return not wanted.is_home and any((None, *c)[-len(cards) :] == cards for c in position.columns)
