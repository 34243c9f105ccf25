"""`serve` and `export`: the commands that hand out the built site."""

import filecmp
import re
import shutil
import webbrowser
from argparse import SUPPRESS, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path

from game.cli.arguments import Commands, Parser, UsageError
from game.server import built_site, site_server

# The page of every release has both: the table, and a folder named after a digest.
_MARKS_OF_OUR_PAGE = (rb'id="board"', rb"app/[0-9a-f]{10}/")


def add_commands(commands: Commands) -> None:
    serve = commands.add_parser("serve", help="serve the game on this computer (the default)")
    make_serve(serve)

    export = commands.add_parser("export", help="write the static site, ready to upload")
    export.add_argument("directory", type=Path, metavar="DIR")
    export.add_argument("--force", action="store_true", help="overwrite files that are not ours")
    export.set_defaults(run=_export)


def make_serve(parser: Parser) -> None:
    # With a default, `serve` would undo an option that was given before it.
    parser.add_argument("--port", type=_port, default=SUPPRESS, help="default: any free port")
    parser.add_argument(
        "--no-browser", action="store_true", default=SUPPRESS, help="only print the address"
    )
    parser.set_defaults(run=_serve)


def _port(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= 65535:
            return int(text)
    raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")


def _serve(options: Namespace) -> None:
    port = getattr(options, "port", 0)
    with site_server(built_site(), port) as server, suppress(KeyboardInterrupt):
        url = f"http://127.0.0.1:{server.server_port}/"
        print(url, flush=True)
        if "no_browser" not in options:
            webbrowser.open(url)
        server.serve_forever()


def _export(options: Namespace) -> None:
    site, directory = built_site(), options.directory
    if not (options.force or _is_an_export(directory)) and (clashes := _clashes(site, directory)):
        names = ", ".join(map(str, clashes))
        raise UsageError(f"Nothing was written: this would overwrite {names}. Add --force to do so")
    shutil.copytree(site, directory, dirs_exist_ok=True)
    print(directory / "index.html")


def _is_an_export(directory: Path) -> bool:
    page = directory / "index.html"
    return page.is_file() and all(re.search(mark, page.read_bytes()) for mark in _MARKS_OF_OUR_PAGE)


def _clashes(site: Path, directory: Path) -> list[Path]:
    """What the directory holds under the site's names, with other contents."""
    pairs = ((ours, directory / ours.relative_to(site)) for ours in sorted(site.rglob("*")))
    return [theirs for ours, theirs in pairs if theirs.exists() and not _are_alike(ours, theirs)]


def _are_alike(ours: Path, theirs: Path) -> bool:
    return theirs.is_dir() if ours.is_dir() else filecmp.cmp(ours, theirs, shallow=False)
