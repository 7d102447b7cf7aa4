"""Large fields."""

import time
from random import Random

from benchmarks.budgets.measuring import measured, random_results
from bridgecore import Side, Vulnerability
from bridgecore.duplicate import board_vulnerability, cross_imps, duplicate_score, matchpoints
from bridgecore.events import Method, rank_pairs, read_session

BOARDS = 25


def pairs(_folder):
    """Yield the rows for a board played at 10,000 tables."""
    scores = [duplicate_score(r, Vulnerability.NS, Side.NS) for r in random_results(10_000)]
    for method in (matchpoints, cross_imps):
        start = time.process_time()
        method(scores)
        name = f"`{method.__name__}`, 10,000 tables, {len(set(scores))} different scores"
        yield name, (time.process_time() - start) * 1000, "ms", 50


def travellers(tables):
    """Return a CSV file's text, with directions numbered apart and a few averages."""
    rng = Random(1)
    results = iter(random_results(BOARDS * tables))
    rows = ["Board,NS,EW,Contract,By,Tricks,Score"]
    for board in range(1, BOARDS + 1):
        for table in range(tables):
            result = next(results)
            contract = result.contract
            score = duplicate_score(result, board_vulnerability(board), Side.NS)
            played = f"{contract.bid}{contract.doubling},{contract.declarer},{result.tricks_taken}"
            cells = ",,,A+" if rng.random() < 0.005 else f"{played},{score}"
            rows.append(f"{board},{table + 1},{(table + board) % tables + 1},{cells}")
    return "\n".join(rows)


def rank_session(path):
    """Read a session, and rank it by each method."""
    session = read_session(path, strict=True)
    for method in Method:
        rank_pairs(session, method=method)


def sessions(folder):
    """Yield the rows for a simultaneous pairs."""
    figures = []
    for tables in (400, 4000):
        (folder / "session.csv").write_text(travellers(tables))
        figures.append(measured(rank_session, folder / "session.csv"))
    (tenth, _), (seconds, megabytes) = figures
    name = "pairs session read from CSV and ranked by all three methods"
    yield f"{name}, 100,000 lines", seconds, "s", 15
    yield "pairs session, peak memory", megabytes, "MB", 300
    yield "pairs session, time over that of 10,000 lines", seconds / tenth, "times", 15


GROUPS = [pairs, sessions]
