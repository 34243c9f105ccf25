"""The `forty-thieves` command. Each module beside this one adds some commands to it."""

import sys
from collections.abc import Sequence

from game.cli import coach, positions, site, solve
from game.cli.arguments import Parser, UsageError
from game.engine.notation.errors import RecordError

_MODULES = (site, positions, solve, coach)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = Parser(prog="forty-thieves", description="Forty Thieves, the two-deck solitaire.")
    site.make_serve(parser)  # what no command at all does
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in _MODULES:
        module.add_commands(commands)

    words = list(sys.argv[1:] if arguments is None else arguments)
    if words and words[0] in commands.choices:
        # Only a command's own parser can take options in among the moves.
        options = commands.choices[words[0]].parse_intermixed_args(words[1:])
    else:
        options = parser.parse_args(words)
    try:
        options.run(options)
    except BrokenPipeError:
        sys.stderr.close()  # or Python complains again as it exits
    except (RecordError, UsageError, OSError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
