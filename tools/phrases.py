"""Keeps each catalogue equal to the phrases that its folder uses: python -m tools.phrases

A feature's catalogue lies in its folder. Those of the core lie in game/locales/<language>/, each
named after a folder. A new phrase is added untranslated, unless another catalogue has it.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import generate_po

from game.features import FEATURES
from game.player.text.language import LANGUAGES, SOURCE_LANGUAGE
from tools.build.markup import markup
from tools.build.messages import catalogue, catalogue_files
from tools.build.page_text import phrases_of
from tools.build.site import ROOT

Phrase = str | tuple[str, ...]  # the second is a singular with its plural

_KEYWORDS = {"_": None, "translatable": None, "ngettext": (1, 2)}
_PYTHON, _JINJA = ("**.py", "python"), ("**.html", "jinja2")
_SOURCES = {"game": _PYTHON, "tools/build": _PYTHON, "templates": _JINJA}
_HEADER = """msgid ""
msgstr ""
"Language: {0.locale}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {0.plural_forms}\\n"
"""


def phrases_by_file(root: Path, language: str) -> dict[Path, set[Phrase]]:
    """Give the phrases that belong in each of a language's catalogues."""

    def catalogue_of(folder: Path) -> Path:
        if folder.parts[:2] == ("game", "features"):
            return root.joinpath(*folder.parts[:3], f"{language}.po")
        name = ".".join(folder.parts).removeprefix("game.")
        return root / "game" / "locales" / language / f"{name}.po"

    found: dict[Path, set[Phrase]] = defaultdict(set)
    for folder, method in _SOURCES.items():
        for file, _line, phrase, *_ in extract_from_dir(root / folder, [method], None, _KEYWORDS):
            found[catalogue_of(Path(folder, file).parent)].add(phrase)
    whole, bare = _in_page(root, FEATURES), _in_page(root, ())
    found[catalogue_of(Path("index"))] |= bare
    for name in FEATURES:
        others = [other for other in FEATURES if other != name]
        own = (_in_page(root, [name]) - bare) | (whole - _in_page(root, others))
        found[catalogue_of(Path("game", "features", name))] |= own
    return {path: phrases for path, phrases in found.items() if phrases}


def _in_page(root: Path, features: Sequence[str]) -> set[str]:
    return {each.text.strip() for each in phrases_of(markup(root, features)) if not each.is_link}


def update(root: Path, language: str) -> None:
    known = catalogue(root, language) if catalogue_files(root, language) else Catalog(language)
    wanted = phrases_by_file(root, language)
    for path in set(catalogue_files(root, language)) - wanted.keys():
        path.unlink()
    for path, phrases in wanted.items():
        own = Catalog(language)
        for phrase in phrases:
            old = known.get(phrase)
            own.add(phrase, old.string if old else None)
            if not (old and old.string and all(old.string)):
                print(f"{path.relative_to(root)}: translate {phrase!r}")
        entries = generate_po(own, width=0, omit_header=True, sort_by="message")
        text = "".join(line for line in entries if not line.startswith("#"))
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"{_HEADER.format(own)}\n{text.rstrip()}\n", encoding="utf-8")


if __name__ == "__main__":
    for code in LANGUAGES.keys() - {SOURCE_LANGUAGE}:
        update(ROOT, code)
