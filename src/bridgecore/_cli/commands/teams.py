"""`bridgecore teams`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from decimal import Decimal
from typing import Final

import attrs

from bridgecore._cli.events import add_event_arguments, event_text
from bridgecore._cli.output import say, say_json, say_page
from bridgecore._cli.remarks import remarks_json, warn_of_refusals, warn_of_remarks
from bridgecore._display.diagram import diagram
from bridgecore._errors import BridgeError
from bridgecore.events import TeamsMatch, parse_matches, score_match

PURPOSE: Final = "score a teams match"
EXAMPLE: Final = "final.lin"


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    add_event_arguments(parser, "LIN, PBN, or a sheet with a Room column", {})


def run(options: Namespace) -> int:
    """Print the score of each match in a file."""
    try:
        matches = parse_matches(event_text(options), strict=options.strict, ignore=options.ignore)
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
