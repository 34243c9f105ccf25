"""The `forty-thieves` command."""

import argparse
import math
import shutil
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from game.engine.history import Game
from game.engine.notation.records import MAX_BYTES, Flaw, RecordError
from game.server import built_site, site_server
from game.solver.solve import solve_within
from game.solver.verdict import Verdict


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"forty-thieves: {' '.join(message.split())}\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    try:
        options.run(options)
    except BrokenPipeError:
        sys.stderr.close()  # or Python complains again as it exits
    except UnicodeDecodeError:
        parser.error("The record is not UTF-8 text; save it as UTF-8")
    except (RecordError, OSError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> _Parser:
    parser = _Parser(prog="forty-thieves", description="Forty Thieves, the two-deck solitaire.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    parser.set_defaults(run=_serve, port=0, no_browser=False)

    serve = commands.add_parser("serve", help="serve the game on this computer (the default)")
    for owner in (parser, serve):
        unset = argparse.SUPPRESS
        owner.add_argument("--port", type=_port, default=unset, help="default: any free port")
        owner.add_argument(
            "--no-browser", action="store_true", default=unset, help="only print the address"
        )

    export = commands.add_parser("export", help="write the static site, ready to upload")
    export.add_argument("directory", type=Path, metavar="DIR")
    export.set_defaults(run=_export)

    deal = commands.add_parser("deal", help="print a starting position")
    solve = commands.add_parser("solve", help="print winnable, lost or unknown, and a win")
    for command in (deal, solve):
        command.add_argument("game", metavar="GAME")
        command.add_argument("number", metavar="NUMBER")
    deal.set_defaults(run=_deal)
    solve.add_argument("moves", nargs="*", metavar="MOVE")
    solve.add_argument(
        "--seconds", type=_seconds, default=10.0, metavar="S", help="CPU time; default: 10"
    )
    solve.set_defaults(run=_solve)

    replay = commands.add_parser("replay", help="print a record's last position and its status")
    replay.add_argument("file", metavar="FILE", help="- for standard input")
    replay.set_defaults(run=_replay)
    return parser


def _port(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= 65535:
            return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text.replace(",", "."))) < math.inf:
            return seconds
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")


def _serve(options: argparse.Namespace) -> None:
    with site_server(built_site(), options.port) as server, suppress(KeyboardInterrupt):
        url = f"http://127.0.0.1:{server.server_port}/"
        print(url, flush=True)
        if not options.no_browser:
            webbrowser.open(url)
        server.serve_forever()


def _export(options: argparse.Namespace) -> None:
    shutil.copytree(built_site(), options.directory, dirs_exist_ok=True)
    print(options.directory / "index.html")


def _deal(options: argparse.Namespace) -> None:
    print(Game(options.game, options.number).position)


def _replay(options: argparse.Namespace) -> None:
    with sys.stdin.buffer if options.file == "-" else Path(options.file).open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise RecordError(Flaw.TOO_BIG)
    game = Game.from_record(data.decode("utf-8-sig"))
    print(game.position, f"status: {game.status}", sep="\n")


def _solve(options: argparse.Namespace) -> None:
    game = Game.from_record(" ".join([options.game, options.number, *options.moves]))
    answer = solve_within(game.position, options.seconds)
    print(answer.verdict)
    if answer.verdict is Verdict.WINNABLE:
        print(game.record, *answer.line)
