"""The phrases that a player reads, and their catalogues."""

import io
import re
from html.parser import HTMLParser
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

_READ_ATTRIBUTES = ("aria-label", "title", "placeholder")
_VOID = ("input", "meta", "link")


class _Phrases(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: set[str] = set()
        self._translating = [True]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        translating = self._translating[-1] and ("translate", "no") not in attrs
        if tag not in _VOID:
            self._translating.append(translating and tag != "noscript")
        for name, value in attrs:
            if name in _READ_ATTRIBUTES and value and (translating or name != "placeholder"):
                self.found.add(value)

    def handle_endtag(self, tag: str) -> None:
        self._translating.pop()

    def handle_data(self, data: str) -> None:
        if self._translating[-1] and re.search(r"\w", re.sub(r"{{\w+}}", "", data)):
            self.found.add(data.strip())


def page_phrases(root: Path) -> set[str]:
    parser = _Phrases()
    for page in (root / "index.html", *(root / "dialogs").iterdir()):
        parser.feed(page.read_text(encoding="utf-8"))
    return parser.found


def code_phrases(root: Path) -> set[str | tuple[str, ...]]:
    keywords = {"_": None, "translatable": None, "ngettext": (1, 2)}
    return {found[2] for found in extract_from_dir(root / "game", keywords=keywords)}


def catalogue(root: Path, language: str) -> Catalog:
    with (root / "game" / "locales" / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(messages: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, messages)
    return data.getvalue()
