"""Holds styles, markup, scripts and the page's Python to the oldest browsers: make lint

It goes by names, looked up in MDN's compatibility data. Syntax is left to esbuild, which lowers it
or fails the build.
"""

import json
import re
import sys
from collections.abc import Iterator
from functools import cache
from typing import Any

from tools.build import node
from tools.build.markup import feature_files, markup
from tools.build.site import ROOT

# Where one of these is missing, nothing is lost but a nicety.
_HARMLESS = {
    "-webkit-tap-highlight-color",
    "-webkit-text-size-adjust",
    "-webkit-touch-callout",
    "autocapitalize",
    "canShare",  # looked for before it is used, as are `CloseWatcher`, `getWeekInfo` and `share`
    "CloseWatcher",
    "cursor",
    "destroy",  # of a CloseWatcher
    "forced-color-adjust",
    "getWeekInfo",
    "resize",
    "scrollbar-width",
    "share",
    "text-size-adjust",
    "text-wrap",
}
_OF_LIBRARIES = {"destroy", "install"}  # Pyodide's and Workbox's
_BROWSERS = node.OLDEST | {"safari_ios": node.OLDEST["safari"]}

Feature = dict[str, Any]


@cache
def _data() -> Feature:
    data: Feature = json.loads(
        (ROOT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes()
    )
    return data


def _version(text: str) -> list[int]:
    return [int(part) for part in text.lstrip("≤").split(".")]


def _is_in(browser: str, feature: Feature, prefixed: bool) -> bool:
    notes = feature["__compat"]["support"].get(browser, {})
    return any(
        note.get("version_added") not in (None, False, "preview")
        and _version(note["version_added"]) <= _version(_BROWSERS[browser])
        and not note.keys() & {"flags", "alternative_name"}
        and (prefixed or "prefix" not in note)
        and _version(note.get("version_removed", "9999").replace("preview", "9999"))
        > _version(_BROWSERS[browser])
        for note in (notes if isinstance(notes, list) else [notes])
    )


def _lacking(features: list[Feature], prefixed: bool = False) -> list[str]:
    """The browsers that have nothing of that name. An unknown name is our own."""
    known = [feature for feature in features if "__compat" in feature]
    return [b for b in _BROWSERS if known and not any(_is_in(b, f, prefixed) for f in known)]


def _by_name(*groups: Feature) -> dict[str, list[Feature]]:
    found: dict[str, list[Feature]] = {}
    for group in groups:
        for name, feature in group.items():
            found.setdefault(name.removesuffix("_static"), []).append(feature)
    return found


def in_styles(css: str) -> dict[str, list[str]]:
    """What a minified sheet uses and some browsers lack."""
    data = _data()["css"]
    css = re.sub(r"""url\((".*?"|'.*?'|.*?)\)""", "", css)
    functions = _by_name(data["types"], *data["types"].values())
    uses = [(name, functions.get(name, [])) for name in re.findall(r"(?<![:\w-])([\w-]+)\(", css)]
    for name, value in re.findall(r"[{;]([a-z-]+):([^;{}]*)(?=[;}])", css):
        feature = data["properties"].get(name, {})
        uses += [(name, [feature]), (f"{name}: {value}", [feature.get(value, {})])]
        uses += [(call, functions.get(call, [])) for call in re.findall(r"^([\w-]+)\(", value)]
    for prelude in re.findall(r"([^;{}]+)\{", css):
        for pattern, group in (
            (r"^@([a-z-]+)", data["at-rules"]),
            (r"\(([a-z-]+):", data["at-rules"]["media"]),
            (r"^[^@]*?:([a-z][a-z-]+)|(?<=[\w\]):]):([a-z][a-z-]+)", data["selectors"]),
        ):
            names = [match[match.lastindex or 0] for match in re.finditer(pattern, prelude)]
            uses += [(name, [group.get(name, {})]) for name in names]
    return _faults(
        (name, _lacking(features, prefixed=f"-webkit-{name.partition(':')[0]}:" in css))
        for name, features in uses
    )


def in_markup(html: str) -> dict[str, list[str]]:
    data = _data()["html"]
    uses = []
    for tag, attributes in re.findall(r"<([a-z]+)([^>]*)>", html):
        element = data["elements"].get(tag, {})
        uses.append((tag, element))
        for name in re.sub(r'="[^"]*"', "", attributes).split():
            uses.append((name, element.get(name) or data["global_attributes"].get(name, {})))
    return _faults((name, _lacking([feature])) for name, feature in uses)


def in_code(code: str, own: set[str]) -> dict[str, list[str]]:
    """Methods and classes. A name passes if any of the browser's objects has it."""
    names = {*re.findall(r"\.(\w+)\(", code), *re.findall(r"(?:new |window\.)([A-Z]\w+)", code)}
    return _faults((name, _lacking(_members().get(name, []))) for name in names - own)


@cache
def _members() -> dict[str, list[Feature]]:
    api, builtins = _data()["api"], _data()["javascript"]["builtins"]
    intl = builtins["Intl"].values()
    return _by_name(api, builtins, *api.values(), *builtins.values(), *intl)


def _faults(uses: Iterator[tuple[str, list[str]]]) -> dict[str, list[str]]:
    return {name: lack for name, lack in uses if lack and name.partition(":")[0] not in _HARMLESS}


def _python_names() -> set[str]:
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "game").rglob("*.py"))
    defined = {name for source in sources for name in re.findall(r"def (\w+)", source)}
    return defined | {name for kind in (str, list, set, dict) for name in dir(kind)}


def main() -> None:
    styles = node.styles(ROOT, feature_files(ROOT, "*.css"))
    faults = {"styles": in_styles(styles), "markup": in_markup(markup(ROOT))}
    scripts = dict.fromkeys(("static/**/*.js", "game/features/*/boot.js"), _OF_LIBRARIES)
    for pattern, own in (scripts | {"game/web/**/*.py": _python_names()}).items():
        for path in sorted(ROOT.glob(pattern)):
            faults[path.relative_to(ROOT).as_posix()] = in_code(path.read_text("utf-8"), own)
    lines = [
        f"{where}: {name} is missing from {', '.join(f'{b} {_BROWSERS[b]}' for b in browsers)}"
        for where, found in faults.items()
        for name, browsers in found.items()
    ]
    sys.exit("\n".join(lines) or None)


if __name__ == "__main__":
    main()
