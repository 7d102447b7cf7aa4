"""Splitting a row into its cells."""

import csv
from collections.abc import Iterable

from bridgecore._errors import BridgeError


def split_row(lines: Iterable[str], separator: str) -> list[str]:
    """Return the cells of the next row, which takes more than one line if quotes say so."""
    try:
        return next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise BridgeError("a cell's quotation marks do not pair up") from None
