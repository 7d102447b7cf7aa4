"""Par, at duplicate and in a rubber."""

import time
from random import Random

from bridgecore import Rubber, Seat, Side, Strain, Vulnerability
from bridgecore.analysis import Makeable, par, rubber_par


def random_table(rng):
    """Return a table in which the two sides share the tricks in each strain."""
    ours = {strain: rng.randint(0, 13) for strain in Strain}
    tricks = {Side.NS: ours, Side.EW: {strain: 13 - ours[strain] for strain in Strain}}
    return Makeable({(seat, each): tricks[seat.side][each] for seat in Seat for each in Strain})


def milliseconds_each(find_par, tables):
    """Return the mean process time to find par."""
    start = time.process_time()
    for table in tables:
        find_par(table)
    return (time.process_time() - start) * 1000 / len(tables)


def analysis(_folder):
    """Yield the rows for `par` and `rubber_par`."""
    rng = Random(1)
    tables = [random_table(rng) for _ in range(200)]
    each = milliseconds_each(lambda table: par(table, Seat.NORTH, Vulnerability.NS), tables)
    yield "par", each, "ms", 3

    rubber = Rubber.parse("4S N =; 3NT E -1; 2H S +1; 1NT W =; 4H E -2; 3C N -1")
    each = milliseconds_each(lambda table: rubber_par(table, rubber), tables)
    yield "par on a rubber's seventh deal", each, "ms", 30


GROUPS = [analysis]
