"""A picture as rows of cells, and its two renderings."""

from collections.abc import Sequence
from html import escape
from typing import Final, Literal, TypeAlias

import attrs

Rule: TypeAlias = Literal["thin", "thick"]

_IN_ASCII: Final = str.maketrans("♠♥♦♣─═│┼╪", "SHDC-=|++")
_RULES: Final = {"thin": ("─", "┼", "1px solid"), "thick": ("═", "╪", "4px double")}
_IN_RED: Final = {ord(pip): f'<span style="color:#d22">{pip}</span>' for pip in "♥♦"}
_CELL_STYLE: Final = "padding:0.1em 0.7em;white-space:pre;text-align:{};background:none"


@attrs.frozen
class Grid:
    """Rows of cells and rules across them, under a caption."""

    rows: Sequence[Sequence[str] | Rule]
    caption: str = ""
    has_heading: bool = False
    figures: tuple[int, ...] = ()  # The columns that are set to the right.
    divider: int | None = None  # The column that has a line down its left.
    least_widths: tuple[int, ...] = ()


def in_ascii(text: str) -> str:
    """Return text with letters for suits, and plain characters for lines."""
    return text.translate(_IN_ASCII)


def as_text(grid: Grid) -> str:
    """Return the grid for a terminal."""
    cell_rows = [row for row in grid.rows if not isinstance(row, str)]
    widths = [max(map(len, column)) for column in zip(*cell_rows, strict=True)]
    for column, least in enumerate(grid.least_widths):
        widths[column] = max(widths[column], least)

    def joined(cells: list[str], gap: str, crossing: str) -> str:
        if grid.divider is None:
            return (2 * gap).join(cells)
        halves = cells[: grid.divider], cells[grid.divider :]
        return (gap + crossing + gap).join((2 * gap).join(half) for half in halves)

    lines = [grid.caption] if grid.caption else []
    for row in grid.rows:
        if isinstance(row, str):
            stroke, crossing, _ = _RULES[row]
            lines.append(joined([stroke * width for width in widths], stroke, crossing))
        else:
            cells = [
                cell.rjust(width) if column in grid.figures else cell.ljust(width)
                for column, (cell, width) in enumerate(zip(row, widths, strict=True))
            ]
            lines.append(joined(cells, " ", "│").rstrip())
    return "\n".join(lines)


def as_html(grid: Grid) -> str:
    """Return the grid as a table that needs no style sheet."""
    lines = ['<table style="border-collapse:collapse;margin-bottom:0.8em">']
    if grid.caption:
        style = "text-align:left;white-space:pre;padding:0.1em 0.7em"
        lines.append(f'<caption style="{style}">{_marked_up(grid.caption)}</caption>')
    border = ""
    for number, row in enumerate(grid.rows):
        if isinstance(row, str):
            border = f";border-top:{_RULES[row][2]}"
            continue
        tag = "th" if grid.has_heading and number == 0 else "td"
        cells = []
        for column, cell in enumerate(row):
            style = _CELL_STYLE.format("right" if column in grid.figures else "left") + border
            if column == grid.divider:
                style += ";border-left:1px solid"
            cells.append(f'<{tag} style="{style}">{_marked_up(cell) or " "}</{tag}>')
        lines.append(f"<tr>{''.join(cells)}</tr>")
        border = ""
    return "\n".join([*lines, "</table>"])


def _marked_up(text: str) -> str:
    return escape(text).translate(_IN_RED)
