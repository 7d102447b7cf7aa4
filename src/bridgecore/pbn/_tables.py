"""The rows of a PBN table."""

import re
from typing import Final

from bridgecore._errors import ParseError
from bridgecore.pbn._tokens import STRING, unescaped
from bridgecore.records._record import Record

_CELL: Final = re.compile(rf"{STRING}|(\S+)")


def table(record: Record, name: str) -> tuple[dict[str, str], ...]:
    """Return the rows of a table such as `ScoreTable`, or `()` if the record has none.

    Each maps a column's name to its cell as text, without quotes. It raises `ParseError` if a row
    is short of cells, as there is no knowing which is missing.
    """
    found = next((each for each in record._extras.tables if each.name == name), None)
    if found is None:
        return ()
    listed = found.columns.strip().rstrip(";").split(";")
    columns = [column.partition("\\")[0].strip().lstrip("+-") for column in listed]
    rows: list[dict[str, str]] = []
    cells: list[str] = []
    for line in found.lines:
        is_continued = bool(cells)
        cells += [bare or unescaped(quoted) for quoted, bare in _CELL.findall(line)]
        if len(cells) < len(columns):
            continue
        if len(cells) % len(columns) or (is_continued and len(cells) > len(columns)):
            break
        for start in range(0, len(cells), len(columns)):
            rows.append(dict(zip(columns, cells[start : start + len(columns)], strict=True)))
        cells = []
    if cells:
        message = f"row {len(rows) + 1} of {name} does not have its {len(columns)} cells"
        raise ParseError(message, " ".join(cells), record.line)
    return tuple(rows)
