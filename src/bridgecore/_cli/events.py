"""What `pairs` and `teams` share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping

from bridgecore._cli import flags
from bridgecore._cli.input import read_input
from bridgecore._cli.remarks import add_strictness
from bridgecore.events._reading import EVENT_LIMIT


def add_event_arguments(parser: ArgumentParser, what: str, more_forms: Mapping[str, str]) -> None:
    """Add the file, how to read it, and the forms of output, of which one may be chosen."""
    parser.add_argument("file", metavar="FILE", help=f"{what} (- for stdin)")
    add_strictness(parser)
    flags.add_encoding(parser)
    forms = {"--json": "print JSON, for a program", "--html": "print a page, for the notice board"}
    choice = parser.add_mutually_exclusive_group()
    for flag, purpose in {**forms, **more_forms}.items():
        choice.add_argument(flag, action="store_true", help=purpose)


def event_text(options: Namespace) -> str:
    """Return the text of the file."""
    return read_input(options.file, options.encoding, EVENT_LIMIT)
