"""What `rubber`, `chicago` and `settle` share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Final

import attrs

from bridgecore._cli import flags
from bridgecore._cli.input import read_input
from bridgecore._cli.output import FINE, counted, say, say_json, say_page
from bridgecore._cli.remarks import add_strictness, remarks_json, warn_of_refusals, warn_of_remarks
from bridgecore._display.diagram import Diagram, diagram
from bridgecore._display.grid import Grid
from bridgecore._display.sheet import sheet_picture
from bridgecore._errors import BridgeError, ParseError
from bridgecore._scoring.chicago import Chicago, ChicagoStyle
from bridgecore._scoring.lines import SHEET_LIMIT
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.sheet import ScoreSheet
from bridgecore._values.seats import Side, seat_name
from bridgecore.data import to_data
from bridgecore.evening._reader import parse_evening
from bridgecore.evening._sittings import Evening, Sitting, form_name, score_series

_A_SHEET: Final = """\
A sheet has a deal on each line, and may name its players:
  Ann & Bob v Cy & Di
  4S by N +1
  Cy 3NTX -2
  We 2H = 100 honours
Or it is a spreadsheet's export, under a header such as Contract,By,Tricks."""


def add_file(parser: ArgumentParser) -> None:
    """Add the one sheet to read."""
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="the sheet (default: - for stdin)"
    )


def add_sheet_flags(parser: ArgumentParser) -> None:
    """Add how to read, score and print a sheet, and show one in the help."""
    parser.description = f"{parser.description}\n\n{_A_SHEET}"
    flags.add_dealer(parser)
    flags.add_house_rules(parser)
    flags.add_encoding(parser)
    add_strictness(parser)
    flags.add_json(parser)
    parser.add_argument("--html", action="store_true", help="print a whole page, fit to print")


def add_chicago_flags(parser: ArgumentParser) -> None:
    """Add the flags that `new_chicago` reads."""
    parser.add_argument(
        "--style",
        type=str.lower,
        choices=[str(style) for style in ChicagoStyle],
        default=str(ChicagoStyle.CLASSIC),
        help="how a Chicago's deals are scored (default: classic)",
    )
    parser.add_argument(
        "--non-dealer-vulnerable",
        action="store_true",
        help="the dealer's opponents are vulnerable on a Chicago's second and third deals",
    )


def new_rubber(options: Namespace) -> Rubber:
    """Return the rubber that the flags ask for, with no deals."""
    return Rubber(first_dealer=options.dealer, rules=flags.house_rules(options))


def new_chicago(options: Namespace) -> Chicago:
    """Return the Chicago that the flags ask for, with no deals."""
    return Chicago(
        first_dealer=options.dealer,
        rules=flags.house_rules(options),
        style=ChicagoStyle(options.style),
        dealer_vulnerable=not options.non_dealer_vulnerable,
    )


def evening_in(path: str, start: Rubber | Chicago, options: Namespace) -> Evening[Rubber | Chicago]:
    """Read a file, or standard input for `-`."""
    if options.json and options.html:
        raise BridgeError("choose either --json or --html")
    text = read_input(path, options.encoding, SHEET_LIMIT)
    return parse_evening(text, start=start, strict=options.strict, ignore=options.ignore)


def score_evening(start: Rubber | Chicago, options: Namespace) -> int:
    """Print each sitting's sheet, and the totals."""
    try:
        evening = evening_in(options.file, start, options)
    except ParseError as error:
        return warn_of_refusals(options.file, error)
    warn_of_remarks(options.file, evening.remarks)
    sheets = [score_series(sitting.series) for sitting in evening.sittings]
    totals = {str(side): sum(sheet.total(side) for sheet in sheets) for side in Side}
    if options.json:
        remarks = remarks_json(evening.remarks)
        say_json({"totals": totals, "sheets": list(map(to_data, sheets)), "remarks": remarks})
        return FINE
    count = counted(len(sheets), form_name(start) if sheets else "deal")
    total = f"Total of {count}: NS {totals['NS']}, EW {totals['EW']}"
    parts = [
        (_heading(number, sitting), sheet, _verdict(sitting.series, sheet))
        for number, (sitting, sheet) in enumerate(zip(evening.sittings, sheets, strict=True), 1)
    ]
    if options.html:
        pictures = [
            picture(attrs.evolve(sheet_picture(sheet), caption=heading), Grid([[verdict]]))
            for heading, sheet, verdict in parts
        ]
        say_page(
            "Score sheet", [*pictures, picture(Grid([[total]])), *remark_pictures(evening.remarks)]
        )
        return FINE
    for heading, sheet, verdict in parts:
        say(f"{heading}\n{diagram(sheet)}\n{verdict}\n")
    say(total)
    return FINE


def picture(*grids: Grid) -> Diagram:
    """Return a diagram of grids that stay together on a page."""
    return Diagram(grids, True)


def remark_pictures(remarks: Sequence[object]) -> list[Diagram]:
    """Return the remarks for a page, whose reader does not see standard error."""
    return [picture(Grid([[str(each)] for each in remarks], "Remarks"))] if remarks else []


def _heading(number: int, sitting: Sitting[Rubber | Chicago]) -> str:
    series = sitting.series
    abandoned = " (abandoned)" if isinstance(series, Rubber) and series.abandoned else ""
    players = f": {' & '.join(sitting.ns)} v {' & '.join(sitting.ew)}" if sitting.ns else ""
    return f"{type(series).__name__} {number}{abandoned}{players}"


def _verdict(series: Rubber | Chicago, sheet: ScoreSheet) -> str:
    if not sheet.is_final:
        return f"Not finished: {seat_name(series.dealer)} deals, vulnerable {series.vulnerability}"
    return f"{sheet.winner} win by {sheet.net(sheet.winner)}" if sheet.winner else "A tie"
