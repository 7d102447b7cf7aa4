"""A picture as rows of cells, which may be set as text or as HTML."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

import attrs

Rule: TypeAlias = Literal["thin", "thick"]


@attrs.frozen
class Grid:
    """Rows of cells and rules across them, under a caption. Any text in it is shown as text."""

    rows: Sequence[Sequence[str] | Rule]
    caption: str = ""
    has_heading: bool = False
    figures: tuple[int, ...] = ()  # The columns that are set to the right.
    divider: int | None = None  # The column that has a line down its left.
    least_widths: tuple[int, ...] = ()
    is_aside: bool = False  # On a page, the grids that follow may stand to its right.
