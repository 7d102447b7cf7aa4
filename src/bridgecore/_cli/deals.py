"""`deal`: dealing boards, at random or to order."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import islice, repeat, tee
from random import Random
from time import monotonic
from typing import Final

from bridgecore import lin, pbn
from bridgecore._basics.checks import in_range
from bridgecore._basics.seats import SEATS, Seat, seat_name
from bridgecore._cli import flags
from bridgecore._cli.files import check_free, is_record_file, suffix, write_output
from bridgecore._cli.flags import Command
from bridgecore._cli.printing import FINE, counted, ending_at_ctrl_c, say, show_progress
from bridgecore._errors import BridgeError
from bridgecore._values.deals import Deal
from bridgecore.analysis import Makeable
from bridgecore.dealing import HandType, random_deals
from bridgecore.duplicate import board_dealer, board_vulnerability
from bridgecore.records import Record
from bridgecore.solver import solve_all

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
    parser.add_argument(
        "--dealer",
        type=flags.reading(Seat.parse),
        metavar="SEAT",
        help="who deals every board (default: each in turn)",
    )
    for seat in SEATS:
        parser.add_argument(
            f"--{seat.name.lower()}",
            type=flags.reading(HandType.parse),
            action="append",
            metavar="TYPE",
            help=f"what {seat_name(seat)} holds; give it again for an alternative",
        )
    parser.add_argument(
        "--solve", action="store_true", help="add what makes and par (needs the solver extra)"
    )
    flags.add_force(parser)


def _run_deal(options: Namespace) -> int:
    """Write numbered boards, or nothing at all if one of them cannot be dealt."""
    count = in_range("--boards", options.boards, 1, _MOST_BOARDS)
    out = options.out
    if out != "-":
        if not is_record_file(out):  # Perhaps half of a type.
            raise BridgeError(f"{out}: the name to write to must end in .pbn or .lin")
        if options.solve and suffix(out) == ".lin":
            raise BridgeError(f"{out}: LIN cannot hold what makes: write to a .pbn file")
        check_free(out, force=options.force)
    dumps = lin.dumps if suffix(out) == ".lin" else pbn.dumps
    try:
        with ending_at_ctrl_c() if options.solve else nullcontext():
            text = dumps(_with_progress(_boards(options, count), count))
    finally:
        show_progress("")
    if out == "-":
        say(text.rstrip())
    else:
        write_output(out, text, force=options.force)
        say(f"Wrote {counted(count, 'board')} to {out}")
    return FINE


def _boards(options: Namespace, count: int) -> Iterator[Record]:
    deals = random_deals(
        _seeded(options.seed),
        north=options.north,
        east=options.east,
        south=options.south,
        west=options.west,
    )
    wanted = islice(deals, count)
    solved = _solved(wanted) if options.solve else zip(wanted, repeat(None))
    for number, (deal, makeable) in enumerate(solved, 1):
        yield Record(
            board=str(number),
            dealer=options.dealer or board_dealer(number),
            vulnerability=board_vulnerability(number),
            deal=deal,
            makeable=makeable,
        )


def _solved(deals: Iterator[Deal]) -> Iterator[tuple[Deal, Makeable]]:
    deals, to_solve = tee(deals)
    return zip(deals, solve_all(to_solve), strict=True)


def _seeded(seed: int | None) -> Random | None:
    if seed is None:
        return None
    return Random(str(seed) if seed < 0 else seed)  # `Random` drops a number's sign.


def _with_progress(boards: Iterator[Record], count: int) -> Iterator[Record]:
    news_due = monotonic()
    for number in range(1, count + 1):
        if monotonic() >= news_due:
            show_progress(f"dealing board {number:,} of {count:,}")
            news_due = monotonic() + _SECONDS_BETWEEN_NEWS
        yield next(boards)


COMMANDS: Final = {
    "deal": Command(
        "deal boards, at random or to order",
        'practice.pbn --boards 16 --north "15-17 balanced" --south "8+, 5+ spades"',
        _add_deal_arguments,
        _run_deal,
    ),
}
