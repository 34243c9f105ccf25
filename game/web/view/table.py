"""Brings the 104 lasting card elements in line with a position."""

from collections.abc import Iterable, Mapping

from game.engine.cards import CARDS, Card, Pile
from game.engine.position import Position
from game.player.places import Spot, cards_in, named_piles, placings, slot_style, top_spot
from game.player.text.language import _
from game.player.text.wording import card_name, pile_contents, pile_name
from game.web.browser.dom import Element, Node, by_id, make

_FACE_DOWN = {"role": None, "tabindex": None, "aria-label": None}


class Table:
    position: Position

    def __init__(self) -> None:
        self.element = by_id("table")
        self._node = Node(self.element)
        self._elements = [Node(element) for element in by_id("cards").children]
        self._cards: dict[Card, Node] = {}
        self.slots: dict[str, Node] = {}
        self._drawn: dict[str, tuple[Pile, int]] = {}
        self._marked: dict[str, Mapping[Node, str]] = {}
        self._names: list[str] = []

    def lay(self, position: Position) -> None:
        """Start on another game. Elements go by place, so their order gives no card away."""
        piles = list(named_piles(position))
        in_order = [card for _, cards, _ in piles for card in cards]
        self._cards = dict(zip(in_order, self._elements, strict=True))
        self.slots = {pile: Node(_slot(pile)) for pile, _, _ in piles}
        by_id("slots").replaceChildren(*(slot.element for slot in self.slots.values()))
        self.forget()

    def forget(self) -> None:
        """Have the next render go over every card, in the present language."""
        self._drawn = {}
        self.mark("data-moved", {})  # it lifts an element, which may now be deep in a pile
        self._names = [card_name(card) for card in CARDS[:52]]

    def render(self, position: Position, followers: Iterable[Card] = ()) -> None:
        """`followers` set off one after another, behind the card that the player moved."""
        self.position = position
        waits = {card: f";--wait:{turn}" for turn, card in enumerate(followers, 1)}
        moved: dict[Node, str] = {}
        for pile, cards, hidden in named_piles(position):
            drawn = self._drawn.get(pile)
            if drawn != (cards, hidden):
                staying = _in_common(drawn[0], cards) if drawn else 0
                self._render_pile(pile, cards, hidden, staying, waits)
                moved |= {self._cards[card]: "" for card in cards[staying:] if drawn}
        if moved:
            self.mark("data-moved", moved)
        counts = f"--columns:{len(position.columns)};--buried:{len(position.waste) - 1}"
        self._node.set("style", counts)
        self.slots["stock"].set("data-count", str(len(position.stock)))
        self.slots["stock"].flag("data-redeal", position.redeals > 0)

    def _render_pile(
        self, pile: str, cards: Pile, hidden: int, staying: int, waits: dict[Card, str]
    ) -> None:
        self._drawn[pile] = cards, hidden
        # A column's length spaces all its cards; elsewhere only the old top can be affected.
        start = 0 if pile.isdigit() else max(0, staying - 1)
        name = pile_name(pile)
        for index, placing in enumerate(placings(pile, cards, hidden, start), start):
            card = cards[index]
            if card in waits:
                placing["style"] = f"{placing['style']}{waits[card]}"
            if index < hidden:
                placing |= _FACE_DOWN
            else:
                label = f"{self._names[card.face]}, {name}"
                placing |= {"role": "button", "tabindex": "-1", "aria-label": label}
            self._cards[card].update(placing)
        self.slots[pile].set("aria-label", self.read_out(pile))

    def read_out(self, pile: str) -> str:
        text = pile_contents(pile, *self._drawn[pile], self._names)
        if pile == "stock" and self.position.redeals:
            return text + ". " + _("A second pass is still to come")
        return text

    def node_of(self, card: Card) -> Node:
        return self._cards[card]

    def node_at(self, spot: Spot) -> Node:
        """A card, or the slot of an empty pile."""
        cards = cards_in(self.position, spot.pile)
        return self._cards[cards[spot.depth]] if spot.depth >= 0 else self.slots[spot.pile]

    def nodes_from(self, spot: Spot) -> list[Node]:
        """A card with those that lie on it."""
        cards = cards_in(self.position, spot.pile)[spot.depth :]
        return [self._cards[card] for card in cards] or [self.slots[spot.pile]]

    def spot_of(self, element: Element) -> Spot | None:
        if pile := element.getAttribute("data-pile"):
            return Spot(pile, int(element.getAttribute("data-index")))
        if pile := element.getAttribute("data-slot"):
            return top_spot(self.position, pile)
        return None

    def mark(self, attribute: str, values: Mapping[Node, str]) -> None:
        """Give an attribute to these elements and no others."""
        for node in self._marked.get(attribute, {}).keys() - values.keys():
            node.set(attribute, None)
        for node, value in values.items():
            node.set(attribute, value)
        self._marked[attribute] = values

    def stop_gliding(self) -> bool:
        """Put every card where it is going. False if none was on its way."""
        animations = self.element.getAnimations(subtree=True)
        for animation in animations:
            animation.finish()
        return len(animations) > 0


def _slot(pile: str) -> Element:
    entry = "0" if pile == "stock" else "-1"  # Tab enters the table at the stock
    return make("div", data_slot=pile, style=slot_style(pile), role="button", tabindex=entry)


def _in_common(old: Pile, new: Pile) -> int:
    shorter = min(len(old), len(new))
    if old[:shorter] == new[:shorter]:
        return shorter
    return next(index for index in range(shorter) if old[index] is not new[index])
