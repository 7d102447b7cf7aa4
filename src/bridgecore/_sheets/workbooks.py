"""Opening a sheet's file, which is text or an .xlsx workbook."""

import datetime
import io
import os
import warnings
import zipfile
from collections.abc import Iterator
from decimal import Context, Decimal
from itertools import repeat
from typing import Any, Final, NamedTuple, TypeAlias

from bridgecore._basics.words import pattern, quoted
from bridgecore._disk import FilePath, read_text
from bridgecore._errors import ParseError

_FILE_LIMIT: Final = 10_000_000
_UNZIPPED_LIMIT: Final = 100_000_000
_CELL_LIMIT: Final = 1_000_000
_TAG_LIMIT: Final = 6 * _CELL_LIMIT  # A cell with a formula has three elements.
_PART_LIMITS: Final = {
    b"c": (_CELL_LIMIT, "a million cells"),
    b"si": (_CELL_LIMIT, "a million cells"),
    b"xf": (200_000, "200,000 styles"),
}
_LOCKED: Final = bytes.fromhex("D0CF11E0")  # How a file with a password starts, as .xls files do.
_COIN: Final = pattern(r'[0#][ "\\]*([pc¢])(?![a-z])')  # The format 0"p" shows 50 as 50p.
_AS_SHOWN: Final = Context(prec=15)  # A spreadsheet shows 0.1 + 0.2 as 0.3.


class TabRow(NamedTuple):
    """A row's `line`, its `cells` as they are shown, and the places of any `unsaved` formulas."""

    line: int
    cells: list[str]
    unsaved: tuple[int, ...] = ()


Workbook: TypeAlias = list[tuple[str, list[TabRow]]]
"""Each visible tab's name, and those of its rows that have anything in them."""
Source: TypeAlias = str | Workbook


def is_workbook(path: FilePath) -> bool:
    """Return whether a file's name is a workbook's. It refuses the kinds that are not read."""
    suffix = os.path.splitext(path)[1].lower()
    if suffix in (".ods", ".xls"):
        raise ParseError(f"{suffix} files are not read: save it as .xlsx or CSV", "")
    return suffix in (".xlsx", ".xlsm")


def read_source(path: FilePath, encoding: str | None, limit: int) -> Source:
    """Return a workbook's tabs or, for any other file, at most `limit` bytes of text."""
    if not is_workbook(path):
        return read_text(path, encoding, limit)
    try:
        import openpyxl
    except ImportError:
        raise ModuleNotFoundError(
            "reading a workbook needs the xlsx extra: pip install 'bridgecore[xlsx]'"
        ) from None
    with open(path, "rb") as file:
        data = file.read(_FILE_LIMIT + 1)
    if len(data) > _FILE_LIMIT:
        raise _too_large("10 MB")
    if data.startswith(_LOCKED):
        raise ParseError("the workbook has a password, or is .xls: save it as plain .xlsx", "")
    try:
        with warnings.catch_warnings(action="ignore"):  # They are of what saving it would lose.
            has_formulas = _survey(data)
            values = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            formulas = has_formulas and openpyxl.load_workbook(io.BytesIO(data), read_only=True)
            return list(_tabs(values, formulas))
    except ParseError:
        raise
    except Exception:  # The zip, the XML and openpyxl each fail in many ways of their own.
        raise ParseError("it is no workbook, or is damaged: save it again as .xlsx", "") from None


def _too_large(limit: str, where: str = "") -> ParseError:
    return ParseError(f"the workbook is too large{where}: the limit is {limit}", "")


def _survey(data: bytes) -> bool:
    """Refuse a workbook that swells, before it is parsed. Return whether it has formulas."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _UNZIPPED_LIMIT:
            raise _too_large("100 MB when unzipped")
        tags, has_formulas = 0, False
        for part in archive.infolist():
            with archive.open(part) as file:
                xml = file.read(part.file_size)  # It may hold more than it declares.
            tags += xml.count(b"<")
            # Each of these is held whole: a row of cells, the texts, and the styles.
            for tag, (most, limit) in _PART_LIMITS.items():
                if sum(xml.count(b"<" + tag + end) for end in (b" ", b">", b"/")) > most:
                    raise _too_large(limit)
            has_formulas = has_formulas or b"f>" in xml
    if tags > _TAG_LIMIT:
        raise _too_large("a million cells")
    return has_formulas


def _tabs(values: Any, formulas: Any) -> Iterator[tuple[str, list[TabRow]]]:
    room = _CELL_LIMIT
    for tab in values.worksheets:
        if tab.sheet_state != "visible":
            continue
        rows = []
        typed = _rows(formulas[tab.title]) if formulas else repeat(())
        for line, (cells, as_typed) in enumerate(zip(_rows(tab), typed, strict=False), 1):
            room -= len(cells) or 1
            row = _row(line, cells, as_typed)
            if row.cells or row.unsaved:
                rows.append(row)
            # Some programs end every tab with an empty row that is only formatted.
            if room < (0 if row.cells else -_CELL_LIMIT):
                where = f" at row {line:,} of the tab {quoted(tab.title)}"
                raise _too_large("a million cells, with the empty ones between them", where)
        room += line - rows[-1].line if rows else 0
        yield tab.title, rows


def _rows(tab: Any) -> Any:
    tab.reset_dimensions()  # The stated ones may be wrong, or vast.
    return tab.iter_rows()


def _row(line: int, cells: tuple[Any, ...], as_typed: tuple[Any, ...]) -> TabRow:
    shown = [_struck(cell, _shown(cell)) for cell in cells]
    while shown and not shown[-1]:
        shown.pop()
    # A formula whose value is "" is saved as a string.
    unsaved = tuple(
        place
        for place, (cell, typed) in enumerate(zip(cells, as_typed, strict=False))
        if typed.data_type == "f" and cell.value is None and cell.data_type != "str"
    )
    return TabRow(line, shown, unsaved)


def _struck(cell: Any, text: str) -> str:
    return f"~~{text}~~" if text and cell.font.strike else text  # As Markdown has it.


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return " ".join(str(value).split())
    is_per_cent = "%" in cell.number_format
    number = _AS_SHOWN.multiply(Decimal(value), 100 if is_per_cent else 1)
    coin = "".join(_COIN.findall(cell.number_format)[:1])
    return f"{_AS_SHOWN.normalize(number):f}{'%' * is_per_cent}{coin}"
