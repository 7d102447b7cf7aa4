"""Dealing to order, beside Debian's `deal` (with `smartstack`) and `dealer`.

The programs print nothing while they are timed, and bridgecore makes whole `Deal`s. Neither side is
charged for setting up, which for a program is the time that it takes to make one deal.
"""

import os
import re
import shutil
import subprocess
from collections import deque
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from benchmarks.against_peers.work import MissingPeerError, Work
from bridgecore import Deal, Hand
from bridgecore.dealing import HandType, random_deals

DEALS = 20_000
CHECKED = 20


class Case(NamedTuple):
    """One order, as each of the three is given it. `dealer` is slow, so it makes fewer deals."""

    name: str
    seats: dict
    deal: str
    dealer: str
    dealer_count: int


NOTRUMP = HandType.parse("15-17 balanced")
# The `balanced` that comes with `deal` leaves out five-card majors.
NOTRUMP_FOR_DEAL = """
    shapecond flat {$s*$s + $h*$h + $d*$d + $c*$c <= 47}
    deal::input smartstack north flat hcp 15 17
"""
NOTRUMP_FOR_DEALER = """
    condition hcp(north) >= 15 and hcp(north) <= 17
    and shape(north, any 4333 + any 4432 + any 5332)
"""
CASES = [
    Case("15-17 balanced", {"north": NOTRUMP}, NOTRUMP_FOR_DEAL, NOTRUMP_FOR_DEALER, 10_000),
    Case(
        "that, opposite 8+ with a five-card major",
        {"north": NOTRUMP, "south": tuple(map(HandType.parse, ["8+, 5+ spades", "8+, 5+ hearts"]))},
        NOTRUMP_FOR_DEAL
        + "main {accept if {([spades south] >= 5 || [hearts south] >= 5) && [hcp south] >= 8}}",
        NOTRUMP_FOR_DEALER + "and hcp(south) >= 8 and (spades(south) >= 5 or hearts(south) >= 5)",
        2_000,
    ),
    Case(
        "22+ 4441",
        {"north": HandType.parse("22+ 4441")},
        """
        shapecond three_suits {$s*$h*$d*$c == 64}
        deal::input smartstack north three_suits hcp 22 37
        """,
        "condition hcp(north) >= 22 and shape(north, any 4441)",
        100,
    ),
    Case(
        "two known hands, and 10-12 with no spade",
        {
            "north": Hand.parse("KJ84.A73.Q62.K95"),
            "south": Hand.parse("AQ965.K4.K73.742"),
            "west": HandType.parse("10-12, 0 spades"),
        },
        """
        north is KJ84 A73 Q62 K95
        south is AQ965 K4 K73 742
        shapecond no_spade {$s == 0}
        deal::input smartstack west no_spade hcp 10 12
        """,
        """
        predeal north SKJ84, HA73, DQ62, CK95
        predeal south SAQ965, HK4, DK73, C742
        condition spades(west) == 0 and hcp(west) >= 10 and hcp(west) <= 12
        """,
        5_000,
    ),
]


def _program(name):
    path = shutil.which(name, path=os.pathsep.join(["/usr/games", *os.get_exec_path()]))
    if path is None:
        raise MissingPeerError(f"{name} is missing: `apt-get install deal dealer`")
    return path


def _run_deal(case, folder, count, *, printing=False):
    script = folder / "order.tcl"
    script.write_text(f"source format/{'pbn' if printing else 'none'}\n{case.deal}")
    command = [_program("deal"), "-s", "1", "-i", script, str(count)]
    return subprocess.check_output(command, cwd="/usr/share/deal", text=True)


def _run_dealer(case, _folder, count, *, printing=False):
    script = f"{case.dealer}\naction {'printpbn' if printing else 'average hcp(south)'}\n"
    command = [_program("dealer"), "-s", "1", "-g", "2000000000", "-p", str(count)]
    return subprocess.check_output(command, input=script, text=True)


def _fits(hand, order):
    if isinstance(order, Hand):
        return hand == order
    return any(hand in hand_type for hand_type in (order if type(order) is tuple else [order]))


def dealing(case, run_peer, their_count, folder):
    """Deal to one order, once it is clear that the peer has understood it."""
    run = partial(run_peer, case, folder)
    deals = random_deals(Random(1), **case.seats)
    printed = re.findall(r'\[Deal "(.*)"\]', run(CHECKED, printing=True))
    assert len(printed) == CHECKED
    for deal in [*map(Deal.parse, printed), *islice(deals, CHECKED)]:
        assert all(_fits(getattr(deal, seat), order) for seat, order in case.seats.items())
    return Work(
        ours=lambda: deque(islice(deals, DEALS), maxlen=0),
        theirs=lambda _: run(their_count + 1),
        count=DEALS,
        start_up=lambda: run(1),
        their_count=their_count,
    )


ROWS = [
    (f"deal to order: {case.name}", peer, 1.8, partial(dealing, case, run_peer, count))
    for case in CASES
    for peer, run_peer, count in [
        ("deal", _run_deal, DEALS),
        ("dealer", _run_dealer, case.dealer_count),
    ]
]
