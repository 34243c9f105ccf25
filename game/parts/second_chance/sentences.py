"""These sentences say where a game slipped away, and which card blocked it."""

from collections.abc import Sequence

from game.engine.cards import FACES
from game.engine.moves import Move
from game.engine.position import Position
from game.player.places import FOUNDATIONS, Spot, is_face_up, named_piles
from game.player.text.language import _
from game.player.text.wording import label, move_name
from game.solver.verdict import SecondChance

_FIRST_FEW_CARDS = 8
_BOTTOM_SHARE = 1 / 3  # of the waste


def second_chance_text(
    positions: Sequence[Position], moves: Sequence[Move], found: SecondChance | None, dealt: int = 0
) -> str:
    """Say in a sentence what the finished search found. The first `dealt` moves have no number."""
    if found is None:
        if len(positions[-1].unknown_faces) > 1:
            return _("Some cards were never seen, so we cannot tell whether there was a win.")
        return _("Even seeing every card, we found no way to win this deal.")
    if found.at == len(moves):
        return _("The win is still there, right where you stopped.")
    if found.proved and found.was_in_sight:
        text = _("You lost it at move {number} ({move}), and you could have seen it.")
    elif is_early(positions[found.at], positions[0]):
        text = _("This deal needed luck: the last win we found is before move {number} ({move}).")
    elif found.proved:
        text = _(
            "You lost it at move {number} ({move}), but only the hidden cards could have told you."
        )
    elif found.was_in_sight:
        text = _(
            "The last win we found is before move {number} ({move}), "
            "and you could have seen a better move."
        )
    else:
        text = _(
            "The last win we found is before move {number} ({move}), "
            "but nothing in sight warned you."
        )
    move = move_name(positions[found.at], moves[found.at])
    return text.format(number=found.at + 1 - dealt, move=move)


def is_early(position: Position, start: Position) -> bool:
    """Tell whether only the first few cards of a long stock have been turned."""
    turned = len(start.stock) - len(position.stock)
    return position.redeals == start.redeals and turned <= _FIRST_FEW_CARDS < len(position.stock)


def stranded_spots(position: Position, face: int) -> list[Spot]:
    """Give the places of the face-up cards of a face that are not home."""
    spots = [
        Spot(pile, depth)
        for pile, cards, _hidden in named_piles(position)
        for depth, card in enumerate(cards)
        if card.face == face and pile not in FOUNDATIONS
    ]
    return [spot for spot in spots if is_face_up(position, spot)]


def stranded_text(position: Position, face: int) -> str:
    """Say where the card lies that can never get home, as `finding_stranded` has proved."""
    card, spots = FACES[face], stranded_spots(position, face)
    waiting = sum(height < card.rank for height in position.heights(card.suit))
    piles = {spot.pile for spot in spots}
    is_deep = all(spot.depth < _BOTTOM_SHARE * len(position.waste) for spot in spots)
    if len(spots) < waiting:
        text = _("The {card} that the foundation needs never came to light.")
    elif len(piles) == 2:
        text = _("One {card} can never reach its foundation.")
    elif piles != {"waste"}:
        one = _("The {card} is trapped in column {column}.")
        text = one if waiting == 1 else _("Both {card} are in column {column}, and one is trapped.")
    elif waiting == 1:
        deep = _("The {card} lies at the bottom of the waste.")
        text = deep if is_deep else _("The {card} is buried in the waste.")
    else:
        deep = _("Both {card} lie at the bottom of the waste.")
        text = deep if is_deep else _("Both {card} are buried in the waste.")
    return text.format(card=label(card), column=min(piles, default=""))
