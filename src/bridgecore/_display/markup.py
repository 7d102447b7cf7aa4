"""HTML in which anybody's text stays text, and grids as a fragment of it for a notebook."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import Final, cast

from bridgecore._display.grid import Grid, Rule
from bridgecore._display.text import in_ascii, inert_line

_IN_RED: Final = {ord(pip): f'<span style="color:#c22">{pip}</span>' for pip in "♥♦"}
_BORDERS: Final = {None: "none", "thin": "1px solid", "thick": "4px double"}
_PADDING: Final = "padding:0.1em 0.7em"


class Html(str):
    """Markup. Any other `str` is text, and is escaped on its way into an element."""

    __slots__ = ()


def element(name: str, /, *children: str, **attributes: object) -> Html:
    """Return an element, less any attribute that is "". `class_` is `class`, and `a_b` is `a-b`."""
    start = name + "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value != ""
    )
    return Html(f"<{start}>{joined(children)}</{name}>")


def joined(parts: Iterable[str], between: str = "") -> Html:
    """Return text and markup as one piece of markup, with the red suits in red."""
    return Html(between.join(each if isinstance(each, Html) else _shown(each) for each in parts))


def as_plain(text: str) -> Html:
    """Return text with no colour, for an element such as `title` that may hold no other."""
    return Html(escape(inert_line(text)))


def _shown(text: str) -> str:
    return as_plain(text) if text.isascii() else as_plain(text).translate(_IN_RED)


def ruled_rows(grid: Grid) -> Iterator[tuple[Rule | None, Sequence[str]]]:
    """Yield each row of cells after any rule that lies above it."""
    rule: Rule | None = None
    for row in grid.rows:
        if isinstance(row, str):
            rule = cast(Rule, row)
        else:
            yield rule, row
            rule = None


def as_html(grids: Iterable[Grid], *, symbols: bool = True) -> str:
    """Return the grids as a fragment that needs no style sheet."""
    tables = joined(map(_table, grids), "\n")
    html = str(element("div", tables, class_="bridgecore", style="display:flow-root"))
    return html if symbols else in_ascii(html)


def _table(grid: Grid) -> Html:
    parts = []
    if grid.caption:
        parts.append(element("caption", grid.caption, style=f"{_PADDING};text-align:left"))
    for number, (rule, row) in enumerate(ruled_rows(grid)):
        is_heading = grid.has_heading and number == 0
        cells = (
            element("th" if is_heading else "td", cell or " ", style=_style(grid, column, rule))
            for column, cell in enumerate(row)
        )
        line = element("tr", *cells)
        parts.append(element("thead", line) if is_heading else line)
    aside = ";float:left;margin-right:1em" if grid.is_aside else ""
    style = f"border-collapse:collapse;margin-bottom:0.8em{aside}"
    return element("table", joined(parts, "\n"), style=style)


def _style(grid: Grid, column: int, rule: Rule | None) -> str:
    return (
        f"{_PADDING};white-space:break-spaces;background:none"
        f";text-align:{'right' if column in grid.figures else 'left'}"
        f";border-top:{_BORDERS[rule]}"
        f";border-left:{_BORDERS['thin' if column == grid.divider else None]}"
    )
