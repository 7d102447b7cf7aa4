"""`score`: what one deal is worth."""

from argparse import ArgumentParser, Namespace
from typing import Final

from bridgecore._basics.seats import Side, Vulnerability
from bridgecore._cli import flags
from bridgecore._cli.flags import Command
from bridgecore._cli.printing import FINE, say, say_json
from bridgecore._scoring.deal import score_deal
from bridgecore._values.results import parse_outcome
from bridgecore.data import to_data
from bridgecore.duplicate import board_vulnerability, duplicate_score


def _add_score_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("result", nargs="+", metavar="RESULT", help="such as 3NT by S +1")
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--vulnerable",
        type=flags.reading(Vulnerability.parse),
        metavar="WHO",
        help="None (the default), NS, EW or Both",
    )
    either.add_argument(
        "--board", type=flags.board_number, metavar="N", help="the board, for its vulnerability"
    )
    flags.add_house_rules(parser)
    flags.add_json(parser)


def _run_score(options: Namespace) -> int:
    """Print one deal, itemised, and its duplicate score."""
    outcome = parse_outcome(" ".join(options.result))
    vulnerability = options.vulnerable or Vulnerability.NONE
    if options.board:
        vulnerability = board_vulnerability(options.board)
    rules = flags.house_rules(options)
    score = score_deal(outcome, vulnerability, rules=rules)
    duplicate = {str(s): duplicate_score(outcome, vulnerability, s, rules=rules) for s in Side}
    if options.json:
        scored = {"outcome": str(outcome), "vulnerability": str(vulnerability)}
        say_json({**scored, **to_data(score), "duplicate": duplicate})
        return FINE
    say(f"{outcome}, vulnerable {vulnerability}")
    for entry in score.entries:
        where = "below" if entry.is_below_line else "above"
        say(f"  {entry.side} {entry.points:>5}  {where} the line  {entry.kind}")
    say(f"Duplicate score: NS {duplicate['NS']}, EW {duplicate['EW']}")
    return FINE


COMMANDS: Final = {
    "score": Command(
        "score one deal", "4SX by N -2 --vulnerable NS", _add_score_arguments, _run_score
    ),
}
