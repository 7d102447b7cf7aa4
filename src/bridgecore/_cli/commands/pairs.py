"""`bridgecore pairs`."""

import csv
import io
from argparse import ArgumentParser, Namespace
from typing import Final

import attrs

from bridgecore._cli.events import add_event_arguments, event_text
from bridgecore._cli.output import say, say_json, say_page
from bridgecore._cli.remarks import remarks_json, warn_of_refusals, warn_of_remarks
from bridgecore._display.characters import inert_line
from bridgecore._display.diagram import diagram
from bridgecore._errors import BridgeError
from bridgecore.events import Method, Ranking, Standing, parse_session, rank_pairs
from bridgecore.events._ranking import to_two_places

PURPOSE: Final = "rank a pairs session from its travellers"
EXAMPLE: Final = "tuesday.csv --html > ranking.html"

_STARTS_A_FORMULA: Final = ("=", "+", "-", "@")


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument(
        "--method",
        choices=list(map(str, Method)),
        help="how boards are compared (default: the file's, or else matchpoints)",
    )
    parser.add_argument(
        "--winners",
        type=int,
        choices=(1, 2),
        help="one list, or one for each direction (default: the file's, or by where pairs sit)",
    )
    more_forms = {"--csv": "print CSV, for a spreadsheet"}
    add_event_arguments(parser, "a sheet of travellers, PBN or USEBIO", more_forms)


def run(options: Namespace) -> int:
    """Print a session's ranking."""
    try:
        session = parse_session(event_text(options), strict=options.strict, ignore=options.ignore)
    except BridgeError as error:
        return warn_of_refusals(options.file, error)
    status = warn_of_remarks(options.file, session.remarks)
    method = options.method and Method(options.method)
    ranking = rank_pairs(session, method=method, winners=options.winners)
    if options.json:
        say_json(
            {
                "method": str(ranking.method),
                "standings": list(map(_standing_json, ranking.standings)),
                "awards": ranking.awards,
                "remarks": remarks_json(session.remarks),
            }
        )
    elif options.html:
        say_page("Pairs ranking", [diagram(ranking)])
    else:
        say(_as_csv(ranking) if options.csv else diagram(ranking))
    return status


def _standing_json(standing: Standing) -> dict[str, object]:
    return attrs.asdict(standing) | {"direction": standing.direction and str(standing.direction)}


def _as_csv(ranking: Ranking) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(attrs.fields_dict(Standing))
    writer.writerows(map(_cell, attrs.astuple(standing)) for standing in ranking.standings)
    return text.getvalue().removesuffix("\n")


def _cell(value: object) -> object:
    if isinstance(value, float):
        return to_two_places(value)
    if isinstance(value, str):
        # A spreadsheet set up for semicolons starts a new cell after each, whatever the quotes.
        return ";".join(map(_as_text, inert_line(value).split(";")))
    return value


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.lstrip(' "').startswith(_STARTS_A_FORMULA) else cell
