"""What `rubber` and `chicago` share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from bridgecore._cli import flags
from bridgecore._cli.input import read_input
from bridgecore._cli.output import FINE, counted, say, say_json
from bridgecore._cli.scores_json import sheet_json, totals_json
from bridgecore._display.diagram import diagram
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.lines import SHEET_LIMIT
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.sheet import ScoreSheet
from bridgecore._values.seats import seat_name


def add_sheet_arguments(parser: ArgumentParser) -> None:
    """Add the sheet, and how to read and score it."""
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="the sheet (default: - for stdin)"
    )
    flags.add_dealer(parser)
    flags.add_house_rules(parser)
    flags.add_encoding(parser)
    flags.add_json(parser)


def sheet_text(options: Namespace) -> str:
    """Return the text of the sheet."""
    return read_input(options.file, options.encoding, SHEET_LIMIT)


def print_evening(
    played: Sequence[Rubber | Chicago], sheets: list[ScoreSheet], as_json: bool
) -> int:
    """Print each sheet, and the totals."""
    totals = totals_json(sheets)
    if as_json:
        say_json({"totals": totals, "sheets": list(map(sheet_json, sheets))})
        return FINE
    for number, (series, sheet) in enumerate(zip(played, sheets, strict=True), 1):
        abandoned = " (abandoned)" if isinstance(series, Rubber) and series.abandoned else ""
        heading = f"{type(series).__name__} {number}{abandoned}"
        say(f"{heading}\n{diagram(sheet)}\n{_verdict(series, sheet)}\n")
    name = type(played[0]).__name__ if played else "deal"
    count = counted(len(played), name.replace("Rubber", "rubber"))
    say(f"Total of {count}: NS {totals['NS']}, EW {totals['EW']}")
    return FINE


def _verdict(series: Rubber | Chicago, sheet: ScoreSheet) -> str:
    if not sheet.is_final:
        return f"Not finished: {seat_name(series.dealer)} deals, vulnerable {series.vulnerability}"
    return f"{sheet.winner} win by {sheet.net(sheet.winner)}" if sheet.winner else "A tie"
