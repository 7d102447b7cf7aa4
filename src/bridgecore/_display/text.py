"""Text for a terminal: anybody's characters made safe, and grids set in columns."""

import unicodedata
from collections.abc import Iterable
from typing import Final

from bridgecore._display.grid import Grid

_IN_ASCII: Final = str.maketrans("♠♥♦♣─═│┼╪", "SHDC-=|++")
_CONTROLS: Final = (*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029)
_DIRECTIONS: Final = (0x61C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A))
_INERT: Final = {
    **{code: ascii(chr(code))[1:-1] for code in _CONTROLS if chr(code) not in "\t\n"},
    **dict.fromkeys(_DIRECTIONS, ""),
}
_INERT_LINE: Final = _INERT | dict.fromkeys(b"\t\n\r", " ")
_RULES: Final = {"thin": ("─", "┼"), "thick": ("═", "╪")}
_WIDEST_COLUMN: Final = 100  # A longer cell sticks out, or every row would be padded to match it.


def in_ascii(text: str) -> str:
    """Return text with letters for suits, and plain characters for lines."""
    return text.translate(_IN_ASCII)


def inert(text: str) -> str:
    """Return lines with their control characters spelt out, and no changes of direction."""
    return text.replace("\r\n", "\n").translate(_INERT)


def inert_line(text: str) -> str:
    """Return `inert` text on one line, and with no tab."""
    return text if text.isprintable() else text.translate(_INERT_LINE)


def width_of(text: str) -> int:
    """Return how many of a terminal's columns a line fills."""
    if text.isascii():
        return len(text)
    return sum(map(_columns, unicodedata.normalize("NFC", text)))


def _columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):  # Accents, joiners and the like.
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1


def _column_width(cells: Iterable[str]) -> int:
    return max((width for width in map(width_of, cells) if width <= _WIDEST_COLUMN), default=0)


def as_text(grids: Iterable[Grid], *, symbols: bool = True) -> str:
    """Return the grids, with an empty line between them."""
    text = "\n\n".join(map(_text, grids))
    return text if symbols else in_ascii(text)


def _text(grid: Grid) -> str:
    rows = [row if isinstance(row, str) else list(map(inert_line, row)) for row in grid.rows]
    cell_rows = [row for row in rows if not isinstance(row, str)]
    widths = [_column_width(column) for column in zip(*cell_rows, strict=True)]
    for column, least in enumerate(grid.least_widths):
        widths[column] = max(widths[column], least)

    def padded(column: int, cell: str) -> str:
        padding = " " * (widths[column] - width_of(cell))
        return padding + cell if column in grid.figures else cell + padding

    def joined(cells: list[str], gap: str, crossing: str) -> str:
        if grid.divider is None:
            return (2 * gap).join(cells)
        halves = cells[: grid.divider], cells[grid.divider :]
        return (gap + crossing + gap).join((2 * gap).join(half) for half in halves)

    lines = [inert_line(grid.caption)] if grid.caption else []
    for row in rows:
        if isinstance(row, str):
            stroke, crossing = _RULES[row]
            lines.append(joined([stroke * each for each in widths], stroke, crossing))
        else:
            lines.append(joined([padded(*cell) for cell in enumerate(row)], " ", "│").rstrip())
    return "\n".join(lines)
