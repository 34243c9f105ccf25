"""The phrases that a player reads, and their catalogues."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.engine.text import translatable
from game.player.text.language import LANGUAGES, SOURCE_LANGUAGE, _, use_language
from game.player.text.wording import use_indices
from tools.build.markup import feature_files

# A date of its own would make every build differ.
_NO_DATE = datetime(2026, 1, 1, tzinfo=UTC)
# Never shown. By translating it, a catalogue chooses the default of the `indices` setting.
_DEFAULT_INDICES = translatable("indices:latin")

T = TypeVar("T")


def catalogue_files(root: Path, language: str) -> list[Path]:
    """List a language's catalogues: those of the core, and one for each feature."""
    of_features = (root / path for path in feature_files(root, f"{language}.po"))
    return [*sorted((root / "game" / "locales" / language).glob("*.po")), *of_features]


def catalogue(root: Path, language: str) -> Catalog:
    """Join all of a language's catalogues into one."""
    if not (paths := catalogue_files(root, language)):
        raise SystemExit(f"{language} is in LANGUAGES, but has no catalogue. Run `make phrases`.")
    whole = Catalog(language, creation_date=_NO_DATE, revision_date=_NO_DATE, fuzzy=False)
    for path in paths:
        for message in messages_in(path, language):
            whole[message.id] = message
    return whole


def messages_in(path: Path, language: str) -> list[Message]:
    with path.open("rb") as file:
        return [each for each in read_po(file, locale=language, abort_invalid=True) if each.id]


def compiled(messages: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, messages)
    return data.getvalue()


def compiled_catalogues(root: Path) -> dict[str, bytes]:
    """By file name."""
    translated = (code for code in LANGUAGES if code != SOURCE_LANGUAGE)
    return {f"{code}.mo": compiled(catalogue(root, code)) for code in translated}


def default_indices() -> str:
    """Of the language in use."""
    return _(_DEFAULT_INDICES).removeprefix("indices:")


@contextmanager
def in_language(language: str, catalogues: dict[str, bytes]) -> Iterator[None]:
    """Inside it the game's own wording, and so `_`, speaks that language."""
    with TemporaryDirectory() as folder:
        for name, data in catalogues.items():
            Path(folder, name).write_bytes(data)
        use_language(language, Path(folder))
    try:
        use_indices(default_indices())
        yield
    finally:
        use_language(SOURCE_LANGUAGE)
        use_indices(default_indices())


def in_each_language(catalogues: dict[str, bytes], make: Callable[[str], T]) -> dict[str, T]:
    """What `make` gives for each language's code, with that language in use."""
    made = {}
    for code in LANGUAGES:
        with in_language(code, catalogues):
            made[code] = make(code)
    return made
