"""`bridgecore settle`."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal, InvalidOperation
from typing import Final

from bridgecore._cli import sheets
from bridgecore._cli.output import FINE, UNREADABLE, explain, say, say_json, say_page, warn
from bridgecore._cli.remarks import remarks_json, warn_of_refusals, warn_of_remarks
from bridgecore._display.diagram import diagram
from bridgecore._display.grid import Grid
from bridgecore._errors import BridgeError, ParseError
from bridgecore._scoring.chicago import Chicago, ChicagoStyle
from bridgecore._scoring.rubber import Rubber
from bridgecore._values.notation import quoted
from bridgecore._values.seats import Side
from bridgecore.evening._money import Ledger, Rounding, checked_stake, partners, settle
from bridgecore.evening._sittings import Evening, broken_off, score_series

PURPOSE: Final = "say who owes whom, after an evening or a season"
EXAMPLE: Final = "evening.txt --stake 0.50"

_Season = Sequence[tuple[str, Evening[Rubber | Chicago]]]


def _stake(text: str) -> Decimal:
    try:
        return checked_stake(Decimal(text))
    except InvalidOperation:
        raise ArgumentTypeError(f"{quoted(text)} is not a number (write, say, 0.50)") from None
    except BridgeError as error:
        raise ArgumentTypeError(str(error)) from None


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("paths", nargs="+", metavar="FILE", help="each sheet (- for stdin)")
    parser.add_argument(
        "--stake", type=_stake, default=Decimal(1), help="for each 100 points (default: 1)"
    )
    parser.add_argument(
        "--rounding",
        type=str.lower,
        choices=[str(rounding) for rounding in Rounding],
        default=str(Rounding.HALF_UP),
        help="of each margin to hundreds (default: half-up)",
    )
    parser.add_argument("--chicago", action="store_true", help="read Chicagos, not rubbers")
    sheets.add_chicago_flags(parser)
    sheets.add_sheet_flags(parser)


def run(options: Namespace) -> int:
    """Print each sitting's totals, and then the ledger. Nothing is settled if a file is refused."""
    is_classic = options.style == str(ChicagoStyle.CLASSIC) and not options.non_dealer_vulnerable
    if not (options.chicago or is_classic):
        raise BridgeError("--style and --non-dealer-vulnerable need --chicago")
    start = sheets.new_chicago(options) if options.chicago else sheets.new_rubber(options)
    _check_each_once(options.paths)
    season = []
    status = FINE
    for path in options.paths:
        try:
            evening = sheets.evening_in(path, start, options)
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
        _check_names(season)
        sittings = (sitting for _, evening in season for sitting in evening.sittings)
        ledger = settle(sittings, stake=options.stake, rounding=Rounding(options.rounding))
        _print(season, ledger, options)
    return status


def _check_each_once(paths: Sequence[str]) -> None:
    """Refuse a file that two patterns both match, which would be paid for twice."""
    for path, times in Counter(map(os.path.realpath, paths)).items():
        if times > 1:
            raise BridgeError(f"{os.path.basename(path)} is given more than once")


def _check_names(season: _Season) -> None:
    """Refuse a mixture as `settle` would, but say in which file to mend it."""
    if any(sitting.ns for _, evening in season for sitting in evening.sittings):
        for path, evening in season:
            for number, sitting in enumerate(evening.sittings, 1):
                if not sitting.ns:
                    which = f"{type(sitting.series).__name__} {number}"
                    raise BridgeError(
                        f"{path}: {which} does not name its players, and others do:"
                        " write above it, say, Ann & Bob v Cy & Di"
                    )


def _print(season: _Season, ledger: Ledger, options: Namespace) -> None:
    if options.json:
        say_json(_json(season, ledger))
        return
    pictures = [
        sheets.picture(_totals(evening, path if len(season) > 1 else ""))
        for path, evening in season
        if evening.sittings
    ]
    pictures.append(diagram(ledger))
    if options.html:
        remarks = [f"{path}: {each}" for path, evening in season for each in evening.remarks]
        title = f"Who owes whom, at {options.stake:f} for each 100 points"
        say_page(title, [*pictures, *sheets.remark_pictures(remarks)])
    else:
        say("\n\n".join(map(str, pictures)))


def _totals(evening: Evening[Rubber | Chicago], caption: str) -> Grid:
    rows = []
    for number, sitting in enumerate(evening.sittings, 1):
        sheet = score_series(broken_off(sitting.series))
        row = [f"{type(sitting.series).__name__} {number}"]
        for side in Side:
            row += [" & ".join(partners(sitting, side)), str(sheet.total(side))]
        rows.append(row)
    return Grid(rows, caption, figures=(2, 4))


def _json(season: _Season, ledger: Ledger) -> dict[str, object]:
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
