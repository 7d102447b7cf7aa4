"""What every picture is made of: rows of cells, which may be set as text or as HTML."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from bridgecore._basics.bases import HasPicture

Rule: TypeAlias = Literal["thin", "thick"]


class Grid(NamedTuple):
    """Rows of cells and rules across them, under a caption. Any text in it is shown as text."""

    rows: Sequence[Sequence[str] | Rule]
    caption: str = ""
    has_heading: bool = False
    figures: tuple[int, ...] = ()  # The columns that are set to the right.
    divider: int | None = None  # The column that has a line down its left.
    least_widths: tuple[int, ...] = ()
    is_aside: bool = False  # In HTML, the grids that follow may stand to its right.


class Drawable(HasPicture):
    """A type of a higher layer, which gives `diagram` its own `_pictures`."""

    __slots__ = ()

    def _pictures(self) -> Sequence[Grid]:
        raise NotImplementedError


# For a type whose picture needs modules that import the type. Its package makes the entry.
DRAWN_BY: Final[dict[type, Callable[[Any], Sequence[Grid]]]] = {}
