"""Large fields."""

import time

from benchmarks.budgets.measuring import random_results
from bridgecore import (
    Side,
    Vulnerability,
)
from bridgecore.duplicate import cross_imps, duplicate_score, matchpoints


def pairs(_folder):
    """Yield the rows for a board played at 10,000 tables."""
    scores = [duplicate_score(r, Vulnerability.NS, Side.NS) for r in random_results(10_000)]
    for method in (matchpoints, cross_imps):
        start = time.process_time()
        method(scores)
        name = f"`{method.__name__}`, 10,000 tables, {len(set(scores))} different scores"
        yield name, (time.process_time() - start) * 1000, "ms", 50


GROUPS = [pairs]
