"""`bridgecore rubber`."""

from argparse import ArgumentParser, Namespace
from typing import Final

from bridgecore._cli import flags
from bridgecore._cli.sheets import add_sheet_arguments, print_evening, sheet_text
from bridgecore._scoring.rubber import score_rubber
from bridgecore.evening._series import parse_rubbers

PURPOSE: Final = "score a sheet of rubbers"
EXAMPLE: Final = "evening.txt"


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    add_sheet_arguments(parser)


def run(options: Namespace) -> int:
    """Print each rubber of a sheet."""
    text = sheet_text(options)
    rubbers = parse_rubbers(text, first_dealer=options.dealer, rules=flags.house_rules(options))
    return print_evening(rubbers, list(map(score_rubber, rubbers)), options.json)
