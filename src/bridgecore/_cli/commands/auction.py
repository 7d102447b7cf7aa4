"""`bridgecore auction`."""

from argparse import ArgumentParser, Namespace
from typing import Final

from bridgecore._cli import flags
from bridgecore._cli.output import AGAINST_THE_LAWS, FINE, say, say_json, warn
from bridgecore._display.diagram import diagram
from bridgecore._rules.auction import Auction, final_contract, legal_calls
from bridgecore._rules.violations import IllegalCallError
from bridgecore._values.seats import seat_name

PURPOSE: Final = "check an auction"
EXAMPLE: Final = "pass 1H X 3H 3S P P P --dealer N"


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("calls", nargs="*", metavar="CALLS", help="the calls, in order")
    parser.add_argument(
        "--uncontested", action="store_true", help="only the dealer's side's calls are given"
    )
    flags.add_dealer(parser)
    flags.add_json(parser)


def run(options: Namespace) -> int:
    """Print the grid, and then the contract or the legal calls."""
    text = " ".join(options.calls)
    illegal = None
    try:
        auction = Auction.parse(text, dealer=options.dealer, uncontested=options.uncontested)
    except IllegalCallError as error:
        auction, illegal = error.auction, error

    if options.json:
        say_json(_as_json(auction, illegal))
    else:
        say(diagram(auction))
        if not illegal and auction.is_complete:
            say(f"\n{final_contract(auction)}")
        elif not illegal:
            say(f"\n{seat_name(auction.turn)} may call: {' '.join(map(str, legal_calls(auction)))}")
    if illegal:
        warn(str(illegal))
    return AGAINST_THE_LAWS if illegal else FINE


def _as_json(auction: Auction, illegal: IllegalCallError | None) -> dict[str, object]:
    return {
        "dealer": str(auction.dealer),
        "calls": list(map(str, auction.calls)),
        "complete": auction.is_complete,
        "contract": str(final_contract(auction)) if auction.is_complete else None,
        "turn": str(auction.turn),
        "legal_calls": list(map(str, legal_calls(auction))),
        "illegal": illegal
        and {
            "index": illegal.index,
            "call": str(illegal.call),
            "seat": str(illegal.seat),
            "violation": illegal.violation.name,
            "law": illegal.law,
            "message": str(illegal),
        },
    }
