"""Cutting a sheet into rows and cells. Each header decides the layout of the rows under it."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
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
_LINES_IN_A_ROW: Final = 100
_WIDE_MARGIN: Final = 4

# Empty cells, a ruled line, or a hint for Excel.
_BLANK: Final = pattern(
    r'(?i)(?:[-=_*~`,;:+|\s\u2010-\u2015\u2500-\u257f\u200b-\u200f]|"[-=_ ]?[-=_]*"(?!"))*+|SEP=.?'
)
_QUOTING: Final = pattern(r"(?: *>)+ ?")
_BULLET: Final = pattern(r"^\s*[-*•·\u2013] (?!=|(?i:(?:re)?doubled)$)")
_EMPHASIS: Final = pattern(r"(?<![^\s(])(\*\*?|__?)(\w[^*_]*)\1")
_CHAT: Final = pattern(r"(?i)\[?[\d/.-]+,? \d+:[\d:]+(?:\s?[AP]M)?(?:\] | - )[^\W\d][^:]*: ")
_ERROR = r"#(?:N/A|NV\b|[A-Z]+(?:/0)?[!?]|#{2,}(?=[,;|\t\"]|$))"
SPREADSHEET_ERROR: Final = pattern(_ERROR)  # Such as #REF!, which is a cell and no comment.
COMMENT: Final = pattern(rf"(?:^\"?|\s)(?!{_ERROR}|#[0-9])#")
NUMBERED: Final = pattern(r"(?i) *(?:(?:DEAL|HAND|BOARD) )?#?([0-9]{1,9})[.):] +")
CELL_WITH_A_FIGURE: Final = pattern(rf'(?:^|[{_SEPARATORS}]|  ) *"?[-+#]?[0-9]')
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

    Under a `header` it has those of its `cells` that say something. In a workbook it has the
    columns of any `unsaved` formulas.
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


# A row with no cells as yet, and what is written in each.
_Cut: TypeAlias = tuple[Row, Sequence[str]]


def _tab_rows(tab: Tab, rows: list[TabRow], finder: HeaderFinder, report: Report) -> Iterator[_Cut]:
    header, at = None, 0
    while at < len(rows):
        (line, texts, unsaved), at = rows[at], at + 1
        row = Row(line, "\t".join(texts).strip(), tab, _first_filled(texts))
        below = rows[at].cells if at < len(rows) and rows[at].line == line + 1 else []
        if len(row.text) > VALUE_LIMIT:
            report.refuse(row, f"too long for a row: the limit is {VALUE_LIMIT:,} characters")
        elif not (header and CELL_WITH_A_FIGURE.search(row.text)) and (
            found := finder.header(texts, below)
        ):
            header, at = Header(found[0]), at + found[1] - 1
            yield attrs.evolve(row, kind=RowKind.HEADER, header=header), texts
        elif header and not COMMENT.match(row.text):
            formulas = tuple(column for column in header.columns if column.place in unsaved)
            yield attrs.evolve(row, kind=RowKind.CELLS, header=header, unsaved=formulas), texts
        else:
            yield attrs.evolve(row, unsaved=tuple(Column("", place) for place in unsaved)), ()


def _text_rows(text: str, finder: HeaderFinder, report: Report) -> Iterator[_Cut]:
    lines = [_unquoted(line) for line in text.removeprefix("\ufeff").splitlines()]
    header, at = None, 0
    while at < len(lines):
        line, count = lines[at], 1
        try:
            check_length(line, "a line of a sheet")
            if _BLANK.fullmatch(line):
                pass
            elif found := _header_at(lines, at, finder, header):
                header, texts, count = found
                yield Row(at + 1, line, kind=RowKind.HEADER, header=header), texts
            elif not header or COMMENT.match(line.lstrip()) or _is_one_cell(line, header):
                yield Row(at + 1, line), ()
            else:
                texts, count = _cut(lines, at, header)
                yield Row(at + 1, line, kind=RowKind.CELLS, header=header), texts
        except BridgeError as error:
            report.refuse(Row(at + 1, line), error)
        at += count


def _is_one_cell(line: str, header: Header) -> bool:
    return len(header.spans) > 2 and "  " not in line.strip()


def _cut(lines: list[str], at: int, header: Header) -> tuple[list[str], int]:
    if header.spans:
        return _aligned(lines[at], header.spans), 1
    return _separated(lines, at, header.separator, len(header.columns))


def _unquoted(line: str) -> str:
    """Return a line less what an email or a chat puts before it."""
    found = (_QUOTING.match(line) or _CHAT.match(line)) if len(line) <= VALUE_LIMIT else None
    return line[found.end() :] if found else line


def _header_at(
    lines: list[str], at: int, finder: HeaderFinder, in_force: Header | None
) -> tuple[Header, list[str], int] | None:
    """Return the header that starts on a line, its first row's names, and its number of lines."""
    line, has_a_figure = lines[at], CELL_WITH_A_FIGURE.search(lines[at])
    # A first column may be called "#" or "#Board", but "# " and a word start a comment.
    is_a_comment = line.startswith("# ") and line[2:3].isalpha()
    if (in_force and has_a_figure) or is_a_comment or NUMBERED.match(line):
        return None
    for separator in (each for each in _SEPARATORS if each in line or '"' in line):
        with suppress(BridgeError):
            names, count = _separated(lines, at, separator, _LINES_IN_A_ROW)
            below = _line_at(lines, at + count).replace('"', "").split(separator)
            if len(names) > 1 and (found := finder.header(names, below)):
                return Header(found[0], separator), names, count + found[1] - 1
    if has_a_figure or "  " not in line.strip():
        return None
    return _aligned_header(line, _line_at(lines, at + 1), finder)


def _aligned_header(
    line: str, lower: str, finder: HeaderFinder
) -> tuple[Header, list[str], int] | None:
    spans = max(_spans(lower, _CHUNK), _spans(line, _CHUNK), key=len)
    # An upper name that is centred over two columns belongs to the first, so each takes in its gap.
    names = _aligned(line, [(start, end + 2) for start, end in spans])
    if (found := finder.header(names, _aligned(lower, spans))) and found[1] == 2:
        return Header(found[0], " ", spans), names, 2
    # Two names may have one space between them, but so do the words of a typed deal.
    for names_in in _CHUNK, _WORD:
        spans = _spans(line, names_in)
        names = [line[start:end] for start, end in spans]
        if found := finder.header(names, ()):
            unknown = sum(bool(column.name) and not column.role for column in found[0])
            if names_in is _CHUNK or (unknown <= 1 and not re.search("[0-9]", line)):
                return Header(found[0], " ", spans), names, 1
    return None


def _spans(line: str, names_in: re.Pattern[str]) -> tuple[_Span, ...]:
    """Return where each name stands. A wide margin is a column too, for numbers or typed deals."""
    spans = tuple(name.span() for name in names_in.finditer(line))
    return ((0, 1), *spans) if spans and spans[0][0] >= _WIDE_MARGIN else spans


def _line_at(lines: list[str], at: int) -> str:
    line = lines[at][:VALUE_LIMIT] if at < len(lines) else ""
    return "" if _BLANK.fullmatch(line) else line


def _separated(lines: list[str], at: int, separator: str, width: int) -> tuple[list[str], int]:
    """Return a row's cells, and its number of lines, since a quoted cell may run on."""
    if '"' not in lines[at]:
        return lines[at].split(separator), 1

    def run_on() -> Iterator[str]:
        for line in lines[at + 1 : at + _LINES_IN_A_ROW]:
            quoted = line.partition('"')[0]
            if quoted.count(separator) >= max(1, width - 2) and CELL_WITH_A_FIGURE.search(quoted):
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
    for row, texts in cuts:
        if row.kind is RowKind.HEADER:
            yield from table
            table = []
        if not row.header:
            table += _line(row, row.text, row.first)
            continue
        width = len(row.header.columns)
        if len(texts) > width + 1 and not texts[width].strip():
            beside, texts = texts[width:], texts[:width]
            yield from _line(row, "\t".join(beside), width + _first_filled(beside))
        if row.kind is RowKind.HEADER:
            table.append(row)
        elif (cells := cells_of(row.header, texts)) or row.unsaved:
            table.append(
                Row(
                    row.line, row.text, row.tab, row.first, row.kind, row.header, cells, row.unsaved
                )
            )
    yield from table


def _first_filled(texts: Sequence[str]) -> int:
    return next((place for place, text in enumerate(texts) if text.strip()), 0)


def _line(row: Row, text: str, first: int) -> list[Row]:
    """Return a typed line less its bullet and Markdown's emphasis, unless it is blank."""
    text = _BULLET.sub("", text.strip(_SEPARATORS + " "))
    text = _EMPHASIS.sub(r"\2", text) if "*" in text or "_" in text else text
    if _BLANK.fullmatch(text):
        return []
    if text == row.text and not row.header:
        return [row]
    return [Row(row.line, text, row.tab, first, unsaved=row.unsaved)]


def cells_of(header: Header, texts: Sequence[str]) -> tuple[Cell, ...]:
    """Return those of a row's cells that say something."""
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
