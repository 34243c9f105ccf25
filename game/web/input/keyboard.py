"""Plays a whole game by keyboard. A feature's button names its key in `aria-keyshortcuts`."""

from collections.abc import Callable
from functools import partial

from game.engine.moves import HOME
from game.page.hand import apply, gestures
from game.page.input.cursor import lengthwise, sideways
from game.page.scene import Scene
from game.page.state import State
from game.player.places import Spot, is_face_up, source_spot, top_spot
from game.web.browser.dom import Element, Event, Part, document, listen
from game.web.input.finder import Finder
from game.web.page import page

_COLUMN_KEYS = (*(f"Digit{digit}" for digit in "1234567890"), "Minus", "Equal", "Backslash")
_KEEPS_ITS_KEYS = "dialog, textarea, select, input:not([type=range])"
_WANTS_FOCUS = "[data-focus]:not(dialog *, [hidden], [hidden] *)"


class Keyboard:
    def __init__(self, finder: Finder) -> None:
        self._table, self._finder = page.table, finder
        self._spot = Spot("stock", -1)
        # The focus is on the table, and came by keyboard: perhaps before Python had started.
        self._in_use = bool(document.querySelector("#table :focus-visible"))
        self._prompted: Spot | None = None
        self._felt = Part(self._table.element)
        self._is_typing = False  # the last input was a key
        self._has_offer = False
        self._anywhere: dict[str, Callable[[], object]] = {
            **{key: partial(self._name_pile, str(n)) for n, key in enumerate(_COLUMN_KEYS, 1)},
            **{f"Numpad{n % 10}": partial(self._name_pile, str(n)) for n in range(1, 11)},
            "KeyS": partial(self._name_pile, "stock"),
            "KeyW": partial(self._name_pile, "waste"),
            "KeyA": lambda: page.loop.act(lambda state: apply(state, gestures(state).sweep())),
            "KeyF": lambda: page.loop.act(self._send_home),
            "KeyR": lambda: page.speech.say(page.table.read_out(self._spot.pile)),
            "KeyT": lambda: page.speech.say(finder.text),
            "Escape": lambda: page.loop.act(lambda state: apply(state, None)),
        }
        for button in document.querySelectorAll("[aria-keyshortcuts]"):
            key = button.getAttribute("aria-keyshortcuts")
            self._anywhere[f"Key{key}" if key.isalpha() else key] = partial(_press_button, button)
        self._on_table: dict[str, Callable[[], object]] = {
            "ArrowLeft": partial(self._sideways, -1),
            "ArrowRight": partial(self._sideways, 1),
            "ArrowUp": partial(self._lengthwise, -1),
            "ArrowDown": partial(self._lengthwise, 1),
            **dict.fromkeys(("Enter", "NumpadEnter", "Space"), self._press),
        }
        listen(document, "keydown", self._key)
        listen(self._table.element, "focusin", self._focused)
        listen(self._table.element, "focusout", self._blurred)
        listen(document, "pointerdown", self._put_away)
        page.after_drawing += self._follow_prompt, self._follow_offer
        page.after_moving.append(self._keep_focus)
        page.dialogs.focus_table = lambda: self._go(self._top_of(self._spot.pile))

    def _key(self, event: Event) -> None:
        target = event.target
        if event.altKey or target.closest(_KEEPS_ITS_KEYS) or document.querySelector(":modal"):
            return
        self._is_typing = True
        if action := _step(event):
            event.preventDefault()
            page.loop.press(action)
            return
        handler = self._anywhere.get(_code(event))
        if not target.closest("button, input, a"):
            handler = handler or self._on_table.get(event.code)
        if handler and not (event.ctrlKey or event.metaKey):
            event.preventDefault()
            # A key held down must not run through the stock.
            repeats = event.repeat and not event.code.startswith("Arrow")
            if not repeats and not page.loop.skip_playback():
                handler()

    def _go(self, spot: Spot) -> None:
        table = self._table
        part = table.part_at(spot) if is_face_up(table.position, spot) else table.slots[spot.pile]
        part.element.focus(preventScroll=True, focusVisible=True)
        self._spot = spot
        self._use(True)
        self._finder.show(spot)

    def _focused(self, event: Event) -> None:
        if spot := self._table.spot_of(event.target):
            self._spot = spot
            self._use(event.target.matches(":focus-visible"))
            is_entering = not (event.relatedTarget and self._table.spot_of(event.relatedTarget))
            if self._in_use and is_entering and self._prompted not in (None, spot):
                self._go(self._prompted)
            elif self._in_use:
                self._finder.show(spot)

    def _blurred(self, event: Event) -> None:
        # With no new owner the focus fell off a redrawn card, and is put back after the draw.
        if event.relatedTarget:
            self._use(False)
            self._finder.hide()

    def _put_away(self, event: Event) -> None:
        self._is_typing = False
        self._use(False)

    def _use(self, in_use: bool) -> None:
        """Keys name columns by their numbers, so those show meanwhile."""
        self._in_use = in_use
        self._felt.flag("data-keyboard", in_use)

    def _follow_prompt(self, scene: Scene) -> None:
        """Enter plays the card that the player is asked to move, until they go to another."""
        before = self._prompted
        self._prompted = scene.prompt and source_spot(scene.node.position, scene.prompt)
        if self._prompted and self._prompted != before:
            self._spot = self._prompted
            if not before and (focused := document.activeElement).matches("button"):
                self._go(self._spot) if focused.matches(":focus-visible") else focused.blur()

    def _follow_offer(self, scene: Scene) -> None:
        """Focus a button that appears with `data-focus`, unless the player is stepping through."""
        had_offer, offer = self._has_offer, document.querySelector(_WANTS_FOCUS)
        self._has_offer = bool(offer)
        is_new = offer and not had_offer
        if is_new and self._is_typing and not document.activeElement.closest("#tools, #track"):
            self._use(False)
            offer.focus(focusVisible=True)

    def _keep_focus(self, scene: Scene) -> None:
        """After a move the focus goes to the top of its pile."""
        self._spot = self._top_of(self._spot.pile)
        if self._in_use and document.hasFocus():
            self._go(self._spot)

    def _top_of(self, pile: str) -> Spot:
        """Give a pile's top card, or the stock's if this game has no such column."""
        return top_spot(self._table.position, pile if pile in self._table.slots else "stock")

    def _sideways(self, step: int) -> None:
        self._go(sideways(self._table.position, self._spot, step))

    def _lengthwise(self, step: int) -> None:
        waste_shown = page.loop.state.player.settings["waste"] == "all"
        self._go(lengthwise(self._table.position, self._spot, step, waste_shown))

    def _press(self) -> None:
        page.loop.act(lambda state: apply(state, gestures(state).press(self._spot)))

    def _name_pile(self, pile: str) -> None:
        if pile in self._table.slots:
            self._go(top_spot(self._table.position, pile))
            self._press()

    def _send_home(self, state: State) -> None:
        """Send the held card home, or else the focused one; from the stock, the one just turned."""
        hand, spot, held = gestures(state), self._spot, state.held
        if spot.pile == "stock":
            spot = top_spot(self._table.position, "waste")
        apply(state, hand.drop(held.to(HOME)) if held else hand.send_home(spot))


def _code(event: Event) -> str:
    """A Latin letter counts as itself, wherever its layout puts it; other keys go by place."""
    key = str(event.key)
    if key == "?" or (event.code == "Slash" and event.shiftKey):
        return "?"
    is_letter = len(key) == 1 and key.isascii() and key.isalpha()
    return f"Key{key.upper()}" if is_letter else str(event.code)


def _step(event: Event) -> str | None:
    """Give the action of an undo or redo key. Unlike the others, these repeat and take Ctrl."""
    return {"KeyZ": "redo" if event.shiftKey else "undo", "KeyY": "redo"}.get(_code(event))


def _press_button(button: Element) -> None:
    if not button.disabled:
        page.loop.press(button.dataset.action, button.value)
