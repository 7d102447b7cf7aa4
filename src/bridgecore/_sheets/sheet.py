"""Going through a sheet's lines, finding its header, and splitting its rows into cells."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Final, NamedTuple

from bridgecore._basics.checks import check_type, each_of, wrong_type
from bridgecore._basics.words import VALUE_LIMIT, check_length, quoted, tidy
from bridgecore._errors import BridgeError
from bridgecore._sheets.columns import IGNORED, Column, Vocabulary, column_key
from bridgecore._sheets.furniture import BLANK, plain_cell
from bridgecore._sheets.remarks import Remark, Report

SEPARATORS: Final = ",;\t|"
_LINES_IN_A_HEADER: Final = 20


class Line(NamedTuple):
    """A line's `number`, from 1, and its `text`, as written and `tidied`."""

    number: int
    text: str
    tidied: str


class Header(NamedTuple):
    """The `line` that names the `columns`, and the `separator` of their cells."""

    line: int
    separator: str
    columns: tuple[Column, ...]


class Sheet:
    """One reading of a sheet. What is skipped, doubted or refused goes in its `report`."""

    def __init__(self, text: str, limit: int, *, strict: bool, ignore: Iterable[str]) -> None:
        check_length(text, "a sheet", limit)
        self.report = Report(strict)
        self._ignored = set()
        if isinstance(ignore, str):
            raise wrong_type("ignore", "a list of columns' names", ignore)
        for name in each_of("ignore", ignore):
            check_type("a column to ignore", name, str)
            self._ignored.add(column_key(name))
        self._lines = text.removeprefix("\ufeff").splitlines()
        self._taken = 0

    def read(self, take: Callable[[Line], None]) -> None:
        """Give `take` each line that is not blank. If it raises `BridgeError`, that is refused."""
        while self._taken < len(self._lines):
            text = self._lines[self._taken]
            number = self._taken = self._taken + 1
            try:
                tidied = tidy(text, "a line of a sheet")
                if not BLANK.fullmatch(tidied):
                    take(Line(number, text, tidied))
            except BridgeError as error:
                self.report.refuse(number, text, error)

    def close(self) -> tuple[Remark, ...]:
        """Return the remarks. It raises `ParseError` if anything was refused."""
        return self.report.close(self._lines)

    def header(
        self, line: Line, vocabulary: Vocabulary, is_enough: Callable[[Sequence[Column]], bool]
    ) -> Header | None:
        """Return the header that starts on this line, if its columns are enough for the caller."""
        following = self._lines[line.number : line.number + _LINES_IN_A_HEADER]
        for separator in (each for each in SEPARATORS if each in line.text or '"' in line.text):
            lines = chain([line.text], (" " + text[:VALUE_LIMIT] for text in following))
            reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
            names = [name[:VALUE_LIMIT] for name in next(reader)]
            # A first column called "#" numbers the rows; any other "#" starts a comment.
            if len(names) < 2 or (line.tidied[0] == "#" and names[0].strip() != "#"):
                continue
            columns = tuple(self._column(name, vocabulary) for name in names)
            if is_enough(columns):
                self._taken = line.number + reader.line_num - 1
                return Header(line.number, separator, columns)
        return None

    def _column(self, name: str, vocabulary: Vocabulary) -> Column:
        column = vocabulary.column(name)
        return Column(column.name, IGNORED) if column_key(name) in self._ignored else column

    def cells(self, line: Line, header: Header, is_a_row: Callable[[str], bool]) -> list[str]:
        """Return a row's cells as written, at least one for each column.

        A quoted cell may run on to later lines, but not to one that `is_a_row` of its own.
        """
        if '"' not in line.text:
            cells = line.text.split(header.separator)
        else:
            lines = chain([line.text], self._run_on(is_a_row))
            try:
                cells = next(csv.reader(lines, delimiter=header.separator, skipinitialspace=True))
            except csv.Error:
                raise BridgeError("a cell's quotation marks do not pair up") from None
        return cells + [""] * (len(header.columns) - len(cells))

    def _run_on(self, is_a_row: Callable[[str], bool]) -> Iterator[str]:
        while self._taken < len(self._lines):
            text = self._lines[self._taken]
            if is_a_row(text):
                raise BridgeError("a quotation mark is not closed before the next row")
            self._taken += 1
            yield " " + text
        raise BridgeError("a cell's quotation marks do not pair up")

    def skip_title(self, line: Line) -> None:
        """Note that a line is taken for a title."""
        title = quoted(line.text.strip(SEPARATORS + ' "'))
        self.report.skip(line.number, f"{title} is taken for a title")

    def skip_column(self, header: Header, column: Column) -> None:
        """Note that a column is not read."""
        self.report.skip(header.line, "nothing is read: the name is not known", column.name)

    def doubt_name(self, header: Header, column: Column, words: str) -> None:
        """Note that a column is read although some words of its name are not understood."""
        role = (column.role or column.resembles or "").rstrip("?")
        message = f"{quoted(words)} is not understood, and it is read as the {role} column"
        self.report.doubt(header.line, message, column.name)


def plain_cells(cells: list[str], header: Header) -> list[str]:
    """Return a tidied cell for each column, "" for one that says nothing. Any more are refused."""
    count = len(header.columns)
    if any(map(str.strip, cells[count:])):
        raise BridgeError(f"it has more cells than the header's {count}")
    return list(map(plain_cell, cells[:count]))
