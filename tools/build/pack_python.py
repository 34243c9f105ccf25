"""Runs inside Pyodide, whose bytecode only it can write: compiles the game and the part of the
standard library that the game and PyScript use."""

import ast
import importlib
import io
import marshal
import sys
import traceback
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_UNCHECKED = b"\1" + bytes(11)  # the rest of a header, by PEP 552
_NOT_FOR_BROWSERS = ("cli", "server.py", "site")
# Python loads a codec by name: these read zip files, data files and re-saved backups.
_CODECS = "ascii cp437 utf_8_sig utf_16 utf_16_le utf_16_be utf_32 utf_32_le utf_32_be"


def pack(root: str, out: str, pyscript: dict[str, str]) -> None:
    game = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted(Path(root, "game").rglob("*"))
        if path.suffix in (".py", ".txt")
        and path.relative_to(root).parts[1] not in _NOT_FOR_BROWSERS
    }
    game |= {f"game/locales/{path.name}": path.read_bytes() for path in Path(out).glob("*.mo")}
    # PyScript writes its own package out as source. This copy comes first, and is compiled.
    package = {f"pyscript/{name}": source.encode() for name, source in pyscript.items()}
    _write(Path(out, "game.zip"), game | package)

    sources = [source.decode() for name, source in game.items() if name.endswith(".py")]
    for name in {name for source in (*sources, *pyscript.values()) for name in _imports(source)}:
        if name.partition(".")[0] in (*sys.stdlib_module_names, "pyodide"):
            importlib.import_module(name)
    _load_what_is_imported_late(game)
    _write(Path(out, "python_stdlib.zip"), dict(_loaded_library()))


def _imports(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _load_what_is_imported_late(game: dict[str, bytes]) -> None:
    """The standard library imports some modules only inside the functions that need them."""
    for codec in _CODECS.split():
        importlib.import_module(f"encodings.{codec}")
    for name, data in game.items():
        if name.endswith(".mo"):
            sys.modules["gettext"].GNUTranslations(io.BytesIO(data))
    with suppress(ValueError):
        sys.modules["json"].loads("{")
    try:
        sys.no_such_name  # type: ignore[attr-defined]  # noqa: B018
    except AttributeError:
        traceback.format_exc()


def _loaded_library() -> Iterator[tuple[str, bytes]]:
    stock = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(stock) as library:
        for name in sorted(library.namelist()):
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if name.endswith(".py") and module in sys.modules:
                yield name, library.read(name)


def _compiled(name: str, source: bytes) -> bytes:
    """Without docstrings and functions' annotations, and marked as needing no source."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)


def _write(archive: Path, files: dict[str, bytes]) -> None:
    """With no dates in it, so the same files give the same hash."""
    with zipfile.ZipFile(archive, "w") as out:
        for name, data in files.items():
            if name.endswith(".py"):
                name, data = name + "c", _compiled(name, data)
            out.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
