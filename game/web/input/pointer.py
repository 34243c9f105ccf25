"""Taps, drags and holds, by mouse, finger or pen."""

from math import dist

from game.engine.moves import HOME, WASTE, Move
from game.player.input.aim import Box, Point, aimed_at
from game.player.input.gestures import Held
from game.player.places import Spot, top_spot
from game.web.browser.dom import Element, Event, Node, Timer, by_id, document, listen
from game.web.page import Page
from game.web.view.finder import Finder
from game.web.view.scene import Scene

_DRAG_PIXELS = 7
_HOLD_MS = 450
_DOUBLE_TAP_MS, _DOUBLE_TAP_PIXELS = 400, 20


class _Touch:
    """One pointer, from going down to coming up."""

    def __init__(self, id: int, start: Point, spot: Spot | None) -> None:
        self.id, self.start, self.spot = id, start, spot
        self.is_tap = True
        self.lifted: Held | None = None
        self.nodes: list[Node] = []
        self.card = Box(0, 0, 0, 0)
        self.zones: dict[int, Box] = {}


class Pointer:
    def __init__(self, page: Page, finder: Finder) -> None:
        self._loop, self._hand, self._table, self._finder = page.loop, page.hand, page.table, finder
        self._touch: _Touch | None = None
        self._played: tuple[Point, float] | None = None  # the last tap, if it moved a card
        self._hold = Timer(self._held_long)
        table = self._table.element
        listen(table, "pointerdown", self._down)
        listen(table, "pointermove", self._move)
        listen(table, "pointerup", self._up)
        listen(table, "lostpointercapture", self._lost)
        listen(table, "pointercancel", self._lost)
        listen(table, "pointerleave", lambda _: finder.hide())
        listen(table, "click", self._click)
        listen(table, "contextmenu", lambda event: self._touch and event.preventDefault())
        page.loop.watch(self._show)

    def _show(self, scene: Scene) -> None:
        if scene.moved or scene.restyled:
            self.let_go()

    def _down(self, event: Event) -> None:
        if event.button or not event.isPrimary or self._loop.skip_playback():
            return
        self.let_go()
        point = _point(event)
        spot = self._spot_at(point, event.target)
        self._touch = _Touch(event.pointerId, point, spot)
        if event.isTrusted:
            self._table.element.setPointerCapture(event.pointerId)
        if spot and spot.pile != "stock":
            self._hold.start(_HOLD_MS)

    def _spot_at(self, point: Point, target: Element) -> Spot | None:
        """What lies there once the cards have landed; one in flight must not catch the tap."""
        table = self._table
        if not _box(table.slots["stock"].element).distance(point):
            return top_spot(table.position, "stock")
        if table.stop_gliding():
            target = document.elementFromPoint(*point) or target
        if (spot := table.spot_of(target)) or not self._hand.held:
            return spot
        lanes = [pile for pile, box in self._zones().items() if not box.distance(point)]
        return top_spot(table.position, str(lanes[0] + 1)) if lanes and lanes[0] >= 0 else None

    def _move(self, event: Event) -> None:
        touch = self._touch
        if not touch:
            if event.pointerType == "mouse":
                self._finder.show(self._table.spot_of(event.target))
            return
        if event.pointerId != touch.id:
            return
        point = _point(event)
        if touch.spot and touch.spot.pile != "stock" and dist(point, touch.start) > _DRAG_PIXELS:
            self._lift(touch, touch.spot)
        shift = f"translate({point[0] - touch.start[0]}px, {point[1] - touch.start[1]}px)"
        for node in touch.nodes:
            node.element.style.transform = shift

    def _lift(self, touch: _Touch, spot: Spot) -> None:
        touch.spot, touch.is_tap = None, False
        self._hold.stop()
        self._finder.hide()
        lifted = self._hand.gestures.lift(spot)
        if not isinstance(lifted, Held):
            self._hand.apply(lifted)
            return
        touch.lifted, touch.nodes = lifted, self._table.nodes_from(spot)
        touch.card, touch.zones = _box(touch.nodes[0].element), self._zones()
        self._hand.hold(lifted)
        self._table.mark("data-dragged", dict.fromkeys(touch.nodes, ""))

    def _zones(self) -> dict[int, Box]:
        """Each column is a lane down to the waste, and the foundations are one place."""
        slots, tray = self._table.slots, _box(by_id("tray"))
        first, last = _box(slots["f1"].element), _box(slots["f8"].element)
        zones = {HOME: Box(first.left, first.top, last.right, last.bottom), WASTE: tray}
        for column in range(len(self._table.position.columns)):
            zones[column] = _box(slots[str(column + 1)].element)._replace(bottom=tray.top)
        return zones

    def _up(self, event: Event) -> None:
        touch = self._touch
        if not touch or event.pointerId != touch.id:
            return
        self.let_go()
        if touch.lifted:
            self._played = None
            self._drop(touch, touch.lifted, _point(event))
        elif touch.is_tap:
            self._tap(touch, event.timeStamp)

    def _drop(self, touch: _Touch, lifted: Held, finger: Point) -> None:
        right, down = finger[0] - touch.start[0], finger[1] - touch.start[1]
        card = Box(*(edge + by for edge, by in zip(touch.card, (right, down) * 2, strict=True)))
        target = aimed_at(touch.zones, [move.target for move in lifted.places], finger, card)
        if target is not None and target != WASTE:
            self._hand.apply(self._hand.gestures.drop(Move(lifted.source, target, lifted.size)))

    def _tap(self, touch: _Touch, time: float) -> None:
        played, self._played = self._played, None
        if played and time - played[1] < _DOUBLE_TAP_MS:
            on_stock = touch.spot is not None and touch.spot.pile == "stock"
            if not on_stock and dist(played[0], touch.start) < _DOUBLE_TAP_PIXELS:
                return
        outcome = self._hand.gestures.tap(touch.spot) if touch.spot else None
        self._hand.apply(outcome)
        if isinstance(outcome, list) and touch.spot and touch.spot.pile != "stock":
            self._played = touch.start, time

    def _held_long(self) -> None:
        if self._touch:
            self._touch.is_tap = False
            self._finder.show(self._touch.spot)

    def _lost(self, event: Event) -> None:
        # A finger's own capture of the card is lost too, when the table takes it over.
        ours = event.type == "pointercancel" or event.target == self._table.element
        if ours and self._touch and event.pointerId == self._touch.id:
            self.let_go()

    def let_go(self) -> None:
        """End the touch. Dragged cards slide to wherever they now belong."""
        touch, self._touch = self._touch, None
        if not touch:
            return
        self._hold.stop()
        self._finder.hide()
        if touch.nodes:
            for node in touch.nodes:
                node.element.style.transform = ""
            self._table.mark("data-dragged", {})
            self._hand.hold(None)

    def _click(self, event: Event) -> None:
        """A screen reader clicks with no pointer."""
        spot = None if event.detail else self._table.spot_of(event.target)
        if spot and not self._loop.skip_playback():
            self._hand.apply(self._hand.gestures.press(spot))


def _point(event: Event) -> Point:
    return event.clientX, event.clientY


def _box(element: Element) -> Box:
    edges = element.getBoundingClientRect()
    return Box(edges.left, edges.top, edges.right, edges.bottom)
