"""Grids as text, for a terminal."""

from collections.abc import Iterable
from typing import Final

from bridgecore._display.characters import in_ascii, inert_line, width
from bridgecore._display.grid import Grid

_RULES: Final = {"thin": ("─", "┼"), "thick": ("═", "╪")}


def as_text(grids: Iterable[Grid], *, symbols: bool = True) -> str:
    """Return the grids, with an empty line between them."""
    text = "\n\n".join(map(_text, grids))
    return text if symbols else in_ascii(text)


def _text(grid: Grid) -> str:
    rows = [row if isinstance(row, str) else list(map(inert_line, row)) for row in grid.rows]
    cell_rows = [row for row in rows if not isinstance(row, str)]
    widths = [max(map(width, column)) for column in zip(*cell_rows, strict=True)]
    for column, least in enumerate(grid.least_widths):
        widths[column] = max(widths[column], least)

    def padded(column: int, cell: str) -> str:
        padding = " " * (widths[column] - width(cell))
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
