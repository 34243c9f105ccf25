"""The game's page in each language, with its styles, boot script and first table written in."""

import json
import re
from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import TypeVar
from xml.etree.ElementTree import Element, tostring

from game.engine.deal import deal
from game.engine.position import Position
from game.engine.rules import CLASSIC, GAMES, Build, Rules
from game.engine.text import translatable
from game.player.dealer import first_deal
from game.player.places import Placing, named_piles, picture, placings, slot_style, table_style
from game.player.storage.settings import CHOICES
from game.player.summaries import GRADE_NAMES
from game.player.text.language import LANGUAGES, _
from game.solver.catalogue import winnable_deals
from tools.build import node
from tools.build.markup import FOLDERS, feature_files, markup, preview
from tools.build.messages import default_indices, in_each_language
from tools.build.page_text import phrases_of, translated_page, translations
from tools.build.pips import pip_styles

# Cards carry their places in style attributes, and a sandboxed frame's worker starts from data:.
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{boot}'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; worker-src 'self' data:; "
    "font-src 'self' data:; base-uri 'self'; form-action 'none'; object-src 'none'"
)
_TOO_OLD = translatable(
    "Forty Thieves needs a newer browser: Safari {safari}, Chrome {chrome}, "
    "Firefox {firefox} or later, with WebAssembly switched on."
)
_DESCRIPTION = translatable(
    "Play Forty Thieves, the strict two-deck solitaire, and its relatives. "
    "Winnable deals and honest hints, free, with no ads, and offline too."
)
_FELT = "#0a2a1f"
_ICONS = (
    {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"},
    {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
    {"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
    {"src": "icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
)
VERSION_MARK = "@version@"  # the version is a hash of the page too, so it goes in last

T = TypeVar("T")


class GamePages:
    """`catalogues` are compiled, by file name."""

    def __init__(self, root: Path, catalogues: dict[str, bytes]) -> None:
        self._root, self._catalogues = root, catalogues
        phrases = phrases_of(markup(root))
        texts = self._in_each(lambda code: [phrase.translated(code) for phrase in phrases])
        self._translations = {code: translations(phrases, texts, code) for code in LANGUAGES}

    def late_phrases(self) -> dict[str, bytes]:
        """For each page, a file with the translations that can wait for the runtime."""
        return {
            f"{code}.json": json.dumps(late, ensure_ascii=False, separators=(",", ":")).encode()
            for code, (_early, late) in self._translations.items()
        }

    def pages(self, paths: dict[str, object], phrases: str, more_styles: str) -> dict[str, bytes]:
        """By file name. `phrases` is the folder of the late phrases."""
        root, number = self._root, first_deal(CLASSIC)
        site = paths | self._for_boot_script(number)
        too_old = self._in_each(lambda _code: _(_TOO_OLD).format(**node.OLDEST))
        paragraphs = "".join(_paragraph(code, text) for code, text in too_old.items())
        guard = node.for_any_browser(root, "static/guard.js", {"tooOld": paragraphs})
        shared = {
            "version": VERSION_MARK,
            "styles": node.styles(root, feature_files(root, "*.css")) + pip_styles() + more_styles,
            "first_deal": str(number),
            **_table(deal(CLASSIC, number)),
        }

        def page(code: str) -> bytes:
            early, _late = self._translations[code]
            own = {"language": code, "phrases": {"early": early, "late": f"{phrases}/{code}.json"}}
            boot = node.boot_script(root, feature_files(root, "boot.js"), site | own)
            policy = _POLICY.format(boot=b64encode(sha256(boot.encode()).digest()).decode())
            sandbox = node.for_any_browser(root, "static/sandbox.js", {"policy": policy})
            fields = {
                "boot": boot,
                "policy": policy,
                "sandbox": guard + sandbox,
                "base": "../" if FOLDERS[code] else "",
                "root": "./",
                "game_name": _(CLASSIC.name),
                "description": _(_DESCRIPTION),
                "preview_title": _("Forty Thieves solitaire"),
                "preview": preview(root, code),
            }
            return translated_page(markup(root, **shared, **fields), code).encode()

        return {f"{FOLDERS[code]}index.html": html for code, html in self._in_each(page).items()}

    def manifests(self) -> dict[str, bytes]:
        """Give each language's manifest by file name. One id and scope make them one app."""

        def manifest(code: str) -> bytes:
            root = "../" if FOLDERS[code] else "./"
            fields = {
                "id": "forty-thieves/",  # browsers read it from the origin, not from this file
                "lang": code,
                "name": _(CLASSIC.name),
                "short_name": _(CLASSIC.name),
                "description": _(_DESCRIPTION),
                "start_url": "./",
                "scope": root,
                "display": "standalone",
                "background_color": _FELT,
                "theme_color": _FELT,
                "icons": [icon | {"src": root + icon["src"]} for icon in _ICONS],
            }
            return json.dumps(fields, ensure_ascii=False, indent=2).encode()

        made = self._in_each(manifest)
        return {f"{FOLDERS[code]}manifest.webmanifest": data for code, data in made.items()}

    def _for_boot_script(self, first: int) -> dict[str, object]:
        kind = GRADE_NAMES[winnable_deals(CLASSIC.id)[first]]
        return {
            "first": {
                "game": CLASSIC.id,
                "deal": str(first),
                "table": picture(deal(CLASSIC, first)),
                "kind": self._translated(kind),
            },
            "games": {id: self._game(rules) for id, rules in GAMES.items()},
            "settings": CHOICES,
            "languages": self._in_each(
                lambda code: {"folder": FOLDERS[code], "indices": default_indices()}
            ),
        }

    def _game(self, rules: Rules) -> dict[str, object]:
        return {
            "names": self._translated(rules.name),
            "columns": rules.columns,
            "byColour": rules.build is Build.OTHER_COLOUR,
            "backs": re.sub("[a-zA-Z]", "0", picture(deal(rules, 1))),
        }

    def _translated(self, phrase: str) -> dict[str, str]:
        return self._in_each(lambda _code: _(phrase))

    def _in_each(self, make: Callable[[str], T]) -> dict[str, T]:
        return in_each_language(self._catalogues, make)


def _table(position: Position) -> dict[str, str]:
    slots, cards = [], []
    for pile, held, hidden in named_piles(position):
        count = str(len(held)) if pile == "stock" else None
        slots.append(_div({"data-slot": pile, "style": slot_style(pile), "data-count": count}))
        cards += [_div({"class": "card", **placing}) for placing in placings(pile, held, hidden)]
    return {
        "table_style": table_style(position),
        "slots": "".join(slots),
        "cards": "".join(cards),
    }


def _paragraph(language: str, text: str) -> str:
    paragraph = Element("p", lang=language)
    paragraph.text = text
    return tostring(paragraph, encoding="unicode")


def _div(attributes: Placing) -> str:
    present = {name: value for name, value in attributes.items() if value is not None}
    return tostring(Element("div", present), encoding="unicode", method="html")
