"""Reads taps, drags and holds on the table, by mouse, finger or pen."""

from collections.abc import Callable
from math import dist

from game.engine.moves import HOME, WASTE
from game.page.hand import apply, gestures
from game.page.input.aim import Box, Point, aimed_at, meant
from game.page.input.gestures import Gestures, Held, Outcome, Refusal
from game.page.input.presses import Press, Presses
from game.player.places import Spot, top_spot
from game.web.browser.dom import Element, Event, Part, Timer, by_id, document, listen
from game.web.input.finder import Finder
from game.web.input.second_press import SecondPress
from game.web.page import page

_STIR_PIXELS = 4  # the card begins to follow
_TAP_PIXELS = 16  # a tap may slide so far
_HOLD_MS = 750  # a shorter press is a tap, however slow
_RIGHT_BUTTON = 2


class _Touch:
    """A touch is one pointer, from going down to coming up."""

    def __init__(self, event: Event, spot: Spot | None = None) -> None:
        self.id, self.start, self.began = event.pointerId, _point(event), event.timeStamp
        self.spot, self.target = spot, event.target
        self.has_strayed = False
        self.may_scroll = False  # a swipe is left to the browser
        self.grip: Held | Refusal | None = None  # what a drag from here takes up
        self.parts: list[Part] = []  # the cards that follow it
        self.card = Box(0, 0, 0, 0)
        self.zones: dict[int, Box] = {}


class Pointer:
    def __init__(self, finder: Finder) -> None:
        self._table, self._finder = page.table, finder
        self._board = Part(by_id("board"))
        self._touch: _Touch | None = None
        self._thumbs: dict[int, _Touch] = {}  # fingers that are down together, and may be taps
        self._presses = Presses(page.loop.state)
        SecondPress(self._presses)
        self._hold = Timer(lambda: finder.show(self._touch.spot if self._touch else None))
        table = self._table.element
        listen(table, "pointerdown", self._down)
        listen(document, "pointerdown", self._add_finger)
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
        if button not in (0, _RIGHT_BUTTON) or not event.isPrimary:
            return
        self._let_go()
        self._thumbs.clear()  # of any that the browser took for a pinch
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
        is_ours = can_move if page.loop.state.player.is_guest else spot
        touch.may_scroll = event.pointerType != "mouse" and not is_ours

    def _add_finger(self, event: Event) -> None:
        """A second finger ends any drag. It begins a pinch, or is the other thumb's quick tap."""
        if event.isPrimary or event.pointerType != "touch":
            return
        if self._touch and not self._touch.has_strayed:
            self._thumbs[self._touch.id] = self._touch
        if event.target.closest("#table"):
            self._thumbs[event.pointerId] = _Touch(event)
        self._let_go()

    def _claim_finger(self, event: Event) -> None:
        """Keep a drag from scrolling. Unlike touch-action, this lets it turn into a pinch."""
        if self._touch and not self._touch.may_scroll and event.cancelable:
            event.preventDefault()

    def _spot_at(self, point: Point, target: Element) -> Spot | None:
        """End all motion, and find the card that a press at this point means."""
        table, state = self._table, page.loop.state
        is_stock = not _box(table.slots["stock"].element).distance(point)
        seen, is_leaving = (None, False) if is_stock else self._seen_at(point)
        shown = table.position
        if page.loop.skip_playback() or is_leaving:
            return None
        if is_stock:
            return top_spot(table.position, "stock")
        if table.stop_gliding() or table.position is not shown:
            target = document.elementFromPoint(*point) or target
        landed = table.spot_of(target)
        if seen and table.position is not shown:
            return meant(shown, seen, table.position, landed)
        if landed or not state.held:
            return landed
        lanes = [pile for pile, box in self._zones().items() if not box.distance(point)]
        return top_spot(table.position, str(lanes[0] + 1)) if lanes and lanes[0] >= 0 else None

    def _seen_at(self, point: Point) -> tuple[Spot | None, bool]:
        """Find the top card that is not in flight, and whether auto-play is about to take it."""
        for element in document.elementsFromPoint(*point):
            glides = list(element.getAnimations())
            is_flying = any(glide.currentTime >= glide.effect.getTiming().delay for glide in glides)
            if not is_flying and (spot := self._table.spot_of(element)):
                return spot, bool(glides)
        return None, False

    def _move(self, event: Event) -> None:
        touch, thumb = self._touch, self._thumbs and self._thumbs.get(event.pointerId)
        if thumb and dist(_point(event), thumb.start) > _TAP_PIXELS:
            self._thumbs.clear()  # it is a pinch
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
        """Turn a touch that has gone far into a drag."""
        touch.has_strayed = True
        self._hold.stop()
        self._finder.hide()
        if touch.grip and not touch.may_scroll:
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
        touch, thumb = self._touch, self._thumbs.pop(event.pointerId, None)
        if thumb and event.timeStamp - thumb.began < _HOLD_MS:
            thumb.spot = self._spot_at(thumb.start, thumb.target)
            self._tap(thumb, event.timeStamp)
        if not touch or event.pointerId != touch.id:
            return
        self._end_touch()
        # By the events' own times: on a busy page the timer may ring before a release is heard.
        was_held = touch.grip is not None and event.timeStamp - touch.began >= _HOLD_MS
        is_drag = touch.has_strayed and (touch.grip or touch.may_scroll)  # the stock may be flicked
        if not (is_drag or was_held):
            self._tap(touch, event.timeStamp)
        elif touch.parts and touch.has_strayed and isinstance(touch.grip, Held):
            target = _aimed_at(touch, touch.grip, _point(event))
            move = None if target is None or target == WASTE else touch.grip.to(target)
            _do(lambda hand: move and hand.drop(move))

    def _tap(self, touch: _Touch, ended: float) -> None:
        """After a move the table is another control, but the stock is always the same one."""
        spot, state = touch.spot, page.loop.state
        control = "stock" if spot and spot.pile == "stock" else state.node
        is_admitted = self._presses.admit(Press(control, touch.start, touch.began))
        self._presses.release(ended)
        if is_admitted:
            _do(lambda hand: spot and hand.tap(spot))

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
        """Forget the touch. Dragged cards slide to wherever they now belong."""
        touch, self._touch = self._touch, None
        if touch:
            self._hold.stop()
            self._finder.hide()
            for part in touch.parts:
                part.element.style.transform = ""
            self._table.mark("data-dragged", {})
            self._board.flag("data-dragging", False)

    def _click(self, event: Event) -> None:
        """Take a screen reader's click, which comes with no pointer, as a key."""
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
    """Stop the click that follows a tap, which would land on whatever the tap has opened."""
    if event.cancelable:
        event.preventDefault()


def _point(event: Event) -> Point:
    return event.clientX, event.clientY


def _box(element: Element) -> Box:
    edges = element.getBoundingClientRect()
    return Box(edges.left, edges.top, edges.right, edges.bottom)
