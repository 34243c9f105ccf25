"""Brings the 104 lasting card elements in line with a position."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.engine.cards import FACES, KING, Card, Pile
from game.engine.position import Position
from game.engine.rules import Build
from game.player.places import (
    FOUNDATIONS,
    Spot,
    cards_in,
    has_turned,
    named_piles,
    placings,
    slot_style,
    table_style,
    top_spot,
    waste_depth,
)
from game.player.text.language import _
from game.player.text.wording import card_name, pile_contents, pile_name
from game.web.browser.dom import Element, Event, Part, boot, by_id, document, listen, make
from game.web.view.stand_ins import successors

_FACE_DOWN = {"role": None, "tabindex": None, "aria-label": None}


class _Drawn(NamedTuple):
    cards: Pile
    hidden: int
    parts: tuple[Part, ...]


class Table:
    position: Position

    def __init__(self) -> None:
        self.element = by_id("table")
        self._part, self._body = Part(self.element), Part(document.body)
        self._tray = Part(by_id("tray"))
        self._elements = [Part(element) for element in by_id("cards").children]
        self._cards: dict[Card, Part] = {}
        self.slots: dict[str, Part] = {}
        self._drawn: dict[str, _Drawn] = {}
        self._marked: dict[str, Mapping[Part, str]] = {}
        self._names: list[str] = []
        listen(self.element, "transitionend", self._landed)
        listen(self.element, "animationend", self._animation_ended)

    def lay(self, position: Position, is_fresh: bool) -> None:
        """Start on another game. Elements go by place, so their order gives no card away."""
        # The first table is already in sight, painted by the boot script.
        if self._cards and is_fresh:
            self._part.flag("data-dealing", True)
            boot.playSound("deal")
        self.position = position
        piles = list(named_piles(position))
        in_order = [card for _, cards, _ in piles for card in cards]
        self._cards = dict(zip(in_order, self._elements, strict=True))
        self.slots = {pile: Part(_slot(pile)) for pile, _, _ in piles}
        by_id("slots").replaceChildren(*(slot.element for slot in self.slots.values()))
        self.forget()

    def forget(self) -> None:
        """Have the next render go over every card, in the present language."""
        self._drawn = {}
        self.mark("data-moved", {})  # it lifts an element, which may now be deep in a pile
        self.mark("data-completed", {})
        self._names = [card_name(card) for card in FACES]

    def render(self, position: Position, followers: Iterable[Card] = ()) -> None:
        """`followers` set off one after another, behind the card that the player moved."""
        old, self.position = self.position, position
        if old.unknown or position.unknown:
            pairs = successors(old, position).items()
            self._cards |= {card: self._cards[replaced] for card, replaced in pairs}
        waits = {card: f";--wait:{turn}" for turn, card in enumerate(followers, 1)}
        arrivals: dict[Part, str] = {}
        for pile, cards, hidden in named_piles(position):
            drawn = self._drawn.get(pile)
            if not drawn or drawn[:2] != (cards, hidden):
                parts = self._render_pile(pile, cards, hidden, waits)
                if drawn:
                    arrivals |= dict.fromkeys(parts[_in_common(drawn.parts, parts) :], pile)
        if arrivals:
            self._welcome(old, arrivals)
        self._part.set("style", table_style(position))
        self._tray.flag("data-used", has_turned(position))
        self._body.flag("data-by-colour", position.rules.build is Build.OTHER_COLOUR)
        self.slots["stock"].set("data-count", str(len(position.stock)))
        self.slots["stock"].flag("data-redeal", position.redeals > 0)

    def _welcome(self, old: Position, arrivals: Mapping[Part, str]) -> None:
        """Lift the cards that have just come to these piles, and make their sound."""
        is_turn = len(old.stock) != len(self.position.stock)
        gliding = [part for part, pile in arrivals.items() if not (is_turn and pile == "waste")]
        self.mark("data-moved", dict.fromkeys(gliding, ""))
        homes = [self._drawn[pile].parts for pile in set(arrivals.values()) if pile in FOUNDATIONS]
        kings = [parts[-1] for parts in homes if len(parts) == KING]
        self.mark("data-completed", dict.fromkeys(kings, ""))
        self._part.flag("data-dealing", False)
        if self.position.is_won:
            boot.playSound("win")
        elif homes:
            boot.playSound("suit" if kings else "home")
        else:
            boot.playSound("turn" if is_turn else "lay")

    def _render_pile(
        self, pile: str, cards: Pile, hidden: int, waits: dict[Card, str]
    ) -> tuple[Part, ...]:
        changed = _to_redraw(pile, self._drawn.get(pile), cards)
        parts = tuple(map(self._cards.__getitem__, cards))
        self._drawn[pile] = _Drawn(cards, hidden, parts)
        name = pile_name(pile)
        for index, placing in zip(changed, placings(pile, cards, hidden, changed), strict=False):
            card = cards[index]
            if card in waits:
                placing["style"] = f"{placing['style']}{waits[card]}"
            if index < hidden:
                placing |= _FACE_DOWN
            else:
                label = f"{self._names[card.face]}, {name}"
                placing |= {"role": "button", "tabindex": "-1", "aria-label": label}
            parts[index].update(placing)
        self.slots[pile].set("aria-label", self.read_out(pile))
        return parts

    def _landed(self, event: Event) -> None:
        """The cards under it sink too, or one that had no way to go would show through it."""
        if (lifted := self._marked["data-moved"]) and (spot := self.spot_of(event.target)):
            sunk = self._drawn[spot.pile].parts[: spot.depth + 1]
            self.mark("data-moved", {part: "" for part in lifted if part not in sunk})

    def _animation_ended(self, _event: Event) -> None:
        if not len(self.element.getAnimations(subtree=True)):
            self._part.flag("data-dealing", False)

    def read_out(self, pile: str) -> str:
        text = pile_contents(pile, *self._drawn[pile][:2], self._names)
        if pile == "stock" and self.position.redeals:
            return text + ". " + _("A second pass is still to come")
        return text

    def part_of(self, card: Card) -> Part:
        return self._cards[card]

    def part_at(self, spot: Spot) -> Part:
        """A card, or the slot of an empty pile."""
        cards = cards_in(self.position, spot.pile)
        return self._cards[cards[spot.depth]] if spot.depth >= 0 else self.slots[spot.pile]

    def parts_from(self, spot: Spot) -> list[Part]:
        """A card with those that lie on it."""
        cards = cards_in(self.position, spot.pile)[spot.depth :]
        return [self._cards[card] for card in cards] or [self.slots[spot.pile]]

    def spot_of(self, element: Element) -> Spot | None:
        if pile := element.getAttribute("data-pile"):
            return Spot(pile, int(element.getAttribute("data-index")))
        if pile := element.getAttribute("data-slot"):
            return top_spot(self.position, pile)
        return None

    def mark(self, attribute: str, values: Mapping[Part, str]) -> None:
        """Give an attribute to these elements and no others."""
        for part in self._marked.get(attribute, {}).keys() - values.keys():
            part.set(attribute, None)
        for part, value in values.items():
            part.set(attribute, value)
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


def _to_redraw(pile: str, drawn: _Drawn | None, cards: Pile) -> Sequence[int]:
    """List the indices of the cards whose attributes may have changed.

    A column's length spaces all its cards. Elsewhere only the last few care what is on them, and
    in the waste also those whose depth has changed.
    """
    if not drawn or pile.isdigit():
        return range(len(cards))
    start = max(0, _in_common(drawn.cards, cards) - 2)
    before, now = len(drawn.cards), len(cards)
    deeper = range(start) if pile == "waste" else ()
    passing = [index for index in deeper if waste_depth(index, before) != waste_depth(index, now)]
    return [*passing, *range(start, len(cards))]


def _in_common(old: Sequence[object], new: Sequence[object]) -> int:
    shorter = min(len(old), len(new))
    if old[:shorter] == new[:shorter]:
        return shorter
    return next(index for index in range(shorter) if old[index] is not new[index])
