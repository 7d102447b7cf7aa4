"""`deal`: dealing boards, at random or to order."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from random import Random
from time import monotonic
from typing import Final

from bridgecore._basics.checks import in_range
from bridgecore._basics.seats import SEATS, seat_name
from bridgecore._cli import flags
from bridgecore._cli.files import is_record_file, write_records
from bridgecore._cli.flags import Command
from bridgecore._cli.printing import FINE, counted, say, show_progress
from bridgecore._errors import BridgeError
from bridgecore._values.deals import Deal
from bridgecore.dealing import HandType, random_deals
from bridgecore.duplicate import board_dealer, board_vulnerability
from bridgecore.pbn import dumps
from bridgecore.records import Record

_MOST_BOARDS: Final = 100_000
_SECONDS_BETWEEN_NEWS: Final = 0.1


def _add_deal_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "out",
        nargs="?",
        default="-",
        metavar="OUT",
        help="the file to write, ending in .pbn or .lin (default: PBN on standard output)",
    )
    parser.add_argument(
        "--boards", type=int, default=24, metavar="N", help="how many to deal (default: 24)"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="deal the same boards every time")
    for seat in SEATS:
        parser.add_argument(
            f"--{seat.name.lower()}",
            type=flags.reading(HandType.parse),
            action="append",
            metavar="TYPE",
            help=f"what {seat_name(seat)} holds; give it again for an alternative",
        )


def _boards(deals: Iterator[Deal], count: int) -> Iterator[Record]:
    news_due = monotonic()
    for number in range(1, count + 1):
        if monotonic() >= news_due:
            show_progress(f"dealing board {number:,} of {count:,}")
            news_due = monotonic() + _SECONDS_BETWEEN_NEWS
        yield Record(
            board=str(number),
            dealer=board_dealer(number),
            vulnerability=board_vulnerability(number),
            deal=next(deals),
        )
    show_progress(f"writing {counted(count, 'board')}")


def _run_deal(options: Namespace) -> int:
    """Write numbered boards, or nothing at all if one of them cannot be dealt."""
    count = in_range("--boards", options.boards, 1, _MOST_BOARDS)
    if options.out != "-" and not is_record_file(options.out):  # Perhaps half of a type.
        raise BridgeError(f"{options.out}: the name to write to must end in .pbn or .lin")
    deals = random_deals(
        None if options.seed is None else Random(options.seed),
        north=options.north,
        east=options.east,
        south=options.south,
        west=options.west,
    )
    try:
        if options.out == "-":
            printed = "\n".join(dumps(_boards(deals, count)).splitlines())
        else:
            write_records(options.out, _boards(deals, count))
            printed = f"Wrote {counted(count, 'board')} to {options.out}"
    finally:
        show_progress("")
    say(printed)
    return FINE


COMMANDS: Final = {
    "deal": Command(
        "deal boards, at random or to order",
        'practice.pbn --boards 16 --north "15-17 balanced" --south "8+, 5+ spades"',
        _add_deal_arguments,
        _run_deal,
    ),
}
