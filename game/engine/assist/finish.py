"""Finds the order in which cards go home: all of them for Auto-finish, the most for a sweep.

The only real choice is which of two twins takes a suit's higher foundation; the other is *late*,
and waits for the lower one. A trial plays the cards out, and where two twins want the one place it
lets both through, as *rivals*. So no real order brings more home than the trial, and a trial with
no rivals is a real order. Both searches make one of two rivals late, and then the other.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.engine.assist.search import Search, Steps
from game.engine.cards import SUITS, Card
from game.engine.declarations import unknown_in
from game.engine.moves import HOME, Move
from game.engine.position import Position

# Sweeps in play need a few dozen. A table built to tangle every twin gets the best order so far.
_MOST_TRIALS = 5000


class _Trial(NamedTuple):
    sources: list[int]  # the piles that were played from, in order
    rivals: list[tuple[Card, Card]]
    blamed: frozenset[Card] | None = None  # if it got stuck: the late cards that were waiting


def finishing_moves(position: Position) -> tuple[Move, ...]:
    """Give the moves that win from here; none if a card is hidden or has to visit a column."""
    return finish_search(position).run_to_the_end()


def is_as_good_as_won(position: Position) -> bool:
    """Tell whether the game is won or Auto-finish is ready, as far as its search has got."""
    return position.is_won or bool(finish_search(position).answer)


@lru_cache(maxsize=16)
def finish_search(position: Position) -> Search[tuple[Move, ...]]:
    return Search(_finish(position), ())


def _finish(position: Position) -> Steps[tuple[Move, ...]]:
    if position.stock or any(position.face_down):
        return ()
    trial = yield from _decide(position, _late_for_certain(position), Counter())
    return tuple(Move(source, HOME) for source in trial.sources) if trial.blamed is None else ()


def _decide(position: Position, late: frozenset[Card], trouble: Counter[int]) -> Steps[_Trial]:
    """Settle the rivals, first those of the face that has been most `trouble` so far."""
    trial = _play_out(position, late)
    if trial.blamed is not None or not trial.rivals:
        return trial
    yield
    blamed: frozenset[Card] = frozenset()
    for twin in max(trial.rivals, key=lambda twins: trouble[twins[0].face]):
        attempt = yield from _decide(position, late | {twin}, trouble)
        # If this twin is not to blame, choosing the other would get stuck in the same way.
        if attempt.blamed is None or twin not in attempt.blamed:
            return attempt
        blamed |= attempt.blamed - {twin}
    trouble[twin.face] += 1
    return _Trial([], [], blamed)


def sweeping_moves(position: Position) -> list[Move]:
    """Give the sweep's moves. A face-down card has no say in the order until it has turned up."""
    moves: list[Move] = []
    while more := finish_search(position).answer or _most_of_the_face_up_cards(position):
        moves += more
        if unknown_in(position, more):
            break
        for move in more:
            position = position.after(move)
    return moves


def _most_of_the_face_up_cards(position: Position) -> tuple[Move, ...]:
    """Try each of two rivals as the late one, wherever a trial still promises more cards."""
    best: list[int] = []
    choices, trials = [_late_for_certain(position)], 0
    while choices and (trials := trials + 1) <= _MOST_TRIALS:
        trial = _play_out(position, late := choices.pop())
        if not trial.rivals:
            best = max(best, trial.sources, key=len)
        elif len(trial.sources) > len(best):
            choices += [late | {twin} for twin in trial.rivals[0]]
    return tuple(Move(source, HOME) for source in best)


def _late_for_certain(position: Position) -> frozenset[Card]:
    """Find the cards whose twin is home, or lies on top of them."""
    home = {card.face for pile in position.foundations for card in pile}
    late = set()
    for pile in map(position.pile, position.sources):
        ahead = set(home)
        for card in reversed(pile):
            if card.face in ahead:
                late.add(card)
            ahead.add(card.face)
    return frozenset(late)


def _play_out(position: Position, late: frozenset[Card]) -> _Trial:
    """Send face-up cards home until none is left or none can go."""
    hidden = zip(position.sources, (*position.face_down, 0), strict=True)
    piles = {source: list(position.pile(source)[down:]) for source, down in hidden}
    heights = [position.heights(suit) for suit in range(len(SUITS))]
    higher, lower = list(map(max, heights)), list(map(min, heights))
    first_home = {card.face: card for pile in position.foundations for card in pile}
    both_home = set()  # as suit and rank
    trial = _Trial([], [])

    def has_a_place(card: Card) -> bool:
        below = card.rank - 1
        return below == lower[card.suit] or (below == higher[card.suit] and card not in late)

    def play(source: int) -> None:
        card = piles[source].pop()
        trial.sources.append(source)
        if first_home.setdefault(card.face, card) is card:
            higher[card.suit] += 1
            return
        both_home.add((card.suit, card.rank))
        while (card.suit, lower[card.suit] + 1) in both_home:
            lower[card.suit] += 1

    while piles := {source: pile for source, pile in piles.items() if pile}:
        played = len(trial.sources)
        for source, pile in piles.items():
            while pile and has_a_place(pile[-1]):
                play(source)
        if len(trial.sources) > played:
            continue
        for source, pile in piles.items():
            if (card := pile[-1]).face in first_home and card not in late:
                trial.rivals.append((first_home[card.face], card))
                play(source)
                break
        else:
            tops = (pile[-1] for pile in piles.values())
            waiting = frozenset(card for card in tops if card.rank <= higher[card.suit] + 1)
            return trial._replace(blamed=waiting)
    return trial
