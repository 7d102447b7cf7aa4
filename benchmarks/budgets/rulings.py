"""Whole deals with irregularities, and the longest auction."""

import time
from itertools import cycle, islice
from random import Random

from benchmarks.boards import played_tables
from bridgecore import BIDS, Seat
from bridgecore.rulings import AsPlayed, revoke_ruling


def careless_deals(count):
    """Return deals in which every hand plays its cards at random, and so revokes often."""
    rng = Random(1)
    deals = []
    for table in played_tables(count):
        played = AsPlayed(table.dealer, table.auction.turns, deal=table.deal)
        hands = {seat: rng.sample(table.deal[seat].cards, 13) for seat in Seat}
        while not played.is_complete:
            played = played.after(hands[played.turn].pop())
        deals.append(played)
    return deals


def rulings(_folder):
    """Yield the rows for `AsPlayed`."""
    deals = [(each.dealer, each.moves, each.deal) for each in careless_deals(500)]
    start = time.process_time()
    for dealer, moves, deal in deals:
        revoke_ruling(AsPlayed(dealer, moves, deal=deal))
    each = (time.process_time() - start) * 1000 / len(deals)
    yield "a deal through `AsPlayed`, and its revoke ruling", each, "ms", 5

    start = time.process_time()
    AsPlayed(Seat.NORTH, ((seat, BIDS[0]) for seat in islice(cycle(Seat), 1000)))
    yield "the limit of 1,000 insufficient bids", (time.process_time() - start) * 1000, "ms", 100


GROUPS = [rulings]
