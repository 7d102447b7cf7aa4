"""Names, figures and columns, as the pictures of an event have them."""

from collections.abc import Container, Mapping, Sequence
from fractions import Fraction
from typing import Final

from bridgecore._display.grid import Grid, Rule

_LONGEST_DRAWN: Final = 60


def cut_to_fit(name: str) -> str:
    """Return as much of a name as a column shows. Every row is padded to its longest cell."""
    return name if len(name) <= _LONGEST_DRAWN else name[: _LONGEST_DRAWN - 3] + "..."


def to_two_places(figure: float | None) -> str:
    """Return a figure as a scorer rounds it: 53.125 is 53.13, where a float would give 53.12."""
    if figure is None:
        return ""
    hundredths = int(abs(Fraction(repr(figure))) * 100 + Fraction(1, 2))
    return f"{'-' if figure < 0 < hundredths else ''}{hundredths // 100}.{hundredths % 100:02}"


def columns_picture(
    caption: str, columns: Mapping[str, list[str]], words: Container[str], kept: Container[str] = ()
) -> Grid:
    """Return the columns, less empty ones that are not `kept`. All but `words` are figures."""
    shown = {name: cells for name, cells in columns.items() if any(cells) or name in kept}
    cells = zip(*(map(cut_to_fit, column) for column in shown.values()), strict=True)
    rows: list[Sequence[str] | Rule] = [tuple(shown), "thin", *cells]
    figures = tuple(at for at, name in enumerate(shown) if name not in words)
    return Grid(rows, caption, has_heading=True, figures=figures)
