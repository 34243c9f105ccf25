"""The build's calls to Node."""

import json
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

# Safari's is Pyodide's oldest. The others are the first in which the layout's @property works.
OLDEST = {"chrome": "118", "firefox": "128", "safari": "16.4"}
_TARGETS = [*(name + version for name, version in OLDEST.items()), f"ios{OLDEST['safari']}"]
_BUNDLE = """
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
process.stdout.write(buildSync(JSON.parse(readFileSync(0, "utf8"))).outputFiles[0].text);
"""


def run(root: Path, program: str, *arguments: str, stdin: str = "") -> str:
    command = [shutil.which(program) or program, *arguments]  # on Windows, npm is npm.cmd
    return subprocess.run(
        command, cwd=root, input=stdin, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def bundle(root: Path, entry: str, site: object = None, module: bool = False) -> str:
    """One minified script, in which `SITE` stands for `site`."""
    form = "esm" if module else "iife"
    return _esbuild(root, entryPoints=[entry], format=form, define=_constants(site))


def boot_script(root: Path, features: list[str], site: object) -> str:
    """Bundle static/boot/main.js with the features' own boot scripts, given by their paths."""
    imports = "".join(f'import f{n} from "./{path}";' for n, path in enumerate(features))
    names = ",".join(f"f{n}" for n in range(len(features)))
    text = f'import {{ boot }} from "./static/boot/main.js";{imports}boot([{names}])'
    entry = {"contents": text, "resolveDir": str(root)}
    return _esbuild(root, stdin=entry, format="iife", define=_constants(site))


def _constants(site: object) -> dict[str, str]:
    return {"SITE": json.dumps(site), "process.env.NODE_ENV": '"production"'}


def for_any_browser(root: Path, entry: str, site: object) -> str:
    """The same, in syntax so old that even an unsupported browser reads it."""
    return _esbuild(root, entryPoints=[entry], define={"SITE": json.dumps(site)}, target="es5")


def styles(root: Path, more: list[str]) -> str:
    """The sheets that styles/main.css lists, and then `more`, which are paths from the root."""
    ordered = (root / "styles/main.css").read_text(encoding="utf-8")
    rest = "".join(f'@import "../{path}";' for path in more)
    sheet = {"contents": ordered + rest, "loader": "css", "resolveDir": str(root / "styles")}
    return _esbuild(root, stdin=sheet, loader={".svg": "dataurl"})


def sheet(root: Path, entry: str) -> str:
    """One minified style sheet."""
    return _esbuild(root, entryPoints=[entry], loader={".svg": "dataurl"})


def _esbuild(root: Path, **options: object) -> str:
    # Safari gives such a module to a second importer before it has run: WebKit bug 242740.
    options = {"target": _TARGETS, "supported": {"top-level-await": False}, **options}
    options |= {"bundle": True, "minify": True, "write": False, "charset": "utf8"}
    return run(root, "node", "--input-type=module", "-e", _BUNDLE, stdin=json.dumps(options))


def pack_python(root: Path, catalogues: dict[str, bytes]) -> tuple[bytes, bytes]:
    """The game and the trimmed standard library, as zip files of bytecode."""
    with TemporaryDirectory() as folder:
        for name, data in catalogues.items():
            Path(folder, name).write_bytes(data)
        run(root, "node", "tools/build/pack_python.mjs", str(root), folder)
        return Path(folder, "game.zip").read_bytes(), Path(folder, "python_stdlib.zip").read_bytes()
