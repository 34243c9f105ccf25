"""A trial of sending every card home, on which Auto-finish and the sweep both build.

The only real choice on the way home is which of two twins takes a suit's higher foundation; the
other is *late*, and waits for the lower one. A trial is told of some cards that they are late.
Where two other twins want the one place, it lets both through and notes them as *rivals*. So no
real order brings more cards home than the trial, and a trial without rivals is a real order.
"""

from typing import NamedTuple

from game.engine.cards import SUITS, Card
from game.engine.position import Position


class Trial(NamedTuple):
    sources: list[int]  # the piles that were played from, in order
    rivals: list[tuple[Card, Card]]
    blamed: frozenset[Card] | None = None  # if it got stuck: the late cards that were waiting


def late_for_certain(position: Position) -> frozenset[Card]:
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


def try_out(position: Position, late: frozenset[Card]) -> Trial:
    """Send face-up cards home until none is left or none can go."""
    hidden = zip(position.sources, (*position.face_down, 0), strict=True)
    piles = {source: list(position.pile(source)[down:]) for source, down in hidden}
    heights = [position.heights(suit) for suit in range(len(SUITS))]
    higher, lower = list(map(max, heights)), list(map(min, heights))
    first_home = {card.face: card for pile in position.foundations for card in pile}
    both_home = set()  # as suit and rank
    trial = Trial([], [])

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
