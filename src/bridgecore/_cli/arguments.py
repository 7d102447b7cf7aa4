"""Reading the command line."""

import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Final, NoReturn

from bridgecore import __version__
from bridgecore._display.characters import inert_line

# Each has a file in `commands`. `--help` lists them in this order.
COMMANDS: Final = (
    *("auction", "score", "rubber", "chicago", "settle"),
    *("show", "check", "convert", "deal", "pairs", "teams"),
)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(inert_line(message))  # It repeats what was typed.


def build_parser(names: Iterable[str] = COMMANDS) -> ArgumentParser:
    """Return the parser for a command line that runs one of these commands."""
    parser = _Parser(
        prog="bridgecore",
        description="The rules and scoring of contract bridge.",
        epilog="example:\n  bridgecore auction 1H P 2H AP\n\n"
        "exit status: 0 fine, 1 a fault or a doubt, 2 unreadable input or wrong usage",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"bridgecore {__version__}")
    choices = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in names:
        command = import_module(f"bridgecore._cli.commands.{name}")
        its_parser = choices.add_parser(
            name,
            help=command.PURPOSE,
            description=f"{command.PURPOSE[0].upper()}{command.PURPOSE[1:]}.",
            epilog=f"example:\n  bridgecore {name} {command.EXAMPLE}",
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,  # A shortened flag would stop working when another was added.
        )
        command.add_arguments(its_parser)
        its_parser.set_defaults(run=command.run)
    return parser


def read_options(arguments: Sequence[str] | None) -> Namespace:
    """Return the options, with any words that follow a flag or look like one (`-1X`) put back."""
    arguments = sys.argv[1:] if arguments is None else arguments
    # Only the command that is run is loaded, so that scoring a sheet does not load the PBN reader.
    parser = build_parser([name for name in COMMANDS if name in arguments[:1]] or COMMANDS)
    options, rest = parser.parse_known_args(arguments)
    words = [getattr(options, name) for name in ("calls", "result", "paths") if name in options]
    if rest and (
        not words or any(word[:1] == "-" and word.lstrip("-")[:1].isalpha() for word in rest)
    ):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    for listed in words:
        listed.extend(rest)
    return options
