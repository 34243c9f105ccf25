"""Decides where the arrow keys lead."""

from game.engine.position import Position
from game.player.places import FOUNDATIONS, Spot, first_face_up, named_piles, top_spot


def sideways(position: Position, spot: Spot, step: int) -> Spot:
    """Go to the next pile or the one before, round the whole table."""
    piles = [pile for pile, _, _ in named_piles(position)]
    return top_spot(position, piles[(piles.index(spot.pile) + step) % len(piles)])


def lengthwise(position: Position, spot: Spot, step: int, waste_shown: bool) -> Spot:
    """Go to the next card down or up the pile, and past its end to the next row of the table."""
    pile, depth = spot
    readable = pile.isdigit() or (pile == "waste" and waste_shown)
    if readable and first_face_up(position, pile) <= depth + step <= top_spot(position, pile).depth:
        return Spot(pile, depth + step)
    if pile in FOUNDATIONS:
        below = str(min(int(pile[1:]), len(position.columns)))
        return top_spot(position, below) if step > 0 else spot
    if pile.isdigit():
        above = FOUNDATIONS[min(int(pile), len(FOUNDATIONS)) - 1]
        return top_spot(position, "waste" if step > 0 else above)
    return spot if step > 0 else top_spot(position, str(len(position.columns)))
