"""The cards that matter to a given card, found from what the player can see."""

from collections import Counter
from typing import NamedTuple

from game.engine.cards import FACES, KING, Card
from game.engine.position import Position


class Copies(NamedTuple):
    kinds: list[Card]  # one card of each face
    in_play: list[Card]  # the copies that lie face up in the columns and the waste
    unseen: int


class Kin(NamedTuple):
    twin: Copies
    parents: Copies  # what the card could go on
    needed: Copies  # what the foundations of its suit take next


def kin_of(position: Position, card: Card) -> Kin:
    in_play = [*position.waste]
    for column, hidden in zip(position.columns, position.face_down, strict=True):
        in_play += column[hidden:]
    seen = Counter(other.face for pile in (in_play, *position.foundations) for other in pile)

    def copies(kinds: list[Card]) -> Copies:
        faces = {kind.face for kind in kinds}
        shown = [other for other in in_play if other.face in faces and other is not card]
        return Copies(kinds, shown, sum(2 - seen[face] for face in faces))

    # The foundation that this card will reach first is the highest one still below it.
    heights = position.heights(card.suit)
    next_rank = max((height for height in heights if height < card.rank), default=KING) + 1
    needed = [c for c in FACES if c.suit == card.suit and c.rank == next_rank < card.rank]
    return Kin(
        twin=copies([card]),
        parents=copies([other for other in FACES if position.rules.fits(card, other)]),
        needed=copies(needed),
    )
