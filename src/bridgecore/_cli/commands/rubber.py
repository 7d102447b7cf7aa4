"""`bridgecore rubber`."""

from argparse import ArgumentParser, Namespace
from typing import Final

from bridgecore._cli import sheets

PURPOSE: Final = "score a sheet of rubbers"
EXAMPLE: Final = "evening.txt"


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    sheets.add_file(parser)
    sheets.add_sheet_flags(parser)


def run(options: Namespace) -> int:
    """Print each rubber of a sheet."""
    return sheets.score_evening(sheets.new_rubber(options), options)
