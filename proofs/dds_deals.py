"""DDS's own test deals, with their tables and par. PAR_DEALS names the file."""

import csv
import os
from itertools import product
from pathlib import Path

from bridgecore import Seat, Strain
from bridgecore.analysis import Makeable


def published_rows():
    """Return each row, by the names of its columns."""
    lines = Path(os.environ["PAR_DEALS"]).read_text("utf-8").splitlines()
    return list(csv.DictReader((line for line in lines if line[:1] != "#"), delimiter="\t"))


def published_table(row):
    """Return a row's 20 figures."""
    cells = product(map(Strain.parse, ["S", "H", "D", "C", "NT"]), Seat)
    figures = zip(cells, row["tricks"].split(), strict=True)
    return Makeable({(seat, strain): int(figure) for (strain, seat), figure in figures})
