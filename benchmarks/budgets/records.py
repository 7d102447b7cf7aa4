"""Large and awkward PBN and LIN files."""

import sys
from pathlib import Path

from benchmarks.boards import full_records, played_tables
from benchmarks.budgets.measuring import measured
from bridgecore import (
    ParseError,
    lin,
    pbn,
)
from bridgecore.records import audit

FORMATS = {".pbn": pbn, ".lin": lin}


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


GROUPS = [records, awkward_records]
