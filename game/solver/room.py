"""How much room the lifted cards need, if they could be rearranged at will.

A card is *lifted* once it has left the place where the proof found it. In a game that builds by
suit, a lifted card is at home, on a card one rank higher, or at the *head* of a column of its own.
"""

from game.solver.masks import ACES, ALL_CARDS, SUIT_WIDTH

# The columns needed; the cards that would find a place without one more; the cards that have to
# stay in the columns; the heads among those; and the cards on each suit's higher foundation.
Room = tuple[int, int, int, int, int]


def room(lifted: int, lifted_twice: int, tops: int, tops_twice: int, settled: int) -> Room:
    """The best arrangement of the lifted cards, all four suits at once.

    `tops` are the last unlifted cards of the columns. `settled` are the cards that lay on the
    higher foundations from the start, and so cannot come back.
    """
    high, low = lifted + ACES & ~lifted, lifted_twice + ACES & ~lifted_twice
    home = high - ACES
    stuck_twice = lifted_twice & ~home
    stuck = lifted ^ home | lifted_twice ^ low - ACES
    one_place = (stuck | tops) >> 1
    two_places = (stuck_twice | tops_twice | stuck & tops) >> 1
    first_heads, second_heads = stuck & ~one_place, stuck_twice & ~two_places
    needed = first_heads.bit_count() + second_heads.bit_count()
    vacant = (one_place & ~stuck | two_places & ~stuck_twice) & ALL_CARDS
    welcome = vacant | high | low

    # Sending all that can go home is best but for one case: a top that the higher foundation
    # waits for can hold that foundation's last cards instead, and they can hold one more run.
    hooks = tops & high & vacant << 1
    while hooks:
        hook = hooks.bit_length() - 1
        hooks ^= 1 << hook
        held_back = (1 << hook) - (1 << hook - hook % SUIT_WIDTH) & ~settled
        if first_heads & held_back >> 1:
            needed -= 1
        else:
            welcome |= held_back >> 1 & ALL_CARDS
    return needed, welcome, stuck, first_heads | second_heads, home
