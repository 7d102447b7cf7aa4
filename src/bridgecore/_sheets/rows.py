"""Cutting a sheet into rows and cells. Each header decides the layout of the rows under it."""

import csv
import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import chain
from typing import Final, NamedTuple, TypeAlias

import attrs

from bridgecore._basics.words import VALUE_LIMIT, check_length, pattern, tidy
from bridgecore._errors import BridgeError
from bridgecore._sheets.headers import IGNORED, Column, HeaderFinder
from bridgecore._sheets.report import Place, Report, Tab
from bridgecore._sheets.workbooks import Source, TabRow

_SEPARATORS: Final = ",;\t|"
_ALIGNED: Final = " "
_LINES_IN_A_ROW: Final = 100

# Empty cells, a ruled line, or a hint for Excel.
_BLANK: Final = pattern(r"(?i)[-=_*~`,;:+|\"\s\u2010-\u2015\u2500-\u257f\u200b-\u200f]*|SEP=.?")
_QUOTING: Final = pattern(r"(?: *>)+ ?")
_BULLET: Final = pattern(r"\s*(?:[-*•·\u2013] )?")
_CHAT: Final = pattern(r"(?i)\[?[\d/.-]+,? \d+:[\d:]+(?:\s?[AP]M)?(?:\] | - )[^\W\d][^:]*: ")
_ERROR = r"#(?:N/A|NV\b|[A-Z]+(?:/0)?[!?]|#{2,}(?=[,;|\t\"]|$))"
SPREADSHEET_ERROR: Final = pattern(_ERROR)  # Such as #REF!, which is a cell and no comment.
COMMENT: Final = pattern(rf"(?:^\"?|\s)(?!{_ERROR}|#[0-9])#")
_HAS_A_FIGURE: Final = pattern(rf'(?:^|[{_SEPARATORS}]|  ) *"?[-+#]?[0-9]')
_CHUNK: Final = pattern(r"\S+(?: \S+)*")
_WORD: Final = pattern(r"\S+")
_WHOLE_NUMBER: Final = pattern(r"([-+]?[0-9]+)[.,]0{1,2}")  # As "10.0", from a column of numbers.

_Span: TypeAlias = tuple[int, int]


class RowKind(Enum):
    """A typed `LINE`, a `HEADER`, the `CELLS` under one, or the start of a workbook's `TAB`."""

    LINE = auto()
    HEADER = auto()
    CELLS = auto()
    TAB = auto()


class Cell(NamedTuple):
    """What stands in a `column`: its tidied `text`, and as it is `written`."""

    column: Column
    text: str
    written: str


@attrs.frozen(eq=False)
class Header:
    """The `columns` of a table, and their `separator`, or their `spans` if spaces align them."""

    columns: tuple[Column, ...]
    separator: str = "\t"
    spans: tuple[_Span, ...] = ()


@attrs.frozen
class Row(Place):
    """A row of some `kind`. The `text` of a tab is its name.

    Under a `header` it has those of its `cells` that say something, and the columns of any
    `unsaved` formulas.
    """

    kind: RowKind = RowKind.LINE
    header: Header | None = None
    cells: tuple[Cell, ...] = ()
    unsaved: tuple[Column, ...] = ()


def rows_of(source: Source, finder: HeaderFinder, report: Report) -> Iterator[Row]:
    """Yield a sheet's rows, but for blank ones. What stands beside a table comes before it."""
    if isinstance(source, str):
        yield from _with_sides_first(_text_rows(source, finder, report))
        return
    for number, (name, rows) in enumerate(source):
        tab = Tab(number, name)
        yield Row(1, name, tab, kind=RowKind.TAB)
        yield from _with_sides_first(_tab_rows(tab, rows, finder, report))


class _Cut(NamedTuple):
    """A row's place, and its `texts`, which are a `header`'s names or the cells under one."""

    place: Place
    kind: RowKind = RowKind.LINE
    header: Header | None = None
    texts: Sequence[str] = ()
    unsaved: Sequence[int] = ()


def _tab_rows(tab: Tab, rows: list[TabRow], finder: HeaderFinder, report: Report) -> Iterator[_Cut]:
    header, at = None, 0
    while at < len(rows):
        (line, texts, unsaved), at = rows[at], at + 1
        text = "\t".join(texts).strip()
        place = Place(line, text, tab, _first_filled(texts))
        if len(text) > VALUE_LIMIT:
            report.refuse(place, f"too long for a row: the limit is {VALUE_LIMIT:,} characters")
            continue
        if _BLANK.fullmatch(text) and not unsaved:
            continue
        below = rows[at].cells if at < len(rows) and rows[at].line == line + 1 else []
        may_be_one = not (header and _HAS_A_FIGURE.search(text))
        columns, count = finder.header(texts, below) if may_be_one else ((), 0)
        if count:
            header, at = Header(columns), at + count - 1
            yield _Cut(place, RowKind.HEADER, header, texts)
        elif header and not COMMENT.match(text):
            yield _Cut(place, RowKind.CELLS, header, texts, unsaved)
        elif text:
            yield _Cut(place)


def _text_rows(text: str, finder: HeaderFinder, report: Report) -> Iterator[_Cut]:
    lines = [_unquoted(line) for line in text.removeprefix("\ufeff").splitlines()]
    header, at = None, 0
    while at < len(lines):
        line, place, count = lines[at], Place(at + 1, lines[at]), 1
        try:
            check_length(line, "a line of a sheet")
            if _BLANK.fullmatch(line):
                pass
            elif found := _header_at(lines, at, finder, header):
                header, names, count = found
                yield _Cut(place, RowKind.HEADER, header, names)
            elif not header or COMMENT.match(line.lstrip()):
                yield _Cut(place)
            elif not header.spans:
                texts, count = _separated(lines, at, header.separator, len(header.columns))
                yield _Cut(place, RowKind.CELLS, header, texts)
            elif "  " in line.strip() or len(header.spans) == 2:
                yield _Cut(place, RowKind.CELLS, header, _aligned(line, header.spans))
            else:
                yield _Cut(place)
        except BridgeError as error:
            report.refuse(place, error)
        at += count


def _unquoted(line: str) -> str:
    """Return a line less what an email or a chat puts before it."""
    found = (_QUOTING.match(line) or _CHAT.match(line)) if len(line) <= VALUE_LIMIT else None
    return line[found.end() :] if found else line


def _header_at(
    lines: list[str], at: int, finder: HeaderFinder, in_force: Header | None
) -> tuple[Header, list[str], int] | None:
    """Return the header that starts on a line, its first row's names, and its number of lines."""
    line = lines[at]
    if (in_force and _HAS_A_FIGURE.search(line)) or _is_commented_out(line):
        return None
    for separator in _SEPARATORS:
        if separator not in line and '"' not in line:
            continue
        try:
            names, count = _separated(lines, at, separator, _LINES_IN_A_ROW)
        except BridgeError:
            continue
        below = _line_at(lines, at + count).replace('"', "").split(separator)
        columns, rows = finder.header(names, below) if len(names) > 1 else ((), 0)
        if rows:
            return Header(columns, separator), names, count + rows - 1
    return _aligned_header(line, _line_at(lines, at + 1), finder) if "  " in line.strip() else None


def _is_commented_out(line: str) -> bool:
    """A first column may be called `#` or `#Board`, but `# ` and a word start a comment."""
    return line.startswith("# ") and line[2:3].isalpha()


def _line_at(lines: list[str], at: int) -> str:
    line = lines[at][:VALUE_LIMIT] if at < len(lines) else ""
    return "" if _BLANK.fullmatch(line) else line


def _aligned_header(
    line: str, below: str, finder: HeaderFinder
) -> tuple[Header, list[str], int] | None:
    if _HAS_A_FIGURE.search(line):
        return None
    # Two names may have only one space between them, and the lower row may have more names.
    for names_in, rows in (_CHUNK, (below, line)), (_CHUNK, (line,)), (_WORD, (line,)):
        found = max((list(names_in.finditer(row)) for row in rows), key=len)
        spans = tuple(each.span() for each in found)
        names = _aligned(line, spans) if len(rows) == 2 else [each[0] for each in found]
        columns, count = finder.header(names, _aligned(below, spans) if len(rows) == 2 else ())
        if count == len(rows):
            return Header(columns, _ALIGNED, spans), names, count
    return None


def _separated(lines: list[str], at: int, separator: str, width: int) -> tuple[list[str], int]:
    """Return a row's cells, and its number of lines, since a quoted cell may run on."""
    if '"' not in lines[at]:
        return lines[at].split(separator), 1

    def run_on() -> Iterator[str]:
        for line in lines[at + 1 : at + _LINES_IN_A_ROW]:
            quoted = line.partition('"')[0]
            if quoted.count(separator) >= max(1, width - 2) and _HAS_A_FIGURE.search(quoted):
                raise BridgeError("a quotation mark is not closed before the next row")
            yield " " + line[:VALUE_LIMIT]
        raise BridgeError("a cell's quotation marks do not pair up")

    reader = csv.reader(chain([lines[at]], run_on()), delimiter=separator, skipinitialspace=True)
    cells = next(reader)
    check_length(max(cells, key=len), "a cell")
    return cells, reader.line_num


def _aligned(line: str, spans: Sequence[_Span]) -> list[str]:
    """Return a line's cells, each in the column that it stands under or is nearest to."""
    chunks = list(_CHUNK.finditer(line))
    places, place, is_lined_up = [], 0, True
    for chunk in chunks:
        while place + 1 < len(spans) and _gap(chunk, spans[place + 1]) < _gap(chunk, spans[place]):
            place += 1
        is_lined_up &= chunk is chunks[-1] or (place < len(spans) and not _gap(chunk, spans[place]))
        places.append(place)
        place += 1
    if len(chunks) == len(spans) and not is_lined_up:  # It was typed in a font of varying widths.
        return [chunk[0] for chunk in chunks]
    texts = dict(zip(places, (chunk[0] for chunk in chunks), strict=True))
    return [texts.get(at, "") for at in range(place)]


def _gap(chunk: re.Match[str], span: _Span) -> int:
    return max(0, span[0] - chunk.end() + 1, chunk.start() - span[1] + 1)


def _with_sides_first(cuts: Iterator[_Cut]) -> Iterator[Row]:
    """Yield the rows. Cells to the right of a table, past an empty one, are lines above it."""
    table: list[Row] = []
    for place, kind, header, texts, unsaved in cuts:
        if kind is RowKind.HEADER:
            yield from table
            table = []
        if not header:
            if table:
                table.append(_line(place, place.text, place.first))
            else:
                yield _line(place, place.text, place.first)
            continue
        width = len(header.columns)
        if len(texts) > width + 1 and not texts[width].strip():
            beside, texts = texts[width:], texts[:width]
            if not _BLANK.fullmatch(text := "\t".join(beside)):
                yield _line(place, text, width + _first_filled(beside))
        cells = _cells(header, texts) if kind is RowKind.CELLS else ()
        formulas = tuple(header.columns[at] for at in unsaved if at < width)
        if cells or formulas or kind is RowKind.HEADER:
            table.append(
                Row(place.line, place.text, place.tab, place.first, kind, header, cells, formulas)
            )
    yield from table


def _first_filled(texts: Sequence[str]) -> int:
    return next((place for place, text in enumerate(texts) if text.strip()), 0)


def _line(place: Place, text: str, first: int) -> Row:
    text = text.strip(_SEPARATORS + " ")
    bullet = _BULLET.match(text)
    return Row(place.line, text[bullet.end() if bullet else 0 :], place.tab, first)


def _cells(header: Header, texts: Sequence[str]) -> tuple[Cell, ...]:
    columns = header.columns
    found = (
        _cell(columns[place] if place < len(columns) else Column("", place), text)
        for place, text in enumerate(texts)
        if text
    )
    return tuple(cell for cell in found if cell.text and cell.column.role != IGNORED)


@lru_cache(maxsize=16_384)  # A long sheet says the same things again and again.
def _cell(column: Column, written: str) -> Cell:
    return Cell(column, plain_cell(written), written.strip())


def plain_cell(written: str) -> str:
    """Return a tidied cell less what a spreadsheet or Markdown adds, or "" if it says nothing."""
    tidied = tidy(written, "a cell")
    if tidied.startswith("**") and tidied.endswith("**"):
        tidied = tidied[2:-2] or tidied
    if tidied in ("-", "--", "---", "N/A"):
        return ""
    found = _WHOLE_NUMBER.fullmatch(tidied)
    return found[1] if found else tidied.lstrip("'")
