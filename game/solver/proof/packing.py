"""This counts the columns that the lifted cards need, if they could be rearranged at will.

A card is *lifted* once it has left the place where the proof found it. In a game that builds by
suit, a lifted card is at home, on a card one rank higher, or at the *head* of a column of its own.
"""

from game.solver.masks import ACES, ALL_CARDS, SUIT_WIDTH


def columns_needed(
    lifted: int, lifted_twice: int, tops: int, tops_twice: int, home: int
) -> tuple[int, int]:
    """Give the fewest columns needed, and the cards that may find a place without one more.

    `tops` are the last unlifted cards of the columns. `home` are the cards that lay on a
    foundation before the proof began, and so cannot be held back.
    """
    # What the higher and the lower foundations wait for, once all that can go home has gone.
    high, low = (lifted + ACES) & ~lifted, (lifted_twice + ACES) & ~lifted_twice
    gone = high - ACES
    # The lifted cards that cannot go home: one copy at least, and both copies.
    stuck_twice = lifted_twice & ~gone
    stuck = (lifted ^ gone) | (lifted_twice ^ (low - ACES))
    # The faces that have one parent in the columns at least, and two.
    one_place = (stuck | tops) >> 1
    two_places = (stuck_twice | tops_twice | (stuck & tops)) >> 1
    heads = stuck & ~one_place
    needed = heads.bit_count() + (stuck_twice & ~two_places).bit_count()
    vacant = ((one_place & ~stuck) | (two_places & ~stuck_twice)) & ALL_CARDS
    # Say the 5♠ heads a column while the other 5♠ and a 6♠ are home. That 6♠ could stay back
    # under the 5♠ in the same column, so the second 6♠ can go home in its place.
    welcome = vacant | high | low | ((heads << 1) & gone & ~home)

    # Sending home all that can go is best, but for one case. Say the 8♠ is a top, and spades are
    # home up to the 7♠. The 7♠ and the 6♠ could stay back on that top, which we call a *hook*,
    # and hold the other 5♠, which would otherwise head a column of its own.
    hooks = tops & high & (vacant << 1)
    while hooks:
        hook = hooks.bit_length() - 1
        hooks ^= 1 << hook
        held_back = ((1 << hook) - (1 << (hook - hook % SUIT_WIDTH))) & ~home
        if heads & (held_back >> 1):
            needed -= 1
        else:
            welcome |= held_back | ((held_back >> 1) & ALL_CARDS)
    return needed, welcome
