"""Rows for a spreadsheet, in which nobody's name is taken for a formula."""

import csv
import io
from collections.abc import Iterable
from typing import Final

from bridgecore._display.text import inert_line

_STARTS_A_FORMULA: Final = ("=", "+", "-", "@")


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Return the rows as CSV. Give a figure as a number: text such as `-1` is kept as text."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    # A spreadsheet set up for semicolons starts a new cell after each, whatever the quotes.
    return ";".join(map(_as_text, inert_line(value).split(";")))


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.lstrip(' "').startswith(_STARTS_A_FORMULA) else cell
