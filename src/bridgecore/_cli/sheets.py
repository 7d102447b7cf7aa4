"""`rubber`, `chicago` and `settle`: scoring a sheet, and saying who owes whom."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from typing import Final

from bridgecore._basics.seats import Side
from bridgecore._basics.words import quoted
from bridgecore._cli import flags
from bridgecore._cli.files import read_input
from bridgecore._cli.flags import Command
from bridgecore._cli.printing import (
    FINE,
    UNREADABLE,
    counted,
    explain,
    say,
    say_csv,
    say_html,
    say_json,
    warn,
)
from bridgecore._cli.remarks import add_strictness, remarks_json, warn_of_refusals, warn_of_remarks
from bridgecore._display.diagram import diagram
from bridgecore._display.grid import Grid
from bridgecore._display.text import as_text
from bridgecore._errors import BridgeError, ParseError
from bridgecore._pages.sittings import evening_page, season_page
from bridgecore._scoring.chicago import Chicago, ChicagoStyle
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.series import SHEET_LIMIT
from bridgecore._sheets.workbooks import read_source
from bridgecore.data import to_data
from bridgecore.evening._money import Ledger, Rounding, Share, settle, shares
from bridgecore.evening._reader import evening_in
from bridgecore.evening._sittings import (
    Evening,
    checked_stake,
    form_name,
    heading,
    partners,
    score_series,
    verdict,
)

_A_SHEET: Final = """\
A sheet has a deal on each line, and may name its players:
  Ann & Bob v Cy & Di
  4S by N +1
  Cy 3NTX -2
  We 2H = 100 honours
Or it is a table, as text or an .xlsx workbook, under a header such as Contract,By,Tricks."""
_Season = Sequence[tuple[str, Evening[Rubber | Chicago]]]


def _add_file(parser: ArgumentParser) -> None:
    """Add the one sheet to read."""
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="the sheet (default: - for stdin)"
    )


def _add_sheet_flags(parser: ArgumentParser) -> None:
    """Add how to read and score a sheet, and show one in the help."""
    parser.description = f"{parser.description}\n\n{_A_SHEET}"
    flags.add_dealer(parser)
    flags.add_house_rules(parser)
    flags.add_encoding(parser)
    add_strictness(parser)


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
    parser.add_argument(
        "--deals", type=int, choices=(4, 6), default=4, help="in each Chicago (default: 4)"
    )


def _new_rubber(options: Namespace) -> Rubber:
    """Return the rubber that the flags ask for, with no deals."""
    return Rubber(first_dealer=options.dealer, rules=flags.house_rules(options))


def new_chicago(options: Namespace) -> Chicago:
    """Return the Chicago that the flags ask for, with no deals."""
    return Chicago(
        first_dealer=options.dealer,
        rules=flags.house_rules(options),
        style=ChicagoStyle(options.style),
        dealer_vulnerable=not options.non_dealer_vulnerable,
        deals=options.deals,
    )


def _evening_in(
    path: str, starts: Sequence[Rubber | Chicago], options: Namespace
) -> Evening[Rubber | Chicago]:
    """Read a file, or standard input for `-`."""
    source = (read_input if path == "-" else read_source)(path, options.encoding, SHEET_LIMIT)
    return evening_in(
        source, starts, strict=options.strict, lenient=options.lenient, ignore=options.ignore
    )


def _score_evening(start: Rubber | Chicago, options: Namespace) -> int:
    """Print each sitting's sheet, and the totals."""
    try:
        evening = _evening_in(options.file, [start], options)
    except ParseError as error:
        return warn_of_refusals(options.file, error)
    if not all(sitting.series.outcomes for sitting in evening.sittings):
        raise BridgeError("the sheet has totals but no deals to score: use settle")
    status = warn_of_remarks(options.file, evening.remarks)
    sheets = [score_series(sitting.series) for sitting in evening.sittings]
    totals = {str(side): sum(sheet.total(side) for sheet in sheets) for side in Side}
    if options.json:
        remarks = remarks_json(evening.remarks)
        say_json({"totals": totals, "sheets": list(map(to_data, sheets)), "remarks": remarks})
        return status
    count = counted(len(sheets), form_name(start) if sheets else "deal")
    total = f"Total of {count}: NS {totals['NS']}, EW {totals['EW']}"
    if options.html:
        say_html(evening_page(options.title or "Score sheet", total, evening))
        return status
    for number, (sitting, sheet) in enumerate(zip(evening.sittings, sheets, strict=True), 1):
        say(f"{heading(number, sitting)}\n{diagram(sheet)}\n{verdict(sitting.series, sheet)}\n")
    say(total)
    return status


def _add_rubber_arguments(parser: ArgumentParser) -> None:
    _add_file(parser)
    _add_sheet_flags(parser)
    flags.add_forms(parser, "json", "html")


def _run_rubber(options: Namespace) -> int:
    """Print each rubber of a sheet."""
    return _score_evening(_new_rubber(options), options)


def _add_chicago_arguments(parser: ArgumentParser) -> None:
    _add_file(parser)
    add_chicago_flags(parser)
    _add_sheet_flags(parser)
    flags.add_forms(parser, "json", "html")


def _run_chicago(options: Namespace) -> int:
    """Print each Chicago of a sheet."""
    return _score_evening(new_chicago(options), options)


def _stake(text: str) -> Decimal:
    try:
        return checked_stake(Decimal(text))
    except InvalidOperation:
        raise ArgumentTypeError(f"{quoted(text)} is not a number (write, say, 0.50)") from None
    except BridgeError as error:
        raise ArgumentTypeError(str(error)) from None


def add_stake(parser: ArgumentParser) -> None:
    """Add `--stake`."""
    parser.add_argument(
        "--stake", type=_stake, help="for each 100 points (default: the sheet's, or 1)"
    )


def _add_settle_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="FILE", help="each sheet (- for stdin)")
    add_stake(parser)
    parser.add_argument(
        "--rounding",
        type=str.lower,
        choices=[str(rounding) for rounding in Rounding],
        default=str(Rounding.HALF_UP),
        help="of each margin to hundreds (default: half-up)",
    )
    parser.add_argument(
        "--chicago", action="store_true", help="read Chicagos, whatever a sheet says"
    )
    add_chicago_flags(parser)
    _add_sheet_flags(parser)
    flags.add_forms(parser, "json", "html", "csv")


def _run_settle(options: Namespace) -> int:
    """Print each sitting's totals, and then the ledger. Nothing is settled if a file is refused."""
    chicago = new_chicago(options)
    starts: list[Rubber | Chicago]
    starts = [chicago] if options.chicago else [_new_rubber(options), chicago]
    _check_each_once(options.paths)
    season = []
    status = FINE
    for path in options.paths:
        try:
            evening = _evening_in(path, starts, options)
        except ParseError as error:
            status = warn_of_refusals(path, error)
        except OSError as error:
            warn(f"{path}: {explain(error)}")
            status = UNREADABLE
        else:
            season.append((path, evening))
            if not evening.sittings:
                warn(f"{path}: it has no deals")
            status = max(status, warn_of_remarks(path, evening.remarks))
    if status != UNREADABLE:
        _check_forms(season, options)
        _check_alike(season, options.stake)
        _say_ledger(season, options)
    return status


def _check_each_once(paths: Sequence[str]) -> None:
    """Refuse one file under two names, which would be paid for twice."""
    first_names: dict[object, str] = {}
    for path in paths:
        identity: object = path
        with suppress(OSError, AttributeError):  # Reading it will say what is wrong.
            status = os.stat(sys.stdin.fileno() if path == "-" else path)
            identity = (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)
        if identity in first_names:
            raise BridgeError(f"{first_names[identity]} is given more than once, again as {path}")
        first_names[identity] = path


def _check_forms(season: _Season, options: Namespace) -> None:
    """Refuse a Chicago's flags where nothing is read as one."""
    is_asked = new_chicago(options) != Chicago(
        first_dealer=options.dealer, rules=flags.house_rules(options)
    )
    forms = {type(sitting.series) for _, evening in season for sitting in evening.sittings}
    if is_asked and Rubber in forms:
        raise BridgeError("--style, --deals and --non-dealer-vulnerable need --chicago")


def _check_alike(season: _Season, stake: Decimal | None) -> None:
    """Refuse a mixture as `settle` would, but say in which file to mend it."""
    sittings = [
        (f"{path}: {type(sitting.series).__name__} {number}", sitting)
        for path, evening in season
        for number, sitting in enumerate(evening.sittings, 1)
    ]
    unnamed = [which for which, sitting in sittings if not sitting.ns]
    if 0 < len(unnamed) < len(sittings):
        way = "write above it, say, Ann & Bob v Cy & Di"
        raise BridgeError(f"{unnamed[0]} does not name its players, and others do: {way}")
    unstaked = [which for which, sitting in sittings if sitting.stake is None]
    if stake is None and 0 < len(unstaked) < len(sittings):
        way = "write, say, Stake: 0.50, or give --stake"
        raise BridgeError(f"{unstaked[0]} has no stake, and others do: {way}")


def _say_ledger(season: _Season, options: Namespace) -> None:
    sittings = [sitting for _, evening in season for sitting in evening.sittings]
    stake, rounding = options.stake, Rounding(options.rounding)
    ledger = settle(sittings, stake=stake, rounding=rounding)
    if options.json:
        say_json(_ledger_json(season, ledger))
    elif options.csv:
        say_csv(_rows(season, shares(sittings, stake, rounding)))
    elif options.html:
        won = list(shares(sittings, stake, rounding))
        say_html(season_page(options.title or "Who owes whom", season, ledger, won, stake))
    else:
        totals = [
            _totals(evening, path if len(season) > 1 else "", stake)
            for path, evening in season
            if evening.sittings
        ]
        say(as_text([*totals, *ledger._pictures()]))


def _rows(season: _Season, won: Iterator[Share]) -> Iterator[Sequence[object]]:
    """Yield a header, and a row for each player in each sitting."""
    sittings = [
        (path, sitting.date, number)
        for path, evening in season
        for number, sitting in enumerate(evening.sittings, 1)
    ]
    yield "file", "date", "sitting", "player", "partner", "points", "money"
    for share in won:
        yield *sittings[share.sitting], share.player, share.partner, share.points, share.money


def _totals(evening: Evening[Rubber | Chicago], caption: str, stake: Decimal | None) -> Grid:
    rows = []
    for number, sitting in enumerate(evening.sittings, 1):
        row = [f"{type(sitting.series).__name__} {number}"]
        for side, total in zip(Side, sitting.totals, strict=True):
            row += [" & ".join(partners(sitting, side)), str(total)]
        if stake is None and sitting.stake is not None:
            row.append(f"at {sitting.stake:f} a hundred")
        rows.append(row)
    return Grid(rows, caption, figures=(2, 4))


def _ledger_json(season: _Season, ledger: Ledger) -> dict[str, object]:
    return {
        "accounts": [
            {"player": a.player, "played": a.played, "points": a.points, "money": f"{a.money:f}"}
            for a in ledger.accounts
        ],
        "payments": [
            {"payer": each.payer, "payee": each.payee, "amount": f"{each.amount:f}"}
            for each in ledger.payments
        ],
        "remarks": [
            {"file": path, **remark}
            for path, evening in season
            for remark in remarks_json(evening.remarks)
        ],
    }


COMMANDS: Final = {
    "rubber": Command(
        "score a sheet of rubbers", "evening.txt", _add_rubber_arguments, _run_rubber
    ),
    "chicago": Command(
        "score a sheet of Chicagos",
        "evening.csv --style duplicate",
        _add_chicago_arguments,
        _run_chicago,
    ),
    "settle": Command(
        "say who owes whom, after an evening or a season",
        "evening.txt --stake 0.50",
        _add_settle_arguments,
        _run_settle,
    ),
}
