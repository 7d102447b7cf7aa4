"""Setting up to deal, and dealing for a long time."""

import gc
import time
from collections import deque
from itertools import islice
from random import Random

from benchmarks.boards import played_tables
from benchmarks.budgets.measuring import measured
from bridgecore import Seat, Table
from bridgecore.dealing import HandType, random_deals

ONE_TYPE = ["12+ hcp", "0+ hcp", "0-20, 0-9 spades", "15-17 balanced", "22+ 4441", "37", "has SA"]
# Some are very rare, and the last has the most kinds of hand to count.
VALUED = [
    "0 losers",
    "12 controls, 10 hcp in hearts",
    "7 losers",
    "6-10, 6 spades, 2 of the top 3 spades, no 4 hearts",
    "13 of the top 13 clubs",
    "8-14, 6-9 losers, 2-5 controls, 4+ hcp in hearts",
    "0+ hcp, 0+ losers, 0+ controls",
]


def first_deal(text):
    """Make one deal, with nothing cached."""
    next(random_deals(Random(1), north=HandType.parse(text)))


def _seconds_for_each_later_deal(text, count=1_000):
    deals = random_deals(Random(1), north=HandType.parse(text))
    start = time.process_time()
    deque(islice(deals, count), maxlen=0)
    return (time.process_time() - start) / count


def deal_to_order(count):
    """Make deals with two constrained seats, and keep none."""
    majors = HandType.parse("8+, 5+ spades"), HandType.parse("8+, 5+ hearts")
    deals = random_deals(Random(1), north=HandType.parse("12+"), south=majors)
    deque(islice(deals, int(count)), maxlen=0)


def _seconds_for_each_view():
    rng = Random(1)
    gc.freeze()  # Or one view pays for a collection of all that the benchmarks have imported.
    for played in played_tables(20):
        table = Table(played.deal, played.dealer, played.vulnerability)
        for move in played.moves:
            table = table.after(move)
            for view in map(table.view, Seat):
                start = time.process_time()
                list(islice(random_deals(rng, view=view), 100))
                yield time.process_time() - start


def dealing(_folder):
    """Yield the rows for `random_deals`."""
    slowest = max(measured(first_deal, text)[0] for text in ONE_TYPE)
    yield f"the first deal, for the slowest of {len(ONE_TYPE)} types", slowest * 1000, "ms", 500
    valued = f"the slowest of {len(VALUED)} types with losers, controls or suit quality"
    slowest = max(measured(first_deal, text)[0] for text in VALUED)
    yield f"the first deal, for {valued}", slowest * 1000, "ms", 1000
    yield (
        f"each later deal, for {valued}",
        max(map(_seconds_for_each_later_deal, VALUED)) * 1000,
        "ms",
        1,
    )
    views = list(_seconds_for_each_view())
    yield f"100 deals, from the slowest of {len(views):,} views", max(views) * 1000, "ms", 40
    (_, few), (_, many) = measured(deal_to_order, 10_000), measured(deal_to_order, 1_000_000)
    yield "memory after a million deals to order, less that after 10,000", many - few, "MB", 1


GROUPS = [dealing]
