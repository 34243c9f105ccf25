"""Taps, drags and holds, by mouse, finger or pen."""

from collections.abc import Callable
from math import dist

from game.engine.moves import HOME, WASTE
from game.page.hand import apply, gestures
from game.page.input.aim import Box, Point, aimed_at
from game.page.input.gestures import Gestures, Held, Outcome, Refusal
from game.player.places import Spot, top_spot
from game.web.browser.dom import Element, Event, Part, Timer, by_id, document, listen
from game.web.input.finder import Finder
from game.web.page import page

_STIR_PIXELS = 4  # the card begins to follow
_TAP_PIXELS = 16  # a tap may slide so far
_HOLD_MS = 450
_REPEAT_MS, _REPEAT_PIXELS = 350, 20  # from one release to the next press
_WASTE_REPEAT_MS = 250  # the waste is tapped in haste
_RIGHT_BUTTON = 2


class _Touch:
    """One pointer, from going down to coming up."""

    def __init__(self, event: Event, spot: Spot | None) -> None:
        self.id, self.start, self.began = event.pointerId, _point(event), event.timeStamp
        self.is_mouse = event.pointerType == "mouse"
        self.spot = spot
        self.is_tap, self.has_strayed = True, False
        self.may_scroll = False  # a swipe is left to the browser
        self.grip: Held | Refusal | None = None  # what a drag from here takes up
        self.parts: list[Part] = []  # the cards that follow it
        self.card = Box(0, 0, 0, 0)
        self.zones: dict[int, Box] = {}


class Pointer:
    def __init__(self, finder: Finder) -> None:
        self._table, self._finder = page.table, finder
        self._is_embedded = page.loop.state.player.embedded is not None
        self._board = Part(by_id("board"))
        self._touch: _Touch | None = None
        self._played: tuple[Point, float] | None = None  # the last tap, if it moved a card
        self._hold = Timer(self._held_long)
        table = self._table.element
        listen(table, "pointerdown", self._down)
        listen(document, "touchstart", self._count_fingers)
        listen(table, "touchmove", self._claim_finger)
        listen(table, "touchend", _without_a_click)
        listen(table, "pointermove", self._move)
        listen(table, "pointerup", self._up)
        listen(table, "lostpointercapture", self._lost)
        listen(table, "pointercancel", self._lost)
        listen(table, "pointerleave", lambda _: finder.hide())
        listen(table, "click", self._click)
        listen(table, "contextmenu", lambda event: event.preventDefault())
        page.after_moving.append(lambda scene: self._end_touch())

    def _down(self, event: Event) -> None:
        button = event.button
        if button not in (0, _RIGHT_BUTTON) or not event.isPrimary or page.loop.skip_playback():
            return
        self._let_go()
        spot = self._spot_at(_point(event), event.target)
        if button or event.ctrlKey:  # a Mac's right click
            _do(lambda hand: hand.send_home(spot) if spot else None)
            return
        self._touch = touch = _Touch(event, spot)
        if event.isTrusted:
            self._table.element.setPointerCapture(touch.id)
        if spot and spot.pile != "stock":
            touch.grip = gestures(page.loop.state).lift(spot)
            self._hold.start(_HOLD_MS)
        can_move = isinstance(touch.grip, Held) and touch.grip.places
        touch.may_scroll = not touch.is_mouse and not (can_move if self._is_embedded else spot)

    def _count_fingers(self, event: Event) -> None:
        """A second one makes it a pinch."""
        if event.touches.length > 1:
            self._let_go()

    def _claim_finger(self, event: Event) -> None:
        """Unlike touch-action, this lets a drag turn into a pinch."""
        if self._touch and not self._touch.may_scroll and event.cancelable:
            event.preventDefault()

    def _spot_at(self, point: Point, target: Element) -> Spot | None:
        """What lies there once the cards have landed; one in flight must not catch the tap."""
        table = self._table
        is_stock = target.getAttribute("data-pile") == "stock"
        if is_stock or not _box(table.slots["stock"].element).distance(point):
            return top_spot(table.position, "stock")
        if table.stop_gliding():
            target = document.elementFromPoint(*point) or target
        if (spot := table.spot_of(target)) or not page.loop.state.held:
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
        distance = dist(point, touch.start)
        if distance > _STIR_PIXELS and not touch.parts and not touch.may_scroll:
            self._take_along(touch)
        if distance > _TAP_PIXELS and not touch.has_strayed:
            self._stray(touch)
        shift = f"translate({point[0] - touch.start[0]}px, {point[1] - touch.start[1]}px)"
        for part in touch.parts:
            part.element.style.transform = shift

    def _take_along(self, touch: _Touch) -> None:
        if touch.spot and isinstance(touch.grip, Held):
            touch.parts = self._table.parts_from(touch.spot)
            touch.card, touch.zones = _box(touch.parts[0].element), self._zones()
            self._table.mark("data-dragged", dict.fromkeys(touch.parts, ""))

    def _stray(self, touch: _Touch) -> None:
        """It has gone too far for a tap, except on the stock, which may be flicked."""
        touch.has_strayed = True
        self._hold.stop()
        self._finder.hide()
        if touch.may_scroll:
            touch.is_tap = False
        elif touch.grip:
            touch.is_tap = False
            self._board.flag("data-dragging", isinstance(touch.grip, Held))
            _do(lambda hand: touch.grip)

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
        self._end_touch()
        # By the events' own times: on a busy page the timer may ring before a release is heard.
        was_held = touch.grip is not None and event.timeStamp - touch.began >= _HOLD_MS
        if touch.is_tap and not was_held:
            self._tap(touch, event.timeStamp)
        elif touch.parts and touch.has_strayed and isinstance(touch.grip, Held):
            self._played = None
            lifted, target = touch.grip, _aimed_at(touch, touch.grip, _point(event))
            _do(
                lambda hand: (
                    None if target is None or target == WASTE else hand.drop(lifted.to(target))
                )
            )

    def _tap(self, touch: _Touch, time: float) -> None:
        if not self._repeats(touch):
            before = page.loop.state.node
            _do(lambda hand: hand.tap(touch.spot) if touch.spot else None)
            if page.loop.state.node is before:
                self._played = None
                return
        self._played = touch.start, time

    def _repeats(self, touch: _Touch) -> bool:
        """A double or triple tap plays one card, but each tap on the stock turns one."""
        pile = touch.spot and touch.spot.pile
        if not self._played or pile == "stock":
            return False
        point, time = self._played
        pause = _WASTE_REPEAT_MS if pile == "waste" else _REPEAT_MS
        return bool(touch.began - time < pause) and dist(point, touch.start) < _REPEAT_PIXELS

    def _held_long(self) -> None:
        if self._touch:
            self._finder.show(self._touch.spot)

    def _lost(self, event: Event) -> None:
        # A finger's own capture of the card is lost too, when the table takes it over.
        ours = event.type == "pointercancel" or event.target == self._table.element
        if ours and self._touch and event.pointerId == self._touch.id:
            self._let_go()

    def _let_go(self) -> None:
        """End the touch without a move."""
        touch = self._touch
        self._end_touch()
        if touch and touch.parts and touch.has_strayed:
            _do(lambda hand: None)

    def _end_touch(self) -> None:
        """Dragged cards slide to wherever they now belong."""
        touch, self._touch = self._touch, None
        if touch:
            self._hold.stop()
            self._finder.hide()
            for part in touch.parts:
                part.element.style.transform = ""
            self._table.mark("data-dragged", {})
            self._board.flag("data-dragging", False)

    def _click(self, event: Event) -> None:
        """A screen reader clicks with no pointer."""
        if spot := None if event.detail else self._table.spot_of(event.target):
            _do(lambda hand: hand.press(spot))


def _do(gesture: Callable[[Gestures], Outcome]) -> None:
    page.loop.act(lambda state: apply(state, gesture(gestures(state))))


def _aimed_at(touch: _Touch, lifted: Held, finger: Point) -> int | None:
    card = touch.card.shifted(finger[0] - touch.start[0], finger[1] - touch.start[1])
    if not (touch.card.distance(finger) or touch.card.distance(card.middle)):
        return None  # it never left its place, or was put back
    return aimed_at(touch.zones, [move.target for move in lifted.places], finger, card)


def _without_a_click(event: Event) -> None:
    """The click that follows a tap would land on whatever the tap has opened."""
    if event.cancelable:
        event.preventDefault()


def _point(event: Event) -> Point:
    return event.clientX, event.clientY


def _box(element: Element) -> Box:
    edges = element.getBoundingClientRect()
    return Box(edges.left, edges.top, edges.right, edges.bottom)
