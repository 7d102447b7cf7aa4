"""`bridgecore show`."""

import os
from argparse import ArgumentParser, Namespace
from typing import Final

from bridgecore._cli import flags
from bridgecore._cli.formats import read_records
from bridgecore._cli.output import FINE, say, say_page
from bridgecore._display.diagram import diagram
from bridgecore._errors import BridgeError
from bridgecore._values.notation import quoted

PURPOSE: Final = "print the hand records of a PBN or LIN file"
EXAMPLE: Final = "match.pbn --board 7"


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("file", metavar="FILE", help="the file to read (- for stdin)")
    parser.add_argument("--board", metavar="N", help="only this board (default: all of them)")
    parser.add_argument("--html", action="store_true", help="print a whole page, fit to print")
    flags.add_encoding(parser)


def run(options: Namespace) -> int:
    """Print each record's diagram."""
    records = list(read_records(options.file, options.encoding))
    if not records:
        raise BridgeError("there is no record in it")
    if options.board is not None:
        records = [each for each in records if each.board and _is_same(each.board, options.board)]
        if not records:
            raise BridgeError(f"there is no board {quoted(options.board)} in it")
    diagrams = map(diagram, records)
    if options.html:
        events = {record.tag("Event") for record in records}
        event = events.pop() if len(events) == 1 else None
        say_page(event or os.path.basename(options.file), diagrams)
    else:
        for number, each in enumerate(diagrams):
            say(f"\n\n{each}" if number else each)
    return FINE


def _is_same(board: str, wanted: str) -> bool:
    return board.lstrip("0").casefold() == wanted.lstrip("0").casefold()
