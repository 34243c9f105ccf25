"""These functions measure plain facts about a card. The coach's reasons are made of them."""

from game.engine.cards import ACE, FACES, Card
from game.engine.position import Position


def cards_over(position: Position, card: Card) -> int:
    """Count the cards that lie on one in a column or the waste. On a foundation there are none."""
    pile = next((p for p in (*position.columns, position.waste) if card in p), (card,))
    return len(pile) - 1 - pile.index(card)


def ranks_to_go(position: Position, card: Card) -> int:
    """Count the ranks from the nearest foundation that needs a card: 1 if it could go now."""
    return card.rank - max((h for h in position.heights(card.suit) if h < card.rank), default=0)


def free_cards(position: Position) -> list[Card]:
    return [column[-1] for column in position.columns if column]


def wanting_a_place(position: Position, parent: Card) -> Card | None:
    """Give a card that may yet need to go on `parent`, if possible one that is in no column."""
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
