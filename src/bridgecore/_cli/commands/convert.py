"""`bridgecore convert`."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import suppress
from typing import Final

from bridgecore._cli import flags
from bridgecore._cli.formats import read_records, write_records
from bridgecore._cli.output import FINE, UNREADABLE, counted, explain, say, warn
from bridgecore._display.characters import inert_line
from bridgecore._errors import BridgeError

PURPOSE: Final = "convert between PBN and LIN"
EXAMPLE: Final = "match.lin match.pbn"


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("file", metavar="IN", help="the file to read (- for stdin)")
    parser.add_argument("out", metavar="OUT", help="the file to write, ending in .pbn or .lin")
    flags.add_encoding(parser)


def run(options: Namespace) -> int:
    """Write one file's records to another, and say what its format could not hold."""
    with suppress(MemoryError):
        return _convert(options)
    # Only here, outside the handler, have the records been let go.
    raise BridgeError("there is not enough memory to convert it")


def _convert(options: Namespace) -> int:
    at_fault, out = options.file, inert_line(options.out)
    try:
        if not (records := list(read_records(options.file, options.encoding))):
            raise BridgeError(f"it has no record of a board, so {out} was not written")
        at_fault = out
        lost = write_records(options.out, records)
    except (BridgeError, OSError) as error:
        warn(inert_line(f"{at_fault}: {explain(error)}"))
        return UNREADABLE
    say(f"Wrote {counted(len(lost), 'record')} to {out}")
    for what, records_without in Counter(what for each in lost for what in each).items():
        say(f"Not carried over, in {counted(records_without, 'record')}: {what}")
    return FINE
