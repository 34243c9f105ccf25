"""Builds the static site: python -m tools.build.site [DIR]"""

import json
import os
import re
import shutil
import sys
import tomllib
from functools import partial
from pathlib import Path

from game.cli.addressing import Files, content_hash, integrity, site_address, with_address
from game.cli.exporting import write_site
from tools.build import courts, messages, node
from tools.build.fonts import Fonts
from tools.build.licences import licences
from tools.build.page import VERSION_MARK, GamePages
from tools.build.rules_pages import rules_pages
from tools.build.tutorial import tutorial_data

ROOT = Path(__file__).resolve().parents[2]

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# The core, and the chunk that it asks for whatever the configuration says.
_PYSCRIPT = ("core.js", "core-*.js", "error-*.js")
_ON_DEMAND = ("qr",)
_NOT_FOR_OFFLINE = ("preview", ".nojekyll")  # how their names begin
_IN_A_HASHED_FOLDER = re.compile(r"\w+/[0-9a-f]{10}/")


def build(out: Path, root: Path = ROOT) -> None:
    files = _site(root)
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    version = f"{project['version']}+{content_hash(b''.join(files.values()))}"
    for name in [name for name in files if name.endswith(".html")]:
        files[name] = files[name].replace(VERSION_MARK.encode(), version.encode())
    files["service-worker.js"] = _service_worker(root, files, version)
    if address := os.environ.get("SITE_URL"):
        files = with_address(files, site_address(address))
    shutil.rmtree(out, ignore_errors=True)
    write_site(files, out)


def _site(root: Path) -> Files:
    files = _read(root / "static/public", "*")

    def add_folder(kind: str, contents: Files) -> str:
        """A folder is named after what it holds, so no cache can mix two releases."""
        folder = f"{kind}/{content_hash(b''.join(n.encode() + d for n, d in contents.items()))}"
        files.update({f"{folder}/{name}": data for name, data in contents.items()})
        return folder

    catalogues = messages.compiled_catalogues(root)
    game_zip, stdlib_zip = node.pack_python(root, catalogues)
    modules = root / "node_modules"
    pyodide = add_folder("pyodide", _read(modules / "pyodide", *_PYODIDE))
    pyscript = add_folder("pyscript", _read(modules / "@pyscript/core/dist", *_PYSCRIPT))
    stdlib = add_folder("stdlib", {"python_stdlib.zip": stdlib_zip}) + "/python_stdlib.zip"
    figures = courts.figures(root)
    figure_folder = add_folder("courts", figures)
    figure_styles = courts.figure_styles(figure_folder, list(figures))
    fonts = Fonts(root)
    font_styles = partial(fonts.word_styles, add_folder("fonts", fonts.files()))

    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    python = {"pyodide": pyodide, "stdlib": stdlib, "lock": lock}
    app = add_folder(
        "app",
        {
            "game.zip": game_zip,
            "python.js": node.bundle(root, "static/python.js", python, module=True).encode(),
            "worker.js": node.bundle(root, "static/worker.js", module=True).encode(),
        },
    )
    scripts = {f"{n}.js": node.bundle(root, f"static/{n}.js", module=True) for n in _ON_DEMAND}
    extras = add_folder("extras", {name: text.encode() for name, text in scripts.items()})
    config = (root / "pyscript.toml").read_text(encoding="utf-8").replace("./app/", f"./{app}/")

    downloads = (f"{pyodide}/pyodide.asm.wasm", stdlib, f"{app}/game.zip", f"{app}/worker.js")
    paths: dict[str, object] = {
        "config": tomllib.loads(config),
        "pyscript": f"{pyscript}/core.js",
        "worker": f"{app}/worker.js",
        "figures": figure_folder,
        "downloads": {name: len(files[name]) for name in downloads},
        "modules": [
            name
            for name in files
            if name.endswith("js") and not name.startswith((extras, f"{app}/worker.js"))
        ],
        "onDemand": {name: f"{extras}/{name}.js" for name in _ON_DEMAND},
    }
    paths |= tutorial_data(catalogues, add_folder)
    game = GamePages(root, catalogues)
    files |= game.manifests()
    phrases = add_folder("phrases", game.late_phrases())
    files |= game.pages(paths, phrases, figure_styles + font_styles() + fonts.index_styles())
    files |= rules_pages(
        root, catalogues, [f"{figure_folder}/{name}" for name in figures], font_styles
    )
    files["licences.txt"] = licences(root).encode()
    files[".nojekyll"] = b""
    return files


def _service_worker(root: Path, files: Files, version: str) -> bytes:
    # The integrity check refuses a file that a stale cache or a half-done upload got wrong.
    entries = [
        {
            "url": name,
            "revision": None if _IN_A_HASHED_FOLDER.match(name) else content_hash(data),
            "integrity": integrity(data),
        }
        for name, data in files.items()
        if not name.startswith(_NOT_FOR_OFFLINE)
    ]
    site = {"files": entries, "version": version}
    return node.bundle(root, "static/service-worker.js", site).encode()


def _read(folder: Path, *patterns: str) -> Files:
    found = [path for pattern in patterns for path in sorted(folder.glob(pattern))]
    return {path.name: path.read_bytes() for path in found}


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "_site")
