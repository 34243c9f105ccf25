"""The untyped edge: elements, events and timers."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import js
from pyodide.ffi import create_proxy

from game.page.contents import Contents

Element = Any
Event = Any

window: Any = js
document: Any = js.document
boot: Any = js.fortyThievesBoot
on_error: list[Callable[[Exception], None]] = []
_offered: list[str] = []  # the last download's address, which lives until the next


def by_id(id: str) -> Element:
    return document.getElementById(id)


def fill(contents: Contents) -> None:
    boot.fill(json.dumps(contents))


def make(tag: str, *children: Element | str, **attributes: str | None) -> Element:
    """A new element. Strings become text, and `data_action` stands for `data-action`."""
    element = document.createElement(tag)
    for name, value in attributes.items():
        if value is not None:
            element.setAttribute(name.strip("_").replace("_", "-"), value)
    element.append(*children)
    return element


class Part:
    """A lasting element that is written to only when something changes."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._attributes: dict[str, str | None] = {}

    def set(self, name: str, value: str | None) -> None:
        if name in self._attributes and self._attributes[name] == value:
            return
        self._attributes[name] = value
        if value is None:
            self.element.removeAttribute(name)
        else:
            self.element.setAttribute(name, value)

    def update(self, attributes: Mapping[str, str | None]) -> None:
        for name, value in attributes.items():
            self.set(name, value)

    def flag(self, name: str, present: bool) -> None:
        self.set(name, "" if present else None)


def _report(error: Exception) -> None:
    if not on_error:  # the game has not started, and the boot script will say so
        raise error
    for handler in on_error:
        handler(error)


def guarded(handler: Callable[..., object]) -> Any:
    """A handler for JavaScript to call. It is never freed, so make each one once."""

    def call(*arguments: object) -> None:
        try:
            handler(*arguments)
        except Exception as error:
            _report(error)

    return create_proxy(call)


def listen(target: Element, kind: str, handler: Callable[[Event], object]) -> None:
    target.addEventListener(kind, guarded(handler))


class Timer:
    def __init__(self, handler: Callable[[], object]) -> None:
        self._handler, self._id = guarded(handler), 0

    def start(self, milliseconds: float) -> None:
        self.stop()
        self._id = window.setTimeout(self._handler, milliseconds)

    def stop(self) -> None:
        if self._id:
            window.clearTimeout(self._id)
            self._id = 0


def spawn(work: Awaitable[None]) -> None:
    async def run() -> None:
        try:
            await work
        except Exception as error:
            _report(error)

    asyncio.ensure_future(run())  # noqa: RUF006  # the promise that it awaits keeps it alive


def download(file: Any) -> None:
    while _offered:
        window.URL.revokeObjectURL(_offered.pop())
    _offered.append(window.URL.createObjectURL(file))
    make("a", href=_offered[0], download=file.name).click()
