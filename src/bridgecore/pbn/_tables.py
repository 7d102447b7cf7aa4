"""The text that follows a tag, and the rows that it makes."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Final

import attrs

from bridgecore._errors import ParseError
from bridgecore.pbn._text import LONGEST_LINE, STRING_BODY, lines_of, unescaped

_CELL: Final = re.compile(rf'"{STRING_BODY}"|\S+')
_SOUND_CELL: Final = re.compile(rf'"{STRING_BODY}"|[^"]+')
_FIGURE: Final = re.compile(r'"?\^?[-+]?[0-9.]*%?"?')
_WIDTH: Final = re.compile(r"\\ *([0-9]{1,3}) *([LRlr]?) *$")


def _all_cells(text: str) -> tuple[str, ...]:
    return tuple(cell for line in lines_of(text) for cell in _CELL.findall(line))


def _unquoted(cell: str) -> str:
    return unescaped(cell[1:-1]) if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


@attrs.frozen
class Table:
    """A tag, and its section. That is kept as one text, which is far smaller than its cells."""

    name: str
    columns: str
    text: str = attrs.field(eq=_all_cells)

    def headings(self) -> list[str]:
        """Return each column's name, with any sort order and width."""
        return self.columns.strip().rstrip(";").split(";")

    def rows(self, line: int | None = None) -> Iterator[list[str]]:
        """Yield each row's cells as written, or raise `ParseError` at once if any row is short."""
        across = len(self.headings())
        if short := self._short_row(across):
            message = f"row {short} of {self.name} does not have its {across} cells"
            raise ParseError(message, self.text, line)
        cells = (found[0] for each in lines_of(self.text) for found in _CELL.finditer(each))
        return map(list, zip(*[cells] * across, strict=True))

    def named_rows(self, line: int | None = None) -> Iterator[dict[str, str]]:
        """Yield each row as a mapping from its columns' names to its cells, without quotes."""
        names = [each.partition("\\")[0].strip().lstrip("+-") for each in self.headings()]
        return (dict(zip(names, map(_unquoted, row), strict=True)) for row in self.rows(line))

    def has_the_shape_of(self, text: str) -> bool:
        """Return whether a line of the text could be a row, with most figures in their columns."""
        across, figures = self._shape
        for cells in map(_CELL.findall, lines_of(text)):
            if len(cells) % across == 0:
                fitting = sum(bool(_FIGURE.fullmatch(cells[column])) for column in figures)
                if not figures or 2 * fitting > len(figures):
                    return True
        return False

    @cached_property
    def _shape(self) -> tuple[int, list[int]]:
        """The number of columns, and those in which the first row has a figure."""
        across = len(self.headings())
        cells = (cell for line in lines_of(self.text) for cell in _CELL.findall(line))
        first_row = enumerate(islice(cells, across))
        return across, [at for at, cell in first_row if cell != "-" and _FIGURE.fullmatch(cell)]

    def _short_row(self, across: int) -> int | None:
        """Rows may wrap or share a line, but a line of just one row's cells is surely a row."""
        count, first_uneven = 0, None
        for line in lines_of(self.text):
            in_line = len(_CELL.findall(line))
            if in_line == across and count % across:
                return first_uneven
            if in_line % across and not count % across:
                first_uneven = (count + in_line) // across + 1
            count += in_line
        return first_uneven if count % across else None

    def padded_lines(self) -> Iterator[str]:
        """Yield a line for each row, padded to the widths. A damaged table is left as it was."""
        cells = (
            cell for line in lines_of(self.text) if '"' in line for cell in _CELL.findall(line)
        )
        if self._short_row(len(self.headings())) or not all(map(_SOUND_CELL.fullmatch, cells)):
            return lines_of(self.text)
        widths = [_WIDTH.search(heading) for heading in self.headings()]
        if sum(int(width[1]) for width in widths if width) > LONGEST_LINE:
            return map(" ".join, self.rows())
        specs = [f"{'>' if w[2] in ('R', 'r') else '<'}{int(w[1])}" if w else "" for w in widths]
        return (" ".join(map(format, row, specs)).rstrip() for row in self.rows())
