"""Time and memory on large inputs, each against its budget.

Every job runs in a process of its own, so that the peak memory is that job's alone.
"""

import subprocess
import sys
import tempfile
import time
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.boards import full_records, played_tables
from bridgecore import (
    BIDS,
    Card,
    Contract,
    Deal,
    Doubling,
    Hand,
    ParseError,
    Rank,
    Result,
    Seat,
    Side,
    Suit,
    Table,
    Vulnerability,
    lin,
    pbn,
    read_rubbers,
    score_rubber,
)
from bridgecore.duplicate import cross_imps, duplicate_score, matchpoints
from bridgecore.records import audit

FORMATS = {".pbn": pbn, ".lin": lin}


def score_sheet(path):
    """Read a sheet and total it."""
    sum(score_rubber(rubber).net(Side.NS) for rubber in read_rubbers(path))


def play_deals(count):
    """Play whole deals through a table, with a view for each move."""
    for suit in Suit:  # Fill the bounded cache of holdings, so that any later growth is a leak.
        for size in range(len(Rank) + 1):
            for ranks in combinations(Rank, size):
                tuple(Hand(Card(suit, rank) for rank in ranks))
    rng = Random(1)
    for _ in range(int(count)):
        table = Table(Deal.random(rng), Seat.NORTH, Vulnerability.NONE)
        while not table.is_complete:
            view = table.view(table.actor)
            table = table.after(rng.choice(view.legal_cards or view.legal_calls[:3]), by=view.seat)


def audit_file(path):
    """Read and audit every record."""
    for record in FORMATS[Path(path).suffix].read(path):
        audit(record)


def read_junk(path):
    """Read text that is built to be slow."""
    try:
        audit_file(path)
    except ParseError as error:
        print(error, file=sys.stderr)


def measured(job, argument):
    """Return the seconds and the peak megabytes of a job."""
    command = [sys.executable, "-m", "benchmarks.budgets", job.__name__, str(argument)]
    return tuple(map(float, subprocess.check_output(command, text=True).split()))


def random_results(count, *, can_make=True):
    """Return results, with declarer within three tricks of the contract."""
    rng = Random(1)
    results = []
    for _ in range(count):
        contract = Contract(rng.choice(BIDS), rng.choice(list(Seat)), rng.choice(list(Doubling)))
        tricks = contract.bid.tricks_needed + rng.randint(-3, 3 if can_make else -1)
        results.append(Result(contract, tricks_taken=min(13, tricks)))
    return results


def sheets(folder):
    """Yield the rows for long sheets."""
    for name, can_make, header in (
        ("typed sheet", True, ""),
        ("CSV sheet", True, "Contract,Declarer,Tricks\n"),
        ("one endless rubber", False, ""),
    ):
        lines = [
            f"{r.contract.bid}{r.contract.doubling},{r.contract.declarer},{r.tricks_taken}\n"
            if header
            else f"{r}\n"
            for r in random_results(100_000, can_make=can_make)
        ]
        figures = []
        for count in (10_000, 100_000):
            (folder / "sheet").write_text(header + "".join(lines[:count]))
            figures.append(measured(score_sheet, folder / "sheet"))
        yield f"{name}, 100,000 deals", figures[1][0], "s", 10
        yield f"{name}, peak memory", figures[1][1], "MB", 300
        yield f"{name}, time over that of 10,000 deals", figures[1][0] / figures[0][0], "times", 15


def tables(_folder):
    """Yield the rows for whole deals."""
    (_, few), (seconds, many) = measured(play_deals, 10_000), measured(play_deals, 100_000)
    yield "a deal through `Table`, with a view a move", seconds / 100, "ms", 2
    yield "memory after 100,000 deals, less that after 10,000", many - few, "MB", 1


def pairs(_folder):
    """Yield the rows for a board played at 10,000 tables."""
    scores = [duplicate_score(r, Vulnerability.NS, Side.NS) for r in random_results(10_000)]
    for method in (matchpoints, cross_imps):
        start = time.process_time()
        method(scores)
        name = f"`{method.__name__}`, 10,000 tables, {len(set(scores))} different scores"
        yield name, (time.process_time() - start) * 1000, "ms", 50


def records(folder):
    """Yield the rows for large files."""
    boards = full_records(played_tables(1_000)) * 50
    for suffix, module in FORMATS.items():
        path = folder / f"boards{suffix}"
        module.write(path, boards[:1])
        _, baseline = measured(audit_file, path)
        module.write(path, boards)
        seconds, peak = measured(audit_file, path)
        yield f"read and audit 50,000 boards of {suffix}", seconds, "s", 30
        size = path.stat().st_size / 1e6
        yield (
            f"memory for that, over the file's {size:.0f} MB",
            (peak - baseline) / size,
            "times",
            5,
        )


def awkward_records(folder):
    """Yield the row for text that would make a careless reader quadratic."""
    ratios = []
    for suffix, start, piece in (
        (".pbn", '[Board "1"]\n', "{\n"),
        (".pbn", '[Board "1"]\n{', "long "),
        (".pbn", '[Board "1"]\n', '[A "'),
        (".pbn", '[Auction "N"]\n', "1C "),
        (".lin", "md|", "S"),
        (".lin", "md||", "|"),
    ):
        seconds = []
        for count in (200_000, 2_000_000):
            (path := folder / f"junk{suffix}").write_text(start + piece * count)
            seconds.append(measured(read_junk, path)[0])
        ratios.append(seconds[1] / seconds[0])
    yield "ten times the unclosed braces or the long line, at worst", max(ratios), "times", 15


def imports(_folder):
    """Yield the row for the time that importing takes."""

    def seconds(name):
        code = (
            f"import time; t = time.perf_counter(); import {name}; print(time.perf_counter() - t)"
        )
        return float(subprocess.check_output([sys.executable, "-c", code]))

    ratio = median(seconds("bridgecore") / seconds("attrs") for _ in range(15))
    yield "`import bridgecore`, over `import attrs`", ratio, "times", 3


def peak_megabytes():
    """Return the peak memory from Linux, since `getrusage` would count the parent process too."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1000


def main(wanted):
    """Print the wanted groups of rows, or all, and return whether a budget was broken."""
    print("| Work | Measured | Budget |\n|---|---|---|")
    is_over = False
    for group in (imports, sheets, tables, pairs, records, awkward_records):
        if not wanted or group.__name__ in wanted:
            with tempfile.TemporaryDirectory() as folder:
                for name, figure, unit, budget in group(Path(folder)):
                    print(f"| {name} | {figure:.3g} {unit} | {budget} {unit} |", flush=True)
                    is_over |= figure > budget
    return is_over


if __name__ == "__main__":
    JOBS = {job.__name__: job for job in (score_sheet, play_deals, audit_file, read_junk)}
    if len(sys.argv) == 3 and sys.argv[1] in JOBS:
        started = time.process_time()
        JOBS[sys.argv[1]](sys.argv[2])
        print(time.process_time() - started, peak_megabytes())
    else:
        sys.exit(main(sys.argv[1:]))
