"""A plan is drawn on the table: its cards and places are lit, and its first steps have arrows."""

from cmath import polar
from collections.abc import Sequence

from game.engine.cards import Card
from game.engine.moves import HOME, Move
from game.player.places import FOUNDATIONS, top_spot
from game.solver.coach.steps import Step, steps_of, told_steps
from game.web.browser.dom import Element, Part, guarded, listen, make, window
from game.web.view.table import Table

_Arrow = tuple[complex, complex]  # its tail and its head, as x + yj in pixels

_FREE_SHARE = 0.7  # how far down a free card an arrow ends
_COVERED_DOWN = 10  # the same for a covered card, in pixels
_CLEARANCE = 16  # pixels between arrows


class PlanDrawing:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._ends: list[tuple[Part, Part]] = []
        self._arrows = make("div", aria_hidden="true")
        table.element.append(self._arrows)
        for end in ("transitionend", "animationend"):
            listen(table.element, end, lambda _: self._place_arrows())
        window.ResizeObserver.new(guarded(lambda *_: self._place_arrows())).observe(table.element)

    def show(self, line: Sequence[Move]) -> None:
        """Draw a line that starts from the position on the table. An empty one wipes it clean."""
        table = self._table
        steps = told_steps(steps_of(table.position, line))
        self._ends = [(table.part_of(_handle_of(step)), self._place_of(step)) for step in steps]
        marks = {place: "place" for _, place in self._ends}
        marks |= {table.part_of(card): "card" for step in steps for card in step.cards}
        if line and line[0].is_turn:
            marks[table.part_at(top_spot(table.position, "stock"))] = "card"
        table.mark("data-advice", marks)
        self._arrows.replaceChildren()
        self._place_arrows()

    def _place_of(self, step: Step) -> Part:
        table, position = self._table, self._table.position
        if step.target == HOME:
            card = step.cards[0]
            pair = 2 * card.suit, 2 * card.suit + 1
            below = (index for index in pair if len(position.foundations[index]) < card.rank)
            nearest = max(
                below, key=lambda index: len(position.foundations[index]), default=pair[0]
            )
            return table.part_at(top_spot(position, FOUNDATIONS[nearest]))
        if step.onto and step.onto in position.columns[step.target]:
            return table.part_of(step.onto)
        return table.part_at(top_spot(position, str(step.target + 1)))

    def _place_arrows(self) -> None:
        """Draw the steps' arrows in order, up to the first that would cross an earlier one."""
        if not self._ends or len(self._table.element.getAnimations(subtree=True)):
            return  # the cards are still gliding
        drawn: list[_Arrow] = []
        for card, place in self._ends:
            arrow = self._anchor(card), self._anchor(place)
            if any(_are_tangled(arrow, earlier) for earlier in drawn):
                break
            drawn.append(arrow)
        self._arrows.replaceChildren(*map(_element_of, drawn))

    def _anchor(self, part: Part) -> complex:
        """Give a point of a card that is in sight, and clear of its rank where there is room."""
        box, table = (n.getBoundingClientRect() for n in (part.element, self._table.element))
        is_covered = part.element.hasAttribute("data-buried")
        down = _COVERED_DOWN if is_covered else box.height * _FREE_SHARE
        return complex(box.left - table.left + box.width / 2, box.top - table.top + down)


def _handle_of(step: Step) -> Card:
    """Give the card that an arrow starts from: of those that the step moves, one on top."""
    return step.cards[0] if step.target == HOME else step.cards[-1]


def _are_tangled(first: _Arrow, second: _Arrow) -> bool:
    """Tell whether two arrows cross, or come close enough to be taken for one."""
    return any(abs(one - other) < _CLEARANCE for one in _along(first) for other in _along(second))


def _along(arrow: _Arrow) -> list[complex]:
    tail, head = arrow
    count = 1 + int(abs(head - tail) / _CLEARANCE)
    return [tail + (head - tail) * index / count for index in range(count + 1)]


def _element_of(arrow: _Arrow) -> Element:
    tail, head = arrow
    length, angle = polar(head - tail)
    style = f"left:{tail.real:.0f}px;top:{tail.imag:.0f}px;width:{length:.0f}px"
    return make("div", class_="arrow", style=f"{style};rotate:{angle:.3f}rad")
