"""`bridgecore chicago`."""

from argparse import ArgumentParser, Namespace
from typing import Final

from bridgecore._cli import sheets

PURPOSE: Final = "score a sheet of Chicagos"
EXAMPLE: Final = "evening.csv --style duplicate"


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    sheets.add_file(parser)
    sheets.add_chicago_flags(parser)
    sheets.add_sheet_flags(parser)


def run(options: Namespace) -> int:
    """Print each Chicago of a sheet."""
    return sheets.score_evening(sheets.new_chicago(options), options)
