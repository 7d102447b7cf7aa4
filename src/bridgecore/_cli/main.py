"""Reading the command line, running a command, and turning its failures into messages."""

import re
import signal
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Final, NoReturn

from bridgecore import __version__
from bridgecore._cli.flags import Command
from bridgecore._cli.printing import UNREADABLE, explain, show_progress, warn
from bridgecore._display.text import inert_line
from bridgecore._errors import BridgeError

# Each command, in the order of `--help`, and the file whose `COMMANDS` declares it.
HOMES: Final = {
    "auction": "auctions",
    "score": "score",
    "rubber": "sheets",
    "chicago": "sheets",
    "live": "live",
    "settle": "sheets",
    "show": "records",
    "check": "records",
    "convert": "records",
    "analyse": "analyse",
    "deal": "deals",
    "pairs": "events",
    "teams": "events",
}
_IS_NO_FLAG: Final = re.compile(r"-+(?![0-9.]+$)[^-A-Za-z]")
_INTERRUPTED: Final = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        return _run(_read_options(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        show_progress("")
        return _INTERRUPTED


def _interrupt(*_: object) -> NoReturn:
    """Stop the command. Letting go of a large file takes a while, so a second Ctrl-C ends it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    raise KeyboardInterrupt


def _run(options: Namespace) -> int:
    try:
        status: int = options.run(options)
    except OSError as error:
        warn(
            inert_line(f"{error.filename}: {explain(error)}" if error.filename else explain(error))
        )
        return UNREADABLE
    except BridgeError as error:
        file = getattr(options, "file", None) or "-"
        warn(str(error) if file == "-" else f"{file}: {error}")
        return UNREADABLE
    except ImportError as error:  # It names the extra to install.
        warn(str(error))
        return UNREADABLE
    return status


def _read_options(arguments: Sequence[str]) -> Namespace:
    """Return the options, with any words that follow a flag or look like one (`-1X`) put back."""
    # Only the command that is run is loaded, so that scoring a sheet does not load the PBN reader.
    parser = build_parser([name for name in HOMES if name in arguments[:1]] or HOMES)
    # A space keeps such a word in its place: argparse would set it aside, as an unknown flag.
    spaced = [f" {word}" if _IS_NO_FLAG.match(word) else word for word in arguments]
    options, rest = parser.parse_known_args(spaced)
    words = [getattr(options, name) for name in ("calls", "result", "paths") if name in options]
    if rest and (not words or any(word.lstrip("-") not in (word, "") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    for listed in words:
        listed[:] = [word[1:] if word.startswith(" -") else word for word in (*listed, *rest)]
    if getattr(options, "title", None) and not options.html:
        parser.error("--title needs --html")
    return options


def build_parser(names: Iterable[str] = HOMES) -> ArgumentParser:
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
        command: Command = import_module(f"bridgecore._cli.{HOMES[name]}").COMMANDS[name]
        its_parser = choices.add_parser(
            name,
            help=command.purpose,
            description=f"{command.purpose[0].upper()}{command.purpose[1:]}.",
            epilog=f"example:\n  bridgecore {name} {command.example}",
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,  # A shortened flag would stop working when another was added.
        )
        command.add_arguments(its_parser)
        its_parser.set_defaults(run=command.run)
    return parser


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(inert_line(message))  # It repeats what was typed.
