"""Solving. The engine is the same, so this measures what our types cost."""

from random import Random

import endplay

from benchmarks.against_peers.work import Work
from bridgecore import Deal, Seat, Strain
from bridgecore.solver import solve_all

DEALS = 40  # The most that `calc_all_tables` takes.


def solve_deals(_folder):
    """Find what makes on random deals. The peer's are built beforehand."""
    rng = Random(1)
    deals = [Deal.random(rng) for _ in range(DEALS)]
    their_deals = [endplay.Deal(str(deal)) for deal in deals]

    def ours():
        return list(solve_all(deals))

    def theirs(_):
        return endplay.calc_all_tables(their_deals)

    strains = list(map(Strain.parse, ["S", "H", "D", "C", "NT"]))
    for makeable, table in zip(ours(), theirs(None), strict=True):
        assert [[makeable[seat, each] for seat in Seat] for each in strains] == table.to_list()
    return Work(ours, theirs, count=DEALS)


ROWS = [("solve a deal", "endplay", 0.9, solve_deals)]
