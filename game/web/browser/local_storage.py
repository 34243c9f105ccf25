"""The browser's localStorage, which may be full or denied."""

import json
from typing import Any

from pyodide.ffi import JsException

from game.web.browser.dom import window


class BrowserStorage:
    def __init__(self) -> None:
        self._local: Any = None
        try:
            window.localStorage.getItem("")
        except (JsException, AttributeError):  # denied, or switched off and so null
            return
        self._local = window.localStorage

    def get(self, key: str) -> str | None:
        text = None if self._local is None else self._local.getItem(key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> bool:
        if self._local is None:
            return False
        try:
            if text is None:
                self._local.removeItem(key)
            else:
                self._local.setItem(key, text)
        except JsException:
            return False
        return True

    def under(self, prefix: str) -> dict[str, str]:
        # One crossing into JavaScript, rather than one for each of thousands of keys.
        everything = {} if self._local is None else json.loads(window.JSON.stringify(self._local))
        return {key: text for key, text in everything.items() if key.startswith(prefix)}
