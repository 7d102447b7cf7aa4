"""Grids as HTML, for a notebook or a page."""

from collections.abc import Iterable
from html import escape
from typing import Final

from bridgecore._display.grid import Grid
from bridgecore._display.text import in_ascii, inert_line

_RULES: Final = {"thin": "1px solid", "thick": "4px double"}
_IN_RED: Final = {ord(pip): f'<span style="color:#d22">{pip}</span>' for pip in "♥♦"}
_CELL_STYLE: Final = "padding:0.1em 0.7em;white-space:break-spaces;text-align:{};background:none"
_PAGE: Final = """\
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<title>{title}</title>
<style>
@page {{ margin: 12mm }}
body {{ font: 10pt/1.2 system-ui, sans-serif; font-variant-numeric: tabular-nums }}
h1 {{ font-size: 1.4em; overflow-wrap: anywhere }}
.bridgecore {{ break-inside: avoid; border-top: 1px solid #999; padding-top: 0.6em }}
/* Hands with nothing beside them go two to a row. */
.bridgecore:has(> [style*=float]:only-child) {{
  display: inline-block !important; min-width: 49%; vertical-align: top; font-size: 8pt }}
table {{ font-size: inherit }}
h1 + .bridgecore {{ break-before: avoid }}
tr {{ break-inside: avoid }}
</style>
</head>
<body>
<h1>{title}</h1>
{body}
</body>
</html>"""


def as_html(grids: Iterable[Grid], *, symbols: bool = True) -> str:
    """Return the grids as a fragment that needs no style sheet."""
    start = '<div class="bridgecore" style="display:flow-root">'
    html = "\n".join([start, *map(_table, grids), "</div>"])
    return html if symbols else in_ascii(html)


def as_page(title: str, fragments: Iterable[str]) -> str:
    """Return a whole page, which prints with no fragment split if it fits on a sheet."""
    return _PAGE.format(title=escape(inert_line(title)), body="\n".join(fragments))


def _table(grid: Grid) -> str:
    aside = ";float:left;margin-right:1em" if grid.is_aside else ""
    lines = [f'<table style="border-collapse:collapse;margin-bottom:0.8em{aside}">']
    if grid.caption:
        style = "text-align:left;white-space:pre;padding:0.1em 0.7em"
        lines.append(f'<caption style="{style}">{_marked_up(grid.caption)}</caption>')
    border = ""
    for number, row in enumerate(grid.rows):
        if isinstance(row, str):
            border = f";border-top:{_RULES[row]}"
            continue
        tag = "th" if grid.has_heading and number == 0 else "td"
        cells = []
        for column, cell in enumerate(row):
            style = _CELL_STYLE.format("right" if column in grid.figures else "left") + border
            if column == grid.divider:
                style += ";border-left:1px solid"
            cells.append(f'<{tag} style="{style}">{_marked_up(cell) or " "}</{tag}>')
        line = f"<tr>{''.join(cells)}</tr>"
        lines.append(f"<thead>{line}</thead>" if tag == "th" else line)
        border = ""
    return "\n".join([*lines, "</table>"])


def _marked_up(text: str) -> str:
    return escape(inert_line(text)).translate(_IN_RED)
