"""`pairs` and `teams`: scoring a duplicate event."""

import csv
import io
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Final

import attrs

from bridgecore._cli import flags
from bridgecore._cli.files import read_input
from bridgecore._cli.flags import Command
from bridgecore._cli.printing import say, say_json, say_page
from bridgecore._cli.remarks import add_strictness, remarks_json, warn_of_refusals, warn_of_remarks
from bridgecore._display.diagram import diagram
from bridgecore._display.text import inert_line
from bridgecore._errors import BridgeError
from bridgecore.events import (
    Method,
    Ranking,
    Standing,
    TeamsMatch,
    parse_matches,
    parse_session,
    rank_pairs,
    score_match,
)
from bridgecore.events._ranking import to_two_places
from bridgecore.events._reading import EVENT_LIMIT

_STARTS_A_FORMULA: Final = ("=", "+", "-", "@")


def _add_event_arguments(parser: ArgumentParser, what: str, more_forms: Mapping[str, str]) -> None:
    """Add the file, how to read it, and the forms of output, of which one may be chosen."""
    parser.add_argument("file", metavar="FILE", help=f"{what} (- for stdin)")
    add_strictness(parser)
    flags.add_encoding(parser)
    forms = {"--json": "print JSON, for a program", "--html": "print a page, for the notice board"}
    choice = parser.add_mutually_exclusive_group()
    for flag, purpose in {**forms, **more_forms}.items():
        choice.add_argument(flag, action="store_true", help=purpose)


def _event_text(options: Namespace) -> str:
    """Return the text of the file."""
    return read_input(options.file, options.encoding, EVENT_LIMIT)


def _add_pairs_arguments(parser: ArgumentParser) -> None:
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
    _add_event_arguments(parser, "a sheet of travellers, PBN or USEBIO", more_forms)


def _run_pairs(options: Namespace) -> int:
    """Print a session's ranking."""
    try:
        session = parse_session(_event_text(options), strict=options.strict, ignore=options.ignore)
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


def _add_teams_arguments(parser: ArgumentParser) -> None:
    _add_event_arguments(parser, "LIN, PBN, or a sheet with a Room column", {})


def _run_teams(options: Namespace) -> int:
    """Print the score of each match in a file."""
    try:
        matches = parse_matches(_event_text(options), strict=options.strict, ignore=options.ignore)
    except BridgeError as error:
        return warn_of_refusals(options.file, error)
    remarks = [remark for match in matches for remark in match.remarks]
    status = warn_of_remarks(options.file, remarks)
    diagrams = (diagram(score_match(match)) for match in matches)
    if options.json:
        say_json({"matches": list(map(_match_json, matches)), "remarks": remarks_json(remarks)})
    elif options.html:
        say_page("Teams results", diagrams)
    else:
        say("\n\n".join(map(str, diagrams)))
    return status


def _match_json(match: TeamsMatch) -> dict[str, object]:
    score = score_match(match)
    return {
        "home": match.home,
        "visitors": match.visitors,
        "carry_over": _numbers(match.carry_over),
        "boards": list(map(attrs.asdict, match.boards)),
        "swings": score.swings,
        "imps": score.imps,
        "victory_points": score.victory_points and _numbers(score.victory_points),
    }


def _numbers(figures: Iterable[Decimal | int]) -> list[float]:
    return [float(figure) if isinstance(figure, Decimal) else figure for figure in figures]


COMMANDS: Final = {
    "pairs": Command(
        "rank a pairs session from its travellers",
        "tuesday.csv --html > ranking.html",
        _add_pairs_arguments,
        _run_pairs,
    ),
    "teams": Command("score a teams match", "final.lin", _add_teams_arguments, _run_teams),
}
