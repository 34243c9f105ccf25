"""Plain facts about a card on the table, from which reasons are made."""

from game.engine.cards import ACE, FACES, Card
from game.engine.position import Position


def cards_over(position: Position, card: Card) -> int:
    """How many cards lie on one in a column or the waste. None do on a foundation."""
    pile = next((p for p in (*position.columns, position.waste) if card in p), (card,))
    return len(pile) - 1 - pile.index(card)


def ranks_to_go(position: Position, card: Card) -> int:
    """How many ranks a card is above the nearest foundation that will need it."""
    return card.rank - max((h for h in position.heights(card.suit) if h < card.rank), default=0)


def free_cards(position: Position) -> list[Card]:
    return [column[-1] for column in position.columns if column]


def wanting_a_place(position: Position, parent: Card) -> Card | None:
    """A card that could use this one as its place: one in the waste or unseen, or else any."""
    settled = [card.face for pile in position.foundations for card in pile]
    for column in position.columns:
        pairs = zip(column[1:], column, strict=False)
        settled += [card.face for card, under in pairs if position.rules.fits(card, under)]
    on_table = [card.face for column in position.columns for card in column]
    children = [
        card
        for card in FACES
        if position.rules.fits(card, parent) and card.rank > ACE and settled.count(card.face) < 2
    ]
    return min(children, key=lambda card: on_table.count(card.face), default=None)
