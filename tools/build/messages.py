"""The phrases that a player reads, and their catalogues."""

import io
import re
from datetime import UTC, datetime
from html.parser import HTMLParser
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tools.build.markup import markup

_READ_ATTRIBUTES = ("aria-label", "title", "placeholder")
# A date of its own would make every build differ.
_NO_DATE = datetime(2026, 1, 1, tzinfo=UTC)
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
        if self._translating[-1] and re.search(r"\w", data):
            self.found.add(data.strip())


def page_phrases(root: Path) -> set[str]:
    parser = _Phrases()
    parser.feed(markup(root))
    return parser.found


def code_phrases(root: Path) -> set[str | tuple[str, ...]]:
    keywords = {"_": None, "translatable": None, "ngettext": (1, 2)}
    return {found[2] for found in extract_from_dir(root / "game", keywords=keywords)}


def catalogue(root: Path, language: str) -> Catalog:
    """A language's phrases, from the files that hold them by topic."""
    whole = Catalog(language, creation_date=_NO_DATE, revision_date=_NO_DATE, fuzzy=False)
    for path in sorted((root / "game" / "locales" / language).glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file, locale=language, abort_invalid=True):
                if message.id:
                    whole[message.id] = message
    return whole


def compiled(messages: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, messages)
    return data.getvalue()
