"""`bridgecore chicago`."""

from argparse import ArgumentParser, Namespace
from typing import Final

from bridgecore._cli import flags
from bridgecore._cli.sheets import add_sheet_arguments, print_evening, sheet_text
from bridgecore._scoring.chicago import ChicagoStyle, score_chicago
from bridgecore.evening._series import parse_chicagos

PURPOSE: Final = "score a sheet of Chicagos"
EXAMPLE: Final = "evening.csv --style duplicate"


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument(
        "--style",
        type=str.lower,
        choices=[str(style) for style in ChicagoStyle],
        default=str(ChicagoStyle.CLASSIC),
        help="how the deals are scored (default: classic)",
    )
    parser.add_argument(
        "--non-dealer-vulnerable",
        action="store_true",
        help="the dealer's opponents are vulnerable on the second and third deals",
    )
    add_sheet_arguments(parser)


def run(options: Namespace) -> int:
    """Print each Chicago of a sheet."""
    chicagos = parse_chicagos(
        sheet_text(options),
        first_dealer=options.dealer,
        rules=flags.house_rules(options),
        style=ChicagoStyle(options.style),
        dealer_vulnerable=not options.non_dealer_vulnerable,
    )
    return print_evening(chicagos, list(map(score_chicago, chicagos)), options.json)
