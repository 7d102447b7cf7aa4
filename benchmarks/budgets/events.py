"""Large fields."""

import time
from random import Random

from benchmarks.budgets.measuring import measured, random_results
from bridgecore import Side, Vulnerability, diagram
from bridgecore.duplicate import board_vulnerability, cross_imps, duplicate_score, matchpoints
from bridgecore.events import (
    Method,
    rank_pairs,
    read_matches,
    read_session,
    score_cards,
    score_match,
)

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


def long_named_match(boards):
    """Return LIN for a match in which one team's name grows with the number of boards."""
    results = ",".join(["4SN=", "4SN-1"] * boards)
    return f"vg|Cup,Final,I,1,{boards},{'O' * 10 * boards},0,Larks,0|\nrs|{results}|"


def long_named_session(tables):
    """Return PBN for a session in which one pair's names grow with the number of tables."""
    names = f'[TotalScoreTable "PairId;Names"]\n1 "{"A" * 100 * tables}"\n'
    return "\n\n".join(
        f'[Board "{board}"]\n{names * (board == 1)}[ScoreTable "PairId_NS;PairId_EW;Score_NS"]\n'
        + "\n".join(f"{n + 1} {tables + (n + board) % tables + 1} 420" for n in range(tables))
        for board in range(1, 11)
    )


def draw_match(path):
    """Read a match, and draw it."""
    [match] = read_matches(path)
    str(diagram(score_match(match)))


def draw_session(path):
    """Read a session, and draw its ranking and its cards."""
    ranking = rank_pairs(read_session(path))
    for each in (ranking, *score_cards(ranking)):
        str(diagram(each))


def long_names(folder):
    """Yield the rows for files in which one name is a large part of the whole."""
    for name, written, job, size in (
        ("teams match with a long name, 20,000 boards", long_named_match, draw_match, 20_000),
        ("pairs session with a long name, 20,000 lines", long_named_session, draw_session, 2000),
    ):
        figures = []
        for count in (size // 10, size):
            (folder / "event.txt").write_text(written(count))
            figures.append(measured(job, folder / "event.txt"))
        (tenth, _), (seconds, megabytes) = figures
        yield f"{name}, time over that of a tenth", seconds / tenth, "times", 15
        yield f"{name}, peak memory", megabytes, "MB", 300


GROUPS = [pairs, sessions, long_names]
