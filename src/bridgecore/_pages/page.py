"""What every page is made of: a frame with the style sheet, sections, cards and tables."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final

from bridgecore._basics.words import pattern
from bridgecore._display.grid import Grid
from bridgecore._display.markup import Html, as_plain, element, joined, ruled_rows

_TAG: Final = pattern("<[^<>]*>")
_SHORT: Final = 12  # A column with nothing longer is never wrapped.
_FRAME: Final = """\
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{body}
</body>
</html>"""


def page(title: str, subtitle: str, *parts: Html) -> str:
    """Return a whole page, which needs no script and no other file."""
    header = element("header", element("h1", title), note(subtitle))
    return _FRAME.format(
        title=as_plain(title),
        style=Path(__file__).with_name("style.css").read_text("utf-8"),
        body=joined([header, *parts], "\n"),
    )


def section(heading: str, *parts: Html, kind: str = "") -> Html:
    """Return a part of a page under its heading. `kind` is a class in the style sheet."""
    return element("section", element("h2", heading), *parts, class_=kind)


def cards(each: Iterable[Html], kind: str = "") -> Html:
    """Return cards in rows, as many to a row as there is room for."""
    return element("div", joined(each, "\n"), class_=f"cards {kind}".strip())


def card(grid: Grid, kind: str, *below: Html, anchor: str = "") -> Html:
    """Return a table that stays together on paper, under a heading that a link may lead to."""
    heading = element("h3", grid.caption) if grid.caption else ""
    return element("article", heading, table(grid._replace(caption=""), kind), *below, id=anchor)


def link(text: str, anchor: str) -> Html:
    """Return a link to another place on the page, if there is any text."""
    return element("a", text, href=f"#{anchor}") if text else Html()


def note(text: str) -> Html:
    """Return a line in small type, if there is any text."""
    return element("p", text, class_="note") if text else Html()


def remarks_section(remarks: Sequence[object]) -> Html:
    """Return any remarks on the input, since a page's reader does not see standard error."""
    items = [element("li", str(remark)) for remark in remarks]
    return section("Remarks", element("ul", *items)) if items else Html()


def table(grid: Grid, kind: str = "") -> Html:
    """Return a grid, whose cells may be markup. Its heading is repeated on each sheet of paper."""
    rows = list(ruled_rows(grid))
    columns = zip(*(row for _, row in rows[grid.has_heading :] or rows), strict=True)
    classes = [_column_class(grid, column, cells) for column, cells in enumerate(columns)]

    def line(tag: str, rule: str | None, row: Sequence[str]) -> Html:
        cells = (element(tag, cell, class_=name) for cell, name in zip(row, classes, strict=True))
        return element("tr", *cells, class_=rule or "")

    parts = [element("caption", grid.caption)] if grid.caption else []
    if grid.has_heading:
        parts.append(element("thead", line("th", *rows.pop(0))))
    parts.append(element("tbody", joined((line("td", *row) for row in rows), "\n")))
    return element("table", *parts, class_=kind)


def _column_class(grid: Grid, column: int, cells: Iterable[str]) -> str:
    kinds = {
        "figure": column in grid.figures,
        "divided": column == grid.divider,
        "long": any(len(_TAG.sub("", cell)) > _SHORT for cell in cells),
    }
    return " ".join(kind for kind, is_so in kinds.items() if is_so)
