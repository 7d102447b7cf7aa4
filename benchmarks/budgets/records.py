"""Large and awkward PBN and LIN files."""

import resource
import subprocess
import sys
from pathlib import Path

from benchmarks.boards import full_records, played_tables
from benchmarks.budgets.measuring import measured
from bridgecore import ParseError, lin, pbn
from bridgecore.records import audit, record_row

FORMATS = {".pbn": pbn, ".lin": lin}
CAP = 250_000_000


def audit_file(path):
    """Read and audit every record."""
    for record in FORMATS[Path(path).suffix].read(path):
        audit(record)


def rows_of_file(path):
    """Make the rows of a data frame."""
    return list(map(record_row, FORMATS[Path(path).suffix].read(path)))


def read_junk(path):
    """Read text that is built to be slow."""
    try:
        audit_file(path)
    except ParseError as error:
        print(error, file=sys.stderr)


def seconds_to_read(path):
    """Return the best of three readings, since one alone can take twice as long as the next."""
    return min(measured(read_junk, path)[0] for _ in range(3))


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
        yield f"50,000 boards of {suffix} to rows", measured(rows_of_file, path)[0], "s", 30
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
            seconds.append(seconds_to_read(path))
        ratios.append(seconds[1] / seconds[0])
    yield "ten times the unclosed braces or the long line, at worst", max(ratios), "times", 15


def repeated_records(folder):
    """Yield the rows for what each later board could be made to pay for again."""
    shapes = {
        "distinct ## tags": (".pbn", lambda n: "".join(f'[T{i} "##x"]\n\n' for i in range(n))),
        "rows under empty lines": (
            ".pbn",
            lambda n: '[ScoreTable "A;B"]\n' + "1 2\n" * n + "\n1 2\n" * n,
        ),
        "headers before a board": (".lin", lambda n: "vg|a,b,I,1,1,c,0,d,0|nt|x|" * n + "qx|o1|"),
        "moves taken back": (".lin", lambda n: "mb|p|" * n + "nt|x|" * n + "ub|1|" * n),
    }
    for name, (suffix, text_of) in shapes.items():
        seconds = []
        for count in (20_000, 200_000):
            (path := folder / f"repeated{suffix}").write_text(text_of(count))
            seconds.append(seconds_to_read(path))
        yield f"ten times the {name}", seconds[1] / seconds[0], "times", 15


def status_under_the_cap(path, piped=None):
    """Return the exit status of `check` when it may map no more memory than the cap."""
    return subprocess.run(
        [sys.executable, "-m", "bridgecore", "check", path],
        input=piped,
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
    ).returncode


def long_tables(folder):
    """Yield the rows for checking in little memory."""
    path = folder / "table.pbn"
    path.write_text('[Board "1"]\n[ScoreTable "A;B"]\n' + "1 2\n" * 1_000_000)
    yield "memory for a ScoreTable of a million rows", measured(audit_file, path)[1], "MB", 100
    statuses = status_under_the_cap(path), status_under_the_cap("/dev/stdin", b'[Board "1"]')
    failures = sum(map(bool, statuses))
    yield "check that, and a short file from a pipe, under a cap of 250 MB", failures, "failed", 0


GROUPS = [records, awkward_records, repeated_records, long_tables]
